// Crypto++'s SEAL 3.0 behind a C interface, as the yardstick for ours.
#include <cryptopp/seal.h>

namespace {
const CryptoPP::byte key[20] = {1};
const CryptoPP::byte position[4] = {2};
CryptoPP::SEAL<CryptoPP::BigEndian>::Encryption seal(key, sizeof key, position);
}

extern "C" void encrypt_message(const unsigned char *input, unsigned char *output, int length)
{
    seal.Resynchronize(position);
    seal.ProcessData(output, input, length);
}
