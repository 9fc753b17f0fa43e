using Bench.Core.Tls;
using Bench.Core.Tls.Attribution;
using Bench.Core.Tls.Peers;
using Org.BouncyCastle.Tls.Crypto;
using Org.BouncyCastle.Tls.Crypto.Impl;

namespace Bench.Core.Tests.Tls;

/// <summary>
/// SSL 3.0 leaves the padding's bytes free, and OpenSSL sends zeros, but BouncyCastle demands those of TLS.
/// With that one check relaxed, the rest of the suite can be held to OpenSSL.
/// </summary>
internal sealed class FreePaddingCrypto(TlsConfiguration setup)
    : PeerCrypto(setup, DeterministicEntropy.For("free padding"))
{
    protected override TlsCipher CreateCipher_Cbc(
        TlsCryptoParameters cryptoParams,
        int encryptionAlgorithm,
        int cipherKeySize,
        int macAlgorithm
    )
    {
        return new Cipher(
            cryptoParams,
            Half(encrypts: true),
            Half(encrypts: false),
            CreateMac(cryptoParams, macAlgorithm),
            CreateMac(cryptoParams, macAlgorithm),
            cipherKeySize
        );

        PlaybackBlockCipher Half(bool encrypts) =>
            new(new CryptoResultLog([], PlaybackMode.Live), encrypts, CreateCbcBlockCipher(encryptionAlgorithm));
    }

    private sealed class Cipher(
        TlsCryptoParameters parameters,
        TlsBlockCipherImpl encrypt,
        TlsBlockCipherImpl decrypt,
        TlsHmac clientMac,
        TlsHmac serverMac,
        int keyBytes
    ) : TlsBlockCipher(parameters, encrypt, decrypt, clientMac, serverMac, keyBytes)
    {
        protected override int CheckPaddingConstantTime(byte[] buf, int off, int len, int blockSize, int macSize) =>
            buf[off + len - 1] + 1;
    }
}
