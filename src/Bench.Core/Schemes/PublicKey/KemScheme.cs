using Bench.Core.Abstractions;
using Bench.Core.Verification;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>
/// Key generation, encapsulation and decapsulation. The timed keys are those of the built-in known answers.
/// </summary>
internal abstract class KemScheme(string provider, string id) : Implementation(provider)
{
    private const int CiphertextsPerKey = 4;

    private static readonly Operation Keygen = new("keygen");
    private static readonly Operation Encapsulate = new("encapsulate");
    private static readonly Operation Decapsulate = new("decapsulate");

    public override IReadOnlyList<Operation> Operations => [Keygen, Encapsulate, Decapsulate];

    public override void CheckKnownAnswer(Vector vector)
    {
        var key = LoadKey(vector, randomness: vector.Input);
        var known = vector.GetBytes("ciphertext");
        var (ciphertext, secret) = EncapsulationWorkload([key]).RunAndGetResult();
        WrongAnswerException.ThrowIfDifferent("the ciphertext", known, ciphertext);
        WrongAnswerException.ThrowIfDifferent("the encapsulated secret", vector.Output, secret);
        KnownAnswerSteps.RunOnce(DecapsulationWorkload([(key, known, secret)]));

        var fromTampered = DecapsulationWorkload([(key, KnownAnswerSteps.Tamper(known, ^1), secret)]).RunAndGetResult();
        WrongAnswerException.ThrowUnless(
            !fromTampered.AsSpan().SequenceEqual(secret),
            "a spoiled ciphertext gave the same secret"
        );
        KnownAnswerSteps.RunOnce(KeygenWorkload());
    }

    public override Workload CreateWorkload(Operation operation, int size)
    {
        if (operation.Name == Keygen.Name)
        {
            return KeygenWorkload();
        }

        IKemKey[] keys = [.. KnownAnswers.For(id).Select(key => LoadKey(key, randomness: null))];
        return operation.Name == Encapsulate.Name
            ? EncapsulationWorkload(keys)
            : DecapsulationWorkload([
                .. from _ in Enumerable.Range(0, CiphertextsPerKey)
                from key in keys
                let sent = key.Encapsulate()
                select (key, sent.Ciphertext, sent.Secret),
            ]);
    }

    /// <param name="randomness">What encapsulation draws; null for fresh randomness.</param>
    protected abstract IKemKey LoadKey(Vector key, byte[]? randomness);

    /// <summary>The call that is timed: it makes a key pair.</summary>
    protected abstract Func<IKemKey> Generator();

    private static RoundRobinWorkload<IKemKey, (byte[] Ciphertext, byte[] Secret)> EncapsulationWorkload(
        IKemKey[] keys
    ) =>
        new(
            keys,
            key => key.Encapsulate(),
            (key, sent) =>
                WrongAnswerException.ThrowIfDifferent(
                    "the secret, encapsulated and decapsulated,",
                    sent.Secret,
                    key.Decapsulate(sent.Ciphertext)
                )
        );

    private static RoundRobinWorkload<(IKemKey Key, byte[] Ciphertext, byte[] Secret), byte[]> DecapsulationWorkload(
        (IKemKey, byte[], byte[])[] jobs
    ) =>
        new(
            jobs,
            job => job.Key.Decapsulate(job.Ciphertext),
            (job, secret) => WrongAnswerException.ThrowIfDifferent("the decapsulated secret", job.Secret, secret)
        );

    private KeyGenerationWorkload<IKemKey> KeygenWorkload() => new(Generator(), key =>
        {
            WrongAnswerException.ThrowUnless(
                key.PublicKey.Length == Footprint["public-key"],
                "a generated key has the wrong size"
            );
            KnownAnswerSteps.RunOnce(EncapsulationWorkload([key]));
        });
}
