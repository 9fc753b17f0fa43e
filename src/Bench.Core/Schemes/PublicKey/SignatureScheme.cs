using Bench.Core.Abstractions;
using Bench.Core.Verification;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>
/// Key generation, signing and verifying for any signature scheme. The timed keys are those of the built-in known
/// answers.
/// </summary>
/// <param name="bySize">Sign whole messages of a chosen size, in place of 32 bytes.</param>
internal abstract class SignatureScheme(string provider, string id, string variant, bool bySize)
    : PublicKeyScheme(provider, variant)
{
    protected static readonly Operation Keygen = new("keygen");
    protected static readonly Operation KeygenByPrimeSearch = new("keygen") { HasVariableCost = true };
    protected static readonly Operation Sign = new("sign");
    protected static readonly Operation Verify = new("verify");

    private const int DigestBytes = 32;
    private const int InputsPerKey = 4;

    // Above this, hashing sets the cost, and more copies would only take memory.
    private const int MaxRotatedInputBytes = 16 << 10;

    public override IReadOnlyList<Operation> Operations =>
        bySize ? [Sign with { SizeStep = 1 }, Verify with { SizeStep = 1 }] : ForKeyVariant(FixedSizeOperations);

    /// <summary>The operations of a variant that takes no size.</summary>
    protected virtual IReadOnlyList<Operation> FixedSizeOperations =>
        [Keygen with { IsSlow = SignsSlowly }, Sign with { IsSlow = SignsSlowly }, Verify];

    /// <summary>A signature can take seconds, so <c>verify</c> is timed on those of the known answers.</summary>
    protected virtual bool SignsSlowly => false;

    protected virtual IEnumerable<Vector> TestKeys => KnownAnswers.For(id);

    public override void CheckKnownAnswer(Vector vector)
    {
        using var key = LoadKeyForKnownAnswer(vector);
        var input = InputFor(vector, vector.Input);
        var signature = vector.Output;
        WrongAnswerException.ThrowUnless(Verifies(key, input, signature), "the known signature was rejected");
        WrongAnswerException.ThrowUnless(
            !Verifies(key, input, KnownAnswerSteps.Tamper(signature, ^1)),
            "a signature with a spoiled end was accepted"
        );
        WrongAnswerException.ThrowUnless(
            !Verifies(key, input, KnownAnswerSteps.Tamper(signature, signature.Length / 4)),
            "a signature with a spoiled first half was accepted"
        );
        WrongAnswerException.ThrowUnless(
            !Verifies(key, InputFor(vector, KnownAnswerSteps.Tamper(vector.Input, ^1)), signature),
            "a spoiled message was accepted"
        );

        // A built-in vector of a slow scheme asks for no more. Its timed signatures are still verified afterwards.
        if (!Offers(Sign) || !HasPrivateKey(vector) || vector.Has("verifyOnly"))
        {
            return;
        }

        var signing = SignWorkload([key], [input]);
        var fresh = signing.RunAndGetResult();
        signing.VerifyLastResult();
        if (HasDeterministicSignature(vector))
        {
            WrongAnswerException.ThrowIfDifferent("the signature", signature, fresh);
        }

        // A random key says nothing about a published case, and there can be thousands of those.
        if (!vector.IsTranslated && Operations.Any(one => one.Name == Keygen.Name && !one.HasVariableCost))
        {
            KnownAnswerSteps.RunOnce(PrepareKeygen());
        }
    }

    public override bool Rejects(Vector vector) =>
        IsRefused(() =>
        {
            using var key = LoadKeyForKnownAnswer(vector);
            return Verifies(key, InputFor(vector, vector.Input), vector.Output);
        });

    public override Workload CreateWorkload(Operation operation, int size)
    {
        if (operation.Name == Keygen.Name)
        {
            return PrepareKeygen();
        }

        ISignatureKey[] keys = [.. TestKeys.Select(LoadKey)];
        if (SignsSlowly && operation.Name == Verify.Name)
        {
            return VerifyWorkload([.. keys.Zip(TestKeys, (key, known) => (key, known.Input, known.Output))], keys);
        }

        var inputs = SampleData.Inputs(size > MaxRotatedInputBytes ? 1 : InputsPerKey, bySize ? size : DigestBytes);
        return operation.Name == Sign.Name
            ? SignWorkload(keys, inputs)
            : VerifyWorkload([.. from input in inputs from key in keys select (key, input, key.Sign(input))], keys);
    }

    /// <summary>Judges another provider's signature, made with the vector's key.</summary>
    public bool VerifiesUnder(Vector key, byte[] input, byte[] signature)
    {
        using var loaded = LoadKey(key);
        return loaded.Verify(input, signature);
    }

    /// <summary>Loads the vector's key as it is timed: with this variant's hash and fresh randomness.</summary>
    protected abstract ISignatureKey LoadKey(Vector key);

    /// <summary>Loads the vector's key with the vector's own hash, nonce and context.</summary>
    protected abstract ISignatureKey LoadKeyForKnownAnswer(Vector vector);

    /// <summary>True where <see cref="LoadKeyForKnownAnswer"/> must give the very signature of the vector.</summary>
    protected abstract bool HasDeterministicSignature(Vector vector);

    /// <summary>What a replayed key is handed for this message.</summary>
    protected virtual byte[] InputFor(Vector vector, byte[] message) => message;

    protected abstract Workload PrepareKeygen();

    protected static Workload KeygenWorkload<TKey>(
        Func<TKey> generate,
        Func<TKey, bool> hasRightSize,
        Func<TKey, ISignatureKey> use
    )
        where TKey : class => new KeyGenerationWorkload<TKey>(generate, generated =>
        {
            WrongAnswerException.ThrowUnless(
                hasRightSize(generated),
                "a generated key has the wrong size or parameters"
            );

            // The workload owns the generated key, so this view of it is not disposed.
            var key = use(generated);
            var input = SampleData.Inputs(1, DigestBytes)[0];
            WrongAnswerException.ThrowUnless(
                key.Verify(input, key.Sign(input)),
                "a generated key rejects its own signature"
            );
        });

    private static RoundRobinWorkload<(ISignatureKey Key, byte[] Input), byte[]> SignWorkload(
        ISignatureKey[] keys,
        byte[][] inputs
    ) =>
        new(
            [.. from input in inputs from key in keys select (key, input)],
            job => job.Key.Sign(job.Input),
            (job, signature) =>
                WrongAnswerException.ThrowUnless(
                    job.Key.Verify(job.Input, signature),
                    "a fresh signature does not verify"
                )
        )
        {
            Owned = keys,
        };

    private RoundRobinWorkload<(ISignatureKey Key, byte[] Input, byte[] Signature), bool> VerifyWorkload(
        (ISignatureKey, byte[], byte[])[] jobs,
        ISignatureKey[] owned
    ) =>
        new(
            jobs,
            UsesFreshKey
                ? job => job.Key.VerifyWithFreshKey(job.Input, job.Signature)
                : job => job.Key.Verify(job.Input, job.Signature),
            (_, isValid) => WrongAnswerException.ThrowUnless(isValid, "a valid signature was rejected")
        )
        {
            Owned = owned,
        };

    private bool Verifies(ISignatureKey key, byte[] input, byte[] signature) =>
        VerifyWorkload([(key, input, signature)], []).RunAndGetResult();
}
