using Bench.Core.Abstractions;
using Bench.Core.Verification;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>
/// Key generation, encapsulation, decapsulation, and all three as one exchange. The timed keys are those of the
/// built-in known answers.
/// </summary>
internal abstract class KemScheme(string provider, string id) : PublicKeyScheme(provider, variant: "")
{
    private const int CiphertextsPerKey = 4;

    private static readonly Operation Keygen = new("keygen");
    private static readonly Operation Encapsulate = new("encapsulate");
    private static readonly Operation Decapsulate = new("decapsulate");

    public override IReadOnlyList<Operation> Operations =>
        ForKeyVariant([Keygen, Encapsulate, Decapsulate, KeyExchangeWorkload.Operation]);

    /// <summary>False for a library that cannot be given a vector's randomness, to repeat its ciphertext.</summary>
    protected virtual bool TakesRandomness => true;

    protected virtual IEnumerable<Vector> TestKeys => KnownAnswers.For(id);

    public override void CheckKnownAnswer(Vector vector)
    {
        if (TestsKeyGeneration(vector))
        {
            CheckKeyGeneration(vector);
            return;
        }

        // A vector without a private key can only be one of encapsulation, and one without randomness of decapsulation.
        var decapsulates = HasPrivateKey(vector);
        var randomness = vector.Has("input") || !decapsulates ? vector.Input : null;
        UnsupportedVectorException.ThrowIf(
            !decapsulates && !TakesRandomness,
            "it has no private key, and no provider here can be given its randomness"
        );
        var key = LoadKey(vector, randomness);
        var known = vector.GetBytes("ciphertext");
        var secret = vector.Output;
        using var encapsulation = EncapsulationWorkload([key], [key]);
        var sent = encapsulation.RunAndGetResult();
        if (TakesRandomness && randomness is not null)
        {
            WrongAnswerException.ThrowIfDifferent("the ciphertext", known, sent.Ciphertext);
            WrongAnswerException.ThrowIfDifferent("the encapsulated secret", secret, sent.Secret);
        }

        if (decapsulates)
        {
            encapsulation.VerifyLastResult();
            KnownAnswerSteps.RunOnce(DecapsulationWorkload([(key, known, secret)], []));
            WrongAnswerException.ThrowUnless(
                !GivesSecret(key, KnownAnswerSteps.Tamper(known, ^1), secret),
                "a spoiled ciphertext gave the same secret"
            );
        }

        if (Offers(Keygen))
        {
            KnownAnswerSteps.RunOnce(KeygenWorkload());
        }
    }

    // ML-KEM rejects a forged ciphertext of the right length by giving another secret.
    public override bool Rejects(Vector vector) =>
        IsRefused(() =>
        {
            var key = LoadKey(vector, randomness: null);
            using var encapsulation = EncapsulationWorkload([key], [key]);
            if (!HasPrivateKey(vector) || TestsKeyGeneration(vector))
            {
                encapsulation.Run();
                return true;
            }

            var secret = key.Decapsulate(vector.GetBytes("ciphertext"));
            var mayDiffer = vector.Expected == ExpectedResult.Invalid && vector.Has("output");
            return !mayDiffer || secret.AsSpan().SequenceEqual(vector.Output);
        });

    public override Workload CreateWorkload(Operation operation, int size)
    {
        if (operation.Name == Keygen.Name)
        {
            return KeygenWorkload();
        }

        if (operation.Name == KeyExchangeWorkload.Operation.Name)
        {
            return ExchangeWorkload();
        }

        IKemKey[] keys = [.. TestKeys.Select(key => LoadKey(key, randomness: null))];
        return operation.Name == Encapsulate.Name
            ? EncapsulationWorkload(keys, keys)
            : DecapsulationWorkload(
                [
                    .. from _ in Enumerable.Range(0, CiphertextsPerKey)
                    from key in keys
                    let sent = key.Encapsulate()
                    select (key, sent.Ciphertext, sent.Secret),
                ],
                keys
            );
    }

    /// <param name="randomness">What encapsulation draws; null for fresh randomness.</param>
    protected abstract IKemKey LoadKey(Vector key, byte[]? randomness);

    /// <summary>The call that is timed: it makes a key pair.</summary>
    protected abstract Func<IKemKey> Generator();

    private RoundRobinWorkload<IKemKey, (byte[] Ciphertext, byte[] Secret)> EncapsulationWorkload(
        IKemKey[] keys,
        IKemKey[] owned
    ) =>
        new(keys, UsesFreshKey ? key => key.EncapsulateWithFreshKey() : key => key.Encapsulate(), (key, sent) =>
            WrongAnswerException.ThrowIfDifferent(
                "the secret, encapsulated and decapsulated,",
                sent.Secret,
                key.Decapsulate(sent.Ciphertext)
            )
        )
        {
            Owned = [.. owned.OfType<IDisposable>()],
        };

    private static RoundRobinWorkload<(IKemKey Key, byte[] Ciphertext, byte[] Secret), byte[]> DecapsulationWorkload(
        (IKemKey, byte[], byte[])[] jobs,
        IKemKey[] owned
    ) =>
        new(
            jobs,
            job => job.Key.Decapsulate(job.Ciphertext),
            (job, secret) => WrongAnswerException.ThrowIfDifferent("the decapsulated secret", job.Secret, secret)
        )
        {
            Owned = [.. owned.OfType<IDisposable>()],
        };

    private static bool GivesSecret(IKemKey key, byte[] ciphertext, byte[] secret) =>
        DecapsulationWorkload([(key, ciphertext, secret)], []).RunAndGetResult().AsSpan().SequenceEqual(secret);

    // Loading a key holds its seed to the known private key.
    private void CheckKeyGeneration(Vector vector)
    {
        var key = LoadKey(vector.With("publicKey", null), randomness: null);
        using var handle = key as IDisposable;
        WrongAnswerException.ThrowIfDifferent("the public key", vector.GetBytes("publicKey"), key.PublicKey);
    }

    private KeyExchangeWorkload ExchangeWorkload()
    {
        var generate = Generator();
        return new(() =>
        {
            var key = generate();
            using var handle = key as IDisposable;
            var (ciphertext, secret) = key.EncapsulateWithFreshKey();
            return (key.Decapsulate(ciphertext), secret);
        });
    }

    private KeyGenerationWorkload<IKemKey> KeygenWorkload() => new(Generator(), key =>
        {
            WrongAnswerException.ThrowUnless(
                key.PublicKey.Length == Footprint["public-key"],
                "a generated key has the wrong size"
            );
            KnownAnswerSteps.RunOnce(EncapsulationWorkload([key], []));
        });
}
