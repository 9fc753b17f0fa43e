// Loops over libsodium in C, as the yardstick for provider sodium. The package has no headers.
#include <stddef.h>

typedef unsigned char u8;
typedef unsigned long long u64;

int crypto_hash_sha256(u8 *, const u8 *, u64);
int crypto_generichash_blake2b(u8 *, size_t, const u8 *, u64, const u8 *, size_t);
int crypto_aead_aes256gcm_beforenm(void *, const u8 *);
int crypto_aead_aes256gcm_encrypt_afternm(
    u8 *, u64 *, const u8 *, u64, const u8 *, u64, const u8 *, const u8 *, const void *);
int crypto_aead_chacha20poly1305_ietf_encrypt(
    u8 *, u64 *, const u8 *, u64, const u8 *, u64, const u8 *, const u8 *, const u8 *);

enum { SIZE = 16384 };

static _Alignas(64) u8 input[SIZE], output[SIZE + 16], schedule[512];
static const u8 key[32] = {1}, nonce[12] = {2};

void loop_sha256(int calls)
{
    while (calls--)
        crypto_hash_sha256(output, input, SIZE);
}

void loop_blake2b(int calls)
{
    while (calls--)
        crypto_generichash_blake2b(output, 64, input, SIZE, NULL, 0);
}

void loop_gcm(int calls)
{
    crypto_aead_aes256gcm_beforenm(schedule, key);
    while (calls--)
        crypto_aead_aes256gcm_encrypt_afternm(output, NULL, input, SIZE, NULL, 0, NULL, nonce, schedule);
}

void loop_chacha(int calls)
{
    while (calls--)
        crypto_aead_chacha20poly1305_ietf_encrypt(output, NULL, input, SIZE, NULL, 0, NULL, nonce, key);
}
