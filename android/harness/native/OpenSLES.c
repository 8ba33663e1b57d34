/* The part of OpenSL ES that quad-snd uses. It takes buffers in real time and counts loud ones. */
#include <jni.h>
#include <math.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <unistd.h>

enum { SUCCESS = 0, PLAYING = 3, MICROSECONDS_PER_BUFFER = 1024 * 1000000 / 44100 };

/* An interface points to a table of methods, of which only those that are called are filled in. */
typedef void *const *Interface;
static Interface object, engine, player, queue;

const void *const SL_IID_ENGINE = &engine, *const SL_IID_PLAY = &player;
const void *const SL_IID_BUFFERQUEUE = &queue;

static atomic_int state, loud_buffers;
static sem_t state_changed;
static void (*refill)(Interface *, void *);

static int realize(void) { return SUCCESS; }

static int get_interface(Interface *self, Interface *id, Interface **found) {
    *found = id;
    return SUCCESS;
}

static int create_object(Interface *self, Interface **created) {
    *created = &object;
    return SUCCESS;
}

static int set_play_state(Interface *self, int wanted) {
    state = wanted;
    sem_post(&state_changed);
    return SUCCESS;
}

static int enqueue(Interface *self, const float *samples, unsigned bytes) {
    float peak = 0;
    for (unsigned i = 0; i < bytes / sizeof *samples; i++) peak = fmaxf(peak, fabsf(samples[i]));
    if (peak > 0.01f) loud_buffers++;
    return SUCCESS;
}

static void *play(void *context) {
    for (;;) {
        while (state != PLAYING) sem_wait(&state_changed);
        refill(&queue, context);
        usleep(MICROSECONDS_PER_BUFFER);
    }
    return NULL;
}

static int register_callback(Interface *self, void *callback, void *context) {
    pthread_t thread;
    refill = callback;
    return pthread_create(&thread, NULL, play, context);
}

static Interface object = (void *[]){[0] = realize, [3] = get_interface};
static Interface engine = (void *[]){[2] = create_object, [7] = create_object};
static Interface player = (void *[]){[0] = set_play_state};
static Interface queue = (void *[]){[0] = enqueue, [3] = register_callback};

int slCreateEngine(Interface **created) {
    sem_init(&state_changed, 0, 0);
    return create_object(NULL, created);
}

JNIEXPORT jboolean JNICALL Java_harness_Hardware_isSoundRunning(JNIEnv *env, jclass class) {
    return state == PLAYING;
}

JNIEXPORT jint JNICALL Java_harness_Hardware_loudBuffers(JNIEnv *env, jclass class) {
    return loud_buffers;
}
