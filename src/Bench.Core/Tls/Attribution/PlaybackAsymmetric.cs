using Bench.Core.Tls.Peers;
using Org.BouncyCastle.Asn1.X509;
using Org.BouncyCastle.Tls;
using Org.BouncyCastle.Tls.Crypto;

namespace Bench.Core.Tls.Attribution;

/// <summary>Whatever reads a certificate's key is asymmetric work, as reading a key checks it.</summary>
internal sealed class PlaybackCertificate(PlaybackCrypto crypto, X509CertificateStructure structure)
    : PeerCertificate(crypto, structure)
{
    public override TlsEncryptor CreateEncryptor(int tlsCertificateRole) =>
        new Encryptor(crypto, () => base.CreateEncryptor(tlsCertificateRole));

    public override TlsVerifier CreateVerifier(short signatureAlgorithm) =>
        new Verifier(crypto, () => base.CreateVerifier(signatureAlgorithm));

    public override Tls13Verifier CreateVerifier(int signatureScheme) =>
        new Verifier13(crypto, () => base.CreateVerifier(signatureScheme), new MemoryStream());

    public override short GetLegacySignatureAlgorithm() =>
        crypto.Asymmetric(() => new[] { (byte)base.GetLegacySignatureAlgorithm() })[0];

    protected override bool SupportsSignatureAlgorithm(short signatureAlgorithm, int keyUsage) =>
        crypto.Asymmetric(() => base.SupportsSignatureAlgorithm(signatureAlgorithm, keyUsage));

    private sealed class Encryptor(PlaybackCrypto crypto, Func<TlsEncryptor> real) : TlsEncryptor
    {
        public byte[] Encrypt(byte[] input, int inOff, int length) =>
            crypto.Asymmetric(() => real().Encrypt(input, inOff, length));
    }

    // RSA and ECDSA sign a finished hash, so neither has a streaming form.
    private sealed class Verifier(PlaybackCrypto crypto, Func<TlsVerifier> real) : TlsVerifier
    {
        public TlsStreamVerifier? GetStreamVerifier(DigitallySigned digitallySigned) => null;

        public bool VerifyRawSignature(DigitallySigned digitallySigned, byte[] hash) =>
            crypto.Asymmetric(() => real().VerifyRawSignature(digitallySigned, hash));
    }

    private sealed class Verifier13(PlaybackCrypto crypto, Func<Tls13Verifier> real, MemoryStream message)
        : Tls13Verifier
    {
        public Stream Stream => message;

        public bool VerifySignature(byte[] signature) =>
            crypto.Asymmetric(() =>
            {
                var verifier = real();
                verifier.Stream.Write(message.ToArray());
                return verifier.VerifySignature(signature);
            });
    }
}

internal sealed class PlaybackSigner(PlaybackCrypto crypto, TlsCredentialedSigner real) : TlsCredentialedSigner
{
    public Certificate Certificate => real.Certificate;

    public SignatureAndHashAlgorithm SignatureAndHashAlgorithm => real.SignatureAndHashAlgorithm;

    public byte[] GenerateRawSignature(byte[] hash) => crypto.Asymmetric(() => real.GenerateRawSignature(hash));

    // ML-DSA takes the message itself, where RSA and ECDSA take its hash.
    public TlsStreamSigner? GetStreamSigner() =>
        crypto.Configuration.Suite.Keys.IsMLDsa ? new StreamSigner(crypto, real, new MemoryStream()) : null;

    private sealed class StreamSigner(PlaybackCrypto crypto, TlsCredentialedSigner real, MemoryStream message)
        : TlsStreamSigner
    {
        public Stream Stream => message;

        public byte[] GetSignature() =>
            crypto.Asymmetric(() =>
            {
                var signer = real.GetStreamSigner();
                signer.Stream.Write(message.ToArray());
                return signer.GetSignature();
            });
    }
}

internal sealed class PlaybackDecryptor(PlaybackCrypto crypto, TlsCredentialedDecryptor real) : TlsCredentialedDecryptor
{
    public Certificate Certificate => real.Certificate;

    public TlsSecret Decrypt(TlsCryptoParameters cryptoParams, byte[] ciphertext) =>
        crypto.Asymmetric(() => real.Decrypt(cryptoParams, ciphertext));
}

/// <summary>A key exchange, and the domain that hands it out. The stack asks each domain for one.</summary>
internal sealed class PlaybackKeyAgreement(PlaybackCrypto crypto, Func<TlsAgreement> create)
    : TlsAgreement,
        TlsECDomain,
        TlsKemDomain
{
    private TlsAgreement? real;

    private TlsAgreement Real => real ??= create();

    public TlsAgreement CreateECDH() => this;

    public TlsAgreement CreateKem() => this;

    public byte[] GenerateEphemeral() => crypto.Asymmetric(() => Real.GenerateEphemeral());

    public void ReceivePeerValue(byte[] peerValue) =>
        crypto.Asymmetric(() =>
        {
            Real.ReceivePeerValue(peerValue);
            return true;
        });

    public TlsSecret CalculateSecret() => crypto.Asymmetric(() => Real.CalculateSecret());
}
