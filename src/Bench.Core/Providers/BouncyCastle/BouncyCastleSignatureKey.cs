using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto;
using Org.BouncyCastle.Crypto.Digests;
using Org.BouncyCastle.Crypto.Signers;
using Org.BouncyCastle.Math;
using Org.BouncyCastle.Security;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>Two of BouncyCastle's signers, set up once: one with each half of a key pair.</summary>
internal class BouncyCastleSignatureKey : ISignatureKey
{
    private readonly Func<ISigner> create;
    private readonly Func<ICipherParameters> decodePublicKey;
    private readonly ISigner? signer;
    private readonly ISigner verifier;

    /// <param name="privateKey">Null for a key that only verifies.</param>
    public BouncyCastleSignatureKey(
        Func<ISigner> create,
        ICipherParameters? privateKey,
        Func<ICipherParameters> decodePublicKey
    )
    {
        (this.create, this.decodePublicKey) = (create, decodePublicKey);
        signer = privateKey is null ? null : Signer(forSigning: true, privateKey);
        verifier = Signer(forSigning: false, decodePublicKey());
    }

    /// <summary>For DSA and ECDSA, with signatures as r ‖ s.</summary>
    /// <param name="nonce">Null for a random one in each signature.</param>
    public static BouncyCastleSignatureKey WithNonces(
        Func<IDsaKCalculator, IDsa> create,
        ICipherParameters? privateKey,
        Func<ICipherParameters> decodePublicKey,
        SignatureHashing hashing,
        byte[]? nonce
    ) =>
        new(
            () =>
                new DsaDigestSigner(
                    create(nonce is null ? new RandomDsaKCalculator() : new FixedNonce(nonce)),
                    Digest(hashing),
                    PlainDsaEncoding.Instance
                ),
            privateKey,
            decodePublicKey
        );

    public byte[] Sign(byte[] input)
    {
        signer!.BlockUpdate(input);
        return signer.GenerateSignature();
    }

    public bool Verify(byte[] input, byte[] signature)
    {
        verifier.BlockUpdate(input);
        if (verifier.VerifySignature(signature))
        {
            return true;
        }

        // The RSA signer keeps the message when it rejects the padding.
        verifier.Reset();
        return false;
    }

    public bool VerifyWithFreshKey(byte[] input, byte[] signature)
    {
        var fresh = Signer(forSigning: false, decodePublicKey());
        fresh.BlockUpdate(input);
        return fresh.VerifySignature(signature);
    }

    public void Dispose() { }

    protected static IDigest Digest(SignatureHashing hashing) =>
        hashing.IsTimed ? hashing.Hash.Create() : Prehash.ForDigest(hashing.Hash.Create());

    private ISigner Signer(bool forSigning, ICipherParameters key)
    {
        var created = create();
        created.Init(forSigning, key);
        return created;
    }

    private sealed class FixedNonce(byte[] nonce) : IDsaKCalculator
    {
        private bool isSpent;

        public bool IsDeterministic => true;

        public void Init(BigInteger n, SecureRandom random) => isSpent = false;

        public void Init(BigInteger n, BigInteger d, byte[] message) => isSpent = false;

        // A signer asks again when r or s is zero, and would go on asking for ever.
        public BigInteger NextK()
        {
            var k = isSpent
                ? throw new InvalidOperationException("the nonce k gives no signature")
                : new BigInteger(1, nonce);
            isSpent = true;
            return k;
        }
    }
}
