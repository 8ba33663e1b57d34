/* Loads the game's library so that it finds the stand-ins for Android's libraries before glibc. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <jni.h>
#include <sys/resource.h>

JNIEXPORT jstring JNICALL Java_harness_Hardware_bindGame(JNIEnv *env, jclass class) {
    /* A crash should not leave a core file of several gigabytes. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    void *library = dlopen("libmerels.so", RTLD_NOW | RTLD_DEEPBIND);
    return library ? NULL : (*env)->NewStringUTF(env, dlerror());
}
