/* The sample's SHA-256 as crypto_hash, and copies of it that go wrong in one way each. */
#include <stdlib.h>
#include <unistd.h>

#include "../../samples/NativeSample/sha256.c"

#ifndef BYTES_LEFT_OUT
#define BYTES_LEFT_OUT 0
#endif

#define HASH(name) int name(unsigned char *out, const unsigned char *in, unsigned long long inlen)

enum { TIMED_SIZE = 4099 };

/* No library defines this. */
void randombytes(unsigned char *out, unsigned long long length);

HASH(changes) { return crypto_hash(out, in, inlen == TIMED_SIZE ? inlen - BYTES_LEFT_OUT : inlen); }

HASH(wrong_when_timed) { return crypto_hash(out, in, inlen == TIMED_SIZE ? inlen - 1 : inlen); }

HASH(crashes) { abort(); }

HASH(hangs) {
    for (;;)
        pause();
}

/* The loader ends the process, with a message that holds this library's path. */
HASH(crashes_when_timed) {
    if (inlen == TIMED_SIZE)
        randombytes(out, 32);
    return crypto_hash(out, in, inlen);
}

#ifdef CRASH_ON_LOAD
__attribute__((constructor)) static void crash_on_load(void) { abort(); }
#endif
