// The four functions that compilers expect even without a C library.
#include <stddef.h>

void *memmove(void *to, const void *from, size_t len) {
    volatile char *out = to;
    const char *in = from;
    if (to < from)
        while (len--) *out++ = *in++;
    else
        while (len--) out[len] = in[len];
    return to;
}

void *memcpy(void *to, const void *from, size_t len) __attribute__((alias("memmove")));

void *memset(void *to, int byte, size_t len) {
    for (volatile char *out = to; len--;) *out++ = (char)byte;
    return to;
}

int memcmp(const void *left, const void *right, size_t len) {
    const unsigned char *a = left, *b = right;
    for (; len--; a++, b++)
        if (*a != *b) return *a - *b;
    return 0;
}
