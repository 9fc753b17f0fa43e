using Bench.Core.Abstractions;
using Org.BouncyCastle.Math;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>RSA signatures and encryption, PKCS #1 v1.5 (RFC 8017).</summary>
internal abstract class RsaScheme(string provider, FieldSize size, int exponent, Hashing hashing)
    : HashThenSignScheme(provider, Id(size), size.Security, hashing, exponent == UsualExponent ? "" : $"e={exponent}")
{
    public const int UsualExponent = 65537;
    public const int SmallExponent = 3;

    protected static readonly Operation Encrypt = new("encrypt");
    protected static readonly Operation Decrypt = new("decrypt");

    // As long as the pre-master secret of TLS, which is what RSA encryption carried.
    private const int SecretBytes = 48;
    private const int SecretsPerKey = 4;

    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = (2 * size.Bytes) + (5 * size.Bytes / 2),
            ["public-key"] = size.Bytes,
            ["signature"] = size.Bytes,
            ["ciphertext"] = size.Bytes,
        };

    protected FieldSize Size => size;

    protected int Exponent => exponent;

    protected override IReadOnlyList<Operation> ShortOperations => [PrimeSearch, Sign, Verify, Encrypt, Decrypt];

    public static string Id(FieldSize size) => $"rsa-{size.Bits}";

    public override void Check(Vector vector)
    {
        base.Check(vector);
        if (Operations.Contains(Decrypt))
        {
            // Decryption is held to a ciphertext made from the definition; encryption is then held to that decryption.
            using var key = OpenRsa(vector, Hashing.BareDigest);
            var secret = SampleData.Inputs(1, SecretBytes)[0];
            KnownAnswerSteps.RunOnce(Decrypting([(key, secret, EncryptByDefinition(vector, secret))], []));
            KnownAnswerSteps.RunOnce(Encrypting([(key, secret)], []));
        }
    }

    public override Workload Prepare(Operation operation, int size)
    {
        if (operation.Name != Encrypt.Name && operation.Name != Decrypt.Name)
        {
            return base.Prepare(operation, size);
        }

        IRsaKey[] keys = [.. TestKeys.Select(key => OpenRsa(key, Hashing.BareDigest))];
        (IRsaKey Key, byte[] Secret)[] jobs =
        [
            .. from secret in SampleData.Inputs(SecretsPerKey, SecretBytes) from key in keys select (key, secret),
        ];
        return operation.Name == Encrypt.Name
            ? Encrypting(jobs, keys)
            : Decrypting([.. jobs.Select(job => (job.Key, job.Secret, job.Key.Encrypt(job.Secret)))], keys);
    }

    protected abstract IRsaKey OpenRsa(Vector key, Hashing hashing);

    protected sealed override ISignatureKey Open(Vector key, Hashing hashing, byte[]? nonce) => OpenRsa(key, hashing);

    // The default variant takes every exponent that has no variant of its own.
    protected sealed override bool Fits(Vector key) =>
        Unsigned.ByteLength(key.Number("n")) == size.Bytes
        && key.Number("e").Equals(BigInteger.Three) == (exponent == SmallExponent);

    protected sealed override bool Reproduces(Vector vector) => true;

    private static Rotation<(IRsaKey Key, byte[] Secret), byte[]> Encrypting(
        (IRsaKey, byte[])[] jobs,
        IRsaKey[] owned
    ) =>
        new(
            jobs,
            job => job.Key.Encrypt(job.Secret),
            (job, ciphertext) =>
                WrongAnswerException.ThrowIfDifferent(
                    "the secret, encrypted and decrypted,",
                    job.Secret,
                    job.Key.Decrypt(ciphertext)
                )
        )
        {
            Owned = owned,
        };

    private static Rotation<(IRsaKey Key, byte[] Secret, byte[] Ciphertext), byte[]> Decrypting(
        (IRsaKey, byte[], byte[])[] jobs,
        IRsaKey[] owned
    ) =>
        new(
            jobs,
            job => job.Key.Decrypt(job.Ciphertext),
            (job, secret) => WrongAnswerException.ThrowIfDifferent("the decrypted secret", job.Secret, secret)
        )
        {
            Owned = owned,
        };

    private byte[] EncryptByDefinition(Vector key, byte[] secret)
    {
        byte[] padded = [0, 2, .. Enumerable.Repeat((byte)0xa5, size.Bytes - secret.Length - 3), 0, .. secret];
        return Unsigned.Fit(new BigInteger(1, padded).ModPow(key.Number("e"), key.Number("n")), size.Bytes);
    }
}
