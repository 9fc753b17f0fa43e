using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>The workloads of RSA encryption, in either padding.</summary>
internal static class RsaEncryption
{
    // As long as the pre-master secret of TLS, which is what RSA encryption carried.
    public const int SecretBytes = 48;

    private const int SecretsPerKey = 4;

    public static Operation Encrypt { get; } = new("encrypt");

    public static Operation Decrypt { get; } = new("decrypt");

    /// <param name="keys">They are disposed with the workload.</param>
    public static Workload CreateWorkload(Operation operation, IRsaKey[] keys, bool usesFreshKey)
    {
        (IRsaKey Key, byte[] Secret)[] jobs =
        [
            .. from secret in SampleData.Inputs(SecretsPerKey, SecretBytes) from key in keys select (key, secret),
        ];
        return operation.Name == Encrypt.Name
            ? EncryptWorkload(jobs, keys, usesFreshKey)
            : DecryptWorkload([.. jobs.Select(job => (job.Key, job.Secret, job.Key.Encrypt(job.Secret)))], keys);
    }

    /// <summary>Holds decryption to a known ciphertext, then encryption, which is random, to decryption.</summary>
    public static void Check(IRsaKey key, byte[] secret, byte[] ciphertext, bool usesFreshKey)
    {
        KnownAnswerSteps.RunOnce(DecryptWorkload([(key, secret, ciphertext)], []));
        KnownAnswerSteps.RunOnce(EncryptWorkload([(key, secret)], [], usesFreshKey));
    }

    private static RoundRobinWorkload<(IRsaKey Key, byte[] Secret), byte[]> EncryptWorkload(
        (IRsaKey, byte[])[] jobs,
        IRsaKey[] owned,
        bool usesFreshKey
    ) =>
        new(
            jobs,
            usesFreshKey ? job => job.Key.EncryptWithFreshKey(job.Secret) : job => job.Key.Encrypt(job.Secret),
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
}
