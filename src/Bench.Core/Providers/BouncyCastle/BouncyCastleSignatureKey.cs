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
    private readonly ISigner signer;
    private readonly ISigner verifier;

    public BouncyCastleSignatureKey(Func<ISigner> create, ICipherParameters privateKey, ICipherParameters publicKey)
    {
        (signer, verifier) = (create(), create());
        signer.Init(forSigning: true, privateKey);
        verifier.Init(forSigning: false, publicKey);
    }

    /// <summary>For DSA and ECDSA, with signatures as r ‖ s.</summary>
    /// <param name="nonce">Null for a random one in each signature.</param>
    public static BouncyCastleSignatureKey WithNonces(
        Func<IDsaKCalculator, IDsa> create,
        AsymmetricCipherKeyPair pair,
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
            pair.Private,
            pair.Public
        );

    public byte[] Sign(byte[] input)
    {
        signer.BlockUpdate(input);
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

    public void Dispose() { }

    protected static IDigest Digest(SignatureHashing hashing) =>
        hashing.IsTimed ? hashing.Hash.Create() : Prehash.ForDigest(hashing.Hash.Create());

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
