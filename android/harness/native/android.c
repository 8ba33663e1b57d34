/* Android's windows. EGL.c draws off screen, so a window is only a token. */
#include <stdlib.h>

void *ANativeWindow_fromSurface(void *env, void *surface) { return malloc(1); }

void ANativeWindow_release(void *window) { free(window); }
