using Bench.Core.Abstractions;
using Org.BouncyCastle.Math;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>RSA signatures and encryption, PKCS #1 v1.5 (RFC 8017).</summary>
internal abstract class RsaScheme(string provider, ModulusSize size, int exponent, SignatureHashing hashing)
    : HashThenSignScheme(provider, Id(size), size.Security, hashing, exponent == DefaultExponent ? "" : $"e={exponent}")
{
    public const int DefaultExponent = 65537;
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

    protected ModulusSize Size => size;

    protected int Exponent => exponent;

    protected override IReadOnlyList<Operation> FixedSizeOperations =>
        [KeygenByPrimeSearch, Sign, Verify, Encrypt, Decrypt];

    public static string Id(ModulusSize size) => $"rsa-{size.Bits}";

    public override void CheckKnownAnswer(Vector vector)
    {
        base.CheckKnownAnswer(vector);
        if (Operations.Contains(Decrypt))
        {
            // Decryption is held to a ciphertext made from the definition; encryption is then held to that decryption.
            using var key = LoadRsaKey(vector, SignatureHashing.Prehashed);
            var secret = SampleData.Inputs(1, SecretBytes)[0];
            KnownAnswerSteps.RunOnce(DecryptWorkload([(key, secret, EncryptByDefinition(vector, secret))], []));
            KnownAnswerSteps.RunOnce(EncryptWorkload([(key, secret)], []));
        }
    }

    public override Workload CreateWorkload(Operation operation, int size)
    {
        if (operation.Name != Encrypt.Name && operation.Name != Decrypt.Name)
        {
            return base.CreateWorkload(operation, size);
        }

        IRsaKey[] keys = [.. TestKeys.Select(key => LoadRsaKey(key, SignatureHashing.Prehashed))];
        (IRsaKey Key, byte[] Secret)[] jobs =
        [
            .. from secret in SampleData.Inputs(SecretsPerKey, SecretBytes) from key in keys select (key, secret),
        ];
        return operation.Name == Encrypt.Name
            ? EncryptWorkload(jobs, keys)
            : DecryptWorkload([.. jobs.Select(job => (job.Key, job.Secret, job.Key.Encrypt(job.Secret)))], keys);
    }

    protected abstract IRsaKey LoadRsaKey(Vector key, SignatureHashing hashing);

    protected sealed override ISignatureKey LoadKey(Vector key, SignatureHashing hashing, byte[]? nonce) =>
        LoadRsaKey(key, hashing);

    // The default variant takes every exponent that has no variant of its own.
    protected sealed override bool MatchesKey(Vector key) =>
        UnsignedInteger.ByteLength(key.GetBigInteger("n")) == size.Bytes
        && key.GetBigInteger("e").Equals(BigInteger.Three) == (exponent == SmallExponent);

    protected sealed override bool HasDeterministicSignature(Vector vector) => true;

    private static RoundRobinWorkload<(IRsaKey Key, byte[] Secret), byte[]> EncryptWorkload(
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

    private static RoundRobinWorkload<(IRsaKey Key, byte[] Secret, byte[] Ciphertext), byte[]> DecryptWorkload(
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
        return UnsignedInteger.ToFixedWidth(
            new BigInteger(1, padded).ModPow(key.GetBigInteger("e"), key.GetBigInteger("n")),
            size.Bytes
        );
    }
}
