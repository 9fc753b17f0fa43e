using Bench.Core.Abstractions;
using Bench.Core.Verification;
using Org.BouncyCastle.Math;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>RSA signatures and encryption with PKCS #1 v1.5 padding, or signatures with PSS (RFC 8017).</summary>
internal abstract class RsaScheme(
    string provider,
    ModulusSize size,
    int exponent,
    SignatureHashing hashing,
    RsaPadding padding
)
    : HashThenSignScheme(
        provider,
        Id(size, padding),
        size.Security,
        hashing,
        exponent == DefaultExponent ? "" : $"e={exponent}"
    )
{
    public const int DefaultExponent = 65537;
    public const int SmallExponent = 3;

    protected static readonly Operation Encrypt = RsaEncryption.Encrypt;
    protected static readonly Operation Decrypt = RsaEncryption.Decrypt;

    public override IReadOnlyDictionary<string, int> Footprint
    {
        get
        {
            var bytes = new Dictionary<string, int>
            {
                ["key"] = size.RsaKeyBytes,
                ["public-key"] = size.Bytes,
                ["signature"] = size.Bytes,
            };
            if (padding == RsaPadding.Pkcs1)
            {
                bytes["ciphertext"] = size.Bytes;
            }

            return bytes;
        }
    }

    protected ModulusSize Size => size;

    protected int Exponent => exponent;

    protected RsaPadding Padding => padding;

    protected override IReadOnlyList<Operation> FixedSizeOperations =>
        padding == RsaPadding.Pss ? [Sign, Verify] : [KeygenByPrimeSearch, Sign, Verify, Encrypt, Decrypt];

    protected sealed override IEnumerable<Vector> TestKeys => KeysOf(size, exponent);

    public static string Id(ModulusSize size, RsaPadding padding = RsaPadding.Pkcs1) =>
        padding == RsaPadding.Pss ? $"rsa-pss-{size.Bits}" : $"rsa-{size.Bits}";

    /// <summary>Every padding is timed on the same keys.</summary>
    public static IEnumerable<Vector> KeysOf(ModulusSize size, int exponent) =>
        KnownAnswers.For(Id(size)).Where(key => key.GetBigInteger("e").Equals(BigInteger.ValueOf(exponent)));

    public override void CheckKnownAnswer(Vector vector)
    {
        base.CheckKnownAnswer(vector);
        if (Offers(Encrypt) && HasPrivateKey(vector))
        {
            using var key = LoadRsaKey(vector, SignatureHashing.Prehashed);
            var secret = SampleData.Inputs(1, RsaEncryption.SecretBytes)[0];
            RsaEncryption.Check(key, secret, EncryptByDefinition(vector, secret), UsesFreshKey);
        }
    }

    public override Workload CreateWorkload(Operation operation, int size)
    {
        if (operation.Name != Encrypt.Name && operation.Name != Decrypt.Name)
        {
            return base.CreateWorkload(operation, size);
        }

        IRsaKey[] keys = [.. TestKeys.Select(key => LoadRsaKey(key, SignatureHashing.Prehashed))];
        return RsaEncryption.CreateWorkload(operation, keys, UsesFreshKey);
    }

    protected abstract IRsaKey LoadRsaKey(Vector key, SignatureHashing hashing);

    protected sealed override ISignatureKey LoadKey(Vector key, SignatureHashing hashing, byte[]? nonce) =>
        LoadRsaKey(key, hashing);

    // The default variant takes every exponent that has no variant of its own.
    protected sealed override bool MatchesKey(Vector key) =>
        UnsignedInteger.ByteLength(key.GetBigInteger("n")) == size.Bytes
        && (
            padding == RsaPadding.Pss || key.GetBigInteger("e").Equals(BigInteger.Three) == (exponent == SmallExponent)
        );

    protected sealed override bool HasDeterministicSignature(Vector vector) => padding == RsaPadding.Pkcs1;

    private byte[] EncryptByDefinition(Vector key, byte[] secret)
    {
        byte[] padded = [0, 2, .. Enumerable.Repeat((byte)0xa5, size.Bytes - secret.Length - 3), 0, .. secret];
        return UnsignedInteger.ToFixedWidth(
            new BigInteger(1, padded).ModPow(key.GetBigInteger("e"), key.GetBigInteger("n")),
            size.Bytes
        );
    }
}
