using Bench.Core.Tls.Peers;
using Org.BouncyCastle.Asn1.X509;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Modes;
using Org.BouncyCastle.Tls;
using Org.BouncyCastle.Tls.Crypto;
using Org.BouncyCastle.Tls.Crypto.Impl;
using Org.BouncyCastle.X509;

namespace Bench.Core.Tls.Attribution;

/// <summary>
/// Runs, records or plays back each kind of cryptographic work. Live ciphers and hashes are the library's own,
/// unwrapped.
/// </summary>
internal sealed class PlaybackCrypto(
    TlsConfiguration setup,
    byte[] entropy,
    CryptoResultLog asymmetric,
    CryptoResultLog symmetric,
    CryptoResultLog hash
) : PeerCrypto(setup, entropy)
{
    private const int TagBytes = 16;
    private const int ChaChaKeyBytes = 32;

    // Hashing inside a signature or a key exchange is part of it.
    private bool isInAsymmetric;

    public byte[] Asymmetric(Func<byte[]> work)
    {
        if (isInAsymmetric)
        {
            return work();
        }

        if (asymmetric.IsSkipped)
        {
            return [.. asymmetric.Next()];
        }

        isInAsymmetric = true;
        var result = work();
        isInAsymmetric = false;
        asymmetric.Record(result);
        return result;
    }

    public bool Asymmetric(Func<bool> check) => Asymmetric(() => check() ? [1] : Array.Empty<byte>()).Length > 0;

    public TlsSecret Asymmetric(Func<TlsSecret> work) => CreateSecret(Asymmetric(() => work().Extract()));

    public override PeerCertificate Open(X509CertificateStructure certificate) =>
        new PlaybackCertificate(this, certificate);

    public override TlsCredentialedSigner Signer(TlsContext context, CertificateIdentity identity) =>
        new PlaybackSigner(this, base.Signer(context, identity));

    public override TlsCredentialedDecryptor Decryptor(CertificateIdentity identity) =>
        new PlaybackDecryptor(this, base.Decryptor(identity));

    public override TlsECDomain CreateECDomain(TlsECConfig ecConfig) =>
        new PlaybackKeyAgreement(this, () => base.CreateECDomain(ecConfig).CreateECDH());

    public override TlsKemDomain CreateKemDomain(TlsKemConfig kemConfig) =>
        new PlaybackKeyAgreement(this, () => base.CreateKemDomain(kemConfig).CreateKem());

    public override IDigest CreateDigest(int cryptoHashAlgorithm) =>
        isInAsymmetric || hash.Mode == PlaybackMode.Live
            ? base.CreateDigest(cryptoHashAlgorithm)
            : new PlaybackDigest(
                hash,
                cryptoHashAlgorithm,
                hash.IsSkipped ? null : base.CreateDigest(cryptoHashAlgorithm)
            );

    public override IDigest CloneDigest(int cryptoHashAlgorithm, IDigest digest) =>
        digest is PlaybackDigest taped ? (IDigest)taped.Copy() : base.CloneDigest(cryptoHashAlgorithm, digest);

    protected override bool IsSignedByAuthority(X509Certificate certificate) =>
        Asymmetric(() => base.IsSignedByAuthority(certificate));

    protected override TlsCipher CreateCipher_Cbc(
        TlsCryptoParameters cryptoParams,
        int encryptionAlgorithm,
        int cipherKeySize,
        int macAlgorithm
    )
    {
        return symmetric.Mode == PlaybackMode.Live
            ? base.CreateCipher_Cbc(cryptoParams, encryptionAlgorithm, cipherKeySize, macAlgorithm)
            : new TlsBlockCipher(
                cryptoParams,
                Half(encrypts: true),
                Half(encrypts: false),
                CreateMac(cryptoParams, macAlgorithm),
                CreateMac(cryptoParams, macAlgorithm),
                cipherKeySize
            );

        PlaybackBlockCipher Half(bool encrypts) => new(symmetric, encrypts, CreateCbcBlockCipher(encryptionAlgorithm));
    }

    protected override TlsAeadCipher CreateCipher_Aes_Gcm(
        TlsCryptoParameters cryptoParams,
        int cipherKeySize,
        int macSize
    ) =>
        symmetric.Mode == PlaybackMode.Live
            ? base.CreateCipher_Aes_Gcm(cryptoParams, cipherKeySize, macSize)
            : Aead(cryptoParams, CreateAeadCipher_Aes_Gcm, cipherKeySize, TlsAeadCipher.AEAD_GCM);

    protected override TlsCipher CreateChaCha20Poly1305(TlsCryptoParameters cryptoParams) =>
        symmetric.Mode == PlaybackMode.Live
            ? base.CreateChaCha20Poly1305(cryptoParams)
            : Aead(cryptoParams, () => new ChaCha20Poly1305(), ChaChaKeyBytes, TlsAeadCipher.AEAD_CHACHA20_POLY1305);

    private TlsAeadCipher Aead(TlsCryptoParameters parameters, Func<IAeadCipher> cipher, int keyBytes, int type)
    {
        return new TlsAeadCipher(parameters, Half(encrypts: true), Half(encrypts: false), keyBytes, TagBytes, type);

        PlaybackAead Half(bool encrypts) => new(symmetric, encrypts, TagBytes, symmetric.IsSkipped ? null : cipher());
    }
}
