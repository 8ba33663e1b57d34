/* Android's log, as standard output. */
#include <stdio.h>

int __android_log_write(int priority, const char *tag, const char *text) {
    return dprintf(1, "logcat %d %s: %s\n", priority, tag, text);
}
