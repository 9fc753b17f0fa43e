/* libsodium's Ed25519 behind PQClean's functions for detached signatures. */
#include <stddef.h>

typedef unsigned char byte;

int crypto_sign_ed25519_keypair(byte *pk, byte *sk);
int crypto_sign_ed25519_detached(byte *sig, unsigned long long *siglen, const byte *m, unsigned long long mlen,
                                 const byte *sk);
int crypto_sign_ed25519_verify_detached(const byte *sig, const byte *m, unsigned long long mlen, const byte *pk);

int TEST_crypto_sign_keypair(byte *pk, byte *sk) { return crypto_sign_ed25519_keypair(pk, sk); }

int TEST_crypto_sign_signature(byte *sig, size_t *siglen, const byte *m, size_t mlen, const byte *sk) {
    *siglen = 64;
    return crypto_sign_ed25519_detached(sig, NULL, m, mlen, sk);
}

int TEST_crypto_sign_verify(const byte *sig, size_t siglen, const byte *m, size_t mlen, const byte *pk) {
    return siglen == 64 ? crypto_sign_ed25519_verify_detached(sig, m, mlen, pk) : -1;
}
