/* Where Android's C library differs from glibc, which supplies the rest. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/types.h>

/* glibc's headers are not included, since they declare these functions with other types. */
char *strerror(int error);
int getpagesize(void);
int get_nprocs(void);

int *__errno(void) { return &errno; }

/* No property is set. */
int __system_property_get(const char *name, char *value) {
    value[0] = 0;
    return 0;
}

long sysconf(int name) {
    enum { PAGESIZE = 0x27, PAGE_SIZE = 0x28, NPROCESSORS_CONF = 0x60, NPROCESSORS_ONLN = 0x61 };
    if (name == PAGESIZE || name == PAGE_SIZE) return getpagesize();
    if (name == NPROCESSORS_CONF || name == NPROCESSORS_ONLN) return get_nprocs();
    return -1;
}

int strerror_r(int error, char *text, size_t size) {
    snprintf(text, size, "%s", strerror(error));
    return 0;
}

/* Android's thread attributes are smaller than glibc's. Rust sets only the stack size. */
typedef struct {
    size_t stack_size;
} Attributes;

#define GLIBC(name) ((int (*)())dlsym(dlopen("libc.so.6", RTLD_NOW), #name))

int pthread_attr_init(Attributes *attributes) {
    attributes->stack_size = 1 << 20;
    return 0;
}

int pthread_attr_destroy(Attributes *attributes) { return 0; }

int pthread_attr_setstacksize(Attributes *attributes, size_t size) {
    attributes->stack_size = size;
    return 0;
}

int pthread_create(pthread_t *thread, Attributes *attributes, void *(*run)(void *), void *data) {
    pthread_attr_t converted;
    GLIBC(pthread_attr_init)(&converted);
    if (attributes) GLIBC(pthread_attr_setstacksize)(&converted, attributes->stack_size);
    return GLIBC(pthread_create)(thread, &converted, run, data);
}
