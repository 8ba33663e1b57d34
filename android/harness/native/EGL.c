/* Android's EGL on Mesa's. A window is an off-screen buffer, wide enough for both orientations. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <jni.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    EGL_PBUFFER_BIT = 1,
    EGL_OPENGL_ES2_BIT = 4,
    EGL_SURFACE_TYPE = 0x3033,
    EGL_NONE = 0x3038,
    EGL_RENDERABLE_TYPE = 0x3040,
    EGL_HEIGHT = 0x3056,
    EGL_WIDTH = 0x3057,
    EGL_PLATFORM_SURFACELESS_MESA = 0x31DD,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_RGBA = 0x1908,
    GL_FRAMEBUFFER_BINDING = 0x8CA6,
    SIDE = 1024,
};

#define MESA(result, name) ((result (*)())dlsym(dlopen("libEGL.so.1", RTLD_NOW), #name))

static atomic_int frames, surfaces;

/* The height of the frame being drawn, and of the last that was handed over. */
static atomic_int drawn_height, shown_height;
static void (*mesa_viewport)(int, int, int, int);

static atomic_bool refuses_shaders;
static void (*mesa_shader_source)(unsigned, int, const char *const *, const int *);

/* Rasterising under qemu takes seconds, so only frames that are looked at get their triangles. */
static atomic_bool picture_wanted, picture_ready;
static _Bool rasterising;
static unsigned char picture[SIDE * SIDE * 4];
static void (*mesa_draw)(unsigned, int, unsigned, const void *, int);

static void draw(unsigned mode, int count, unsigned type, const void *indices, int instances) {
    /* A picture that is to be shared is drawn off the screen. */
    void (*get_integer)(unsigned, int *) = MESA(void *, eglGetProcAddress)("glGetIntegerv");
    int framebuffer = 0;
    get_integer(GL_FRAMEBUFFER_BINDING, &framebuffer);
    mesa_draw(mode, rasterising || framebuffer ? count : 0, type, indices, instances);
}

static void viewport(int x, int y, int width, int height) {
    drawn_height = height;
    mesa_viewport(x, y, width, height);
}

/* Mesa itself then refuses the shader, in its own words. */
static void shader_source(unsigned shader, int count, const char *const *texts, const int *sizes) {
    const char *const refused[] = {"#version 100\n#error refused by the harness\n"};
    if (refuses_shaders) {
        mesa_shader_source(shader, 1, refused, NULL);
    } else {
        mesa_shader_source(shader, count, texts, sizes);
    }
}

void *eglGetProcAddress(const char *name) {
    void *function = MESA(void *, eglGetProcAddress)(name);
    if (strcmp(name, "glDrawElementsInstanced") == 0) {
        mesa_draw = function;
        return draw;
    }
    if (strcmp(name, "glViewport") == 0) {
        mesa_viewport = function;
        return viewport;
    }
    if (strcmp(name, "glShaderSource") == 0) {
        mesa_shader_source = function;
        return shader_source;
    }
    return function;
}

void *eglGetDisplay(void *native) {
    return MESA(void *, eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
}

int eglChooseConfig(void *display, const int *wanted, void *configs, int room, int *found) {
    int changed[64] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT}, *end = changed + 2;
    for (; wanted[0] != EGL_NONE; wanted += 2) {
        *end++ = wanted[0];
        *end++ = wanted[0] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wanted[1];
    }
    *end = EGL_NONE;
    return MESA(int, eglChooseConfig)(display, changed, configs, room, found);
}

void *eglCreateWindowSurface(void *display, void *config, void *window, const int *attributes) {
    surfaces++;
    const int size[] = {EGL_WIDTH, SIDE, EGL_HEIGHT, SIDE, EGL_NONE};
    return MESA(void *, eglCreatePbufferSurface)(display, config, size);
}

int eglDestroySurface(void *display, void *surface) {
    surfaces--;
    return MESA(int, eglDestroySurface)(display, surface);
}

int eglSwapBuffers(void *display, void *surface) {
    if (rasterising) {
        void (*read_pixels)() = eglGetProcAddress("glReadPixels");
        read_pixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, picture);
        picture_ready = 1;
    }
    rasterising = atomic_exchange(&picture_wanted, 0);
    shown_height = drawn_height;
    frames++;
    return 1;
}

JNIEXPORT jint JNICALL Java_harness_Hardware_frames(JNIEnv *env, jclass class) { return frames; }

JNIEXPORT jint JNICALL Java_harness_Hardware_surfaces(JNIEnv *env, jclass class) {
    return surfaces;
}

JNIEXPORT jint JNICALL Java_harness_Hardware_shownHeight(JNIEnv *env, jclass class) {
    return shown_height;
}

JNIEXPORT void JNICALL Java_harness_Hardware_refuseShaders(JNIEnv *env, jclass class) {
    refuses_shaders = 1;
}

JNIEXPORT void JNICALL Java_harness_Hardware_askForPicture(JNIEnv *env, jclass class) {
    picture_ready = 0;
    picture_wanted = 1;
}

JNIEXPORT jbyteArray JNICALL Java_harness_Hardware_picture(JNIEnv *env, jclass class, jint width,
                                                           jint height) {
    if (!picture_ready || width > SIDE || height > SIDE) return NULL;
    jbyte *rgb = malloc(width * height * 3), *end = rgb;
    for (int y = height - 1; y >= 0; y--) {
        for (int x = 0; x < width; x++, end += 3) memcpy(end, picture + 4 * (y * SIDE + x), 3);
    }
    jbyteArray array = (*env)->NewByteArray(env, end - rgb);
    (*env)->SetByteArrayRegion(env, array, 0, end - rgb, rgb);
    free(rgb);
    return array;
}
