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

    public override void Check(Vector vector)
    {
        var key = Open(vector, randomness: vector.Input);
        var known = vector.Bytes("ciphertext");
        var (ciphertext, secret) = Encapsulating([key]).Next();
        WrongAnswerException.ThrowIfDifferent("the ciphertext", known, ciphertext);
        WrongAnswerException.ThrowIfDifferent("the encapsulated secret", vector.Output, secret);
        KnownAnswerSteps.RunOnce(Decapsulating([(key, known, secret)]));

        var fromTampered = Decapsulating([(key, KnownAnswerSteps.Tamper(known, ^1), secret)]).Next();
        WrongAnswerException.ThrowUnless(
            !fromTampered.AsSpan().SequenceEqual(secret),
            "a spoiled ciphertext gave the same secret"
        );
        KnownAnswerSteps.RunOnce(Generating());
    }

    public override Workload Prepare(Operation operation, int size)
    {
        if (operation.Name == Keygen.Name)
        {
            return Generating();
        }

        IKemKey[] keys = [.. KnownAnswers.For(id).Select(key => Open(key, randomness: null))];
        return operation.Name == Encapsulate.Name
            ? Encapsulating(keys)
            : Decapsulating([
                .. from _ in Enumerable.Range(0, CiphertextsPerKey)
                from key in keys
                let sent = key.Encapsulate()
                select (key, sent.Ciphertext, sent.Secret),
            ]);
    }

    /// <param name="randomness">What encapsulation draws; null for fresh randomness.</param>
    protected abstract IKemKey Open(Vector key, byte[]? randomness);

    /// <summary>The call that is timed: it makes a key pair.</summary>
    protected abstract Func<IKemKey> Generator();

    private static Rotation<IKemKey, (byte[] Ciphertext, byte[] Secret)> Encapsulating(IKemKey[] keys) =>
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

    private static Rotation<(IKemKey Key, byte[] Ciphertext, byte[] Secret), byte[]> Decapsulating(
        (IKemKey, byte[], byte[])[] jobs
    ) =>
        new(
            jobs,
            job => job.Key.Decapsulate(job.Ciphertext),
            (job, secret) => WrongAnswerException.ThrowIfDifferent("the decapsulated secret", job.Secret, secret)
        );

    private KeyGeneration<IKemKey> Generating() => new(Generator(), key =>
        {
            WrongAnswerException.ThrowUnless(
                key.PublicKey.Length == Footprint["public-key"],
                "a generated key has the wrong size"
            );
            KnownAnswerSteps.RunOnce(Encapsulating([key]));
        });
}
