using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Pairings;

/// <summary>One timed call on an open pairing. The known-answer test runs the same workloads that are timed.</summary>
internal abstract class PairingWorkload : Workload
{
    private IDisposable? owned;

    /// <summary>The last call's result as bytes. Encoding it is not timed.</summary>
    protected abstract byte[] Answer { get; }

    /// <summary>No call is timed without a check of its last result, which is not timed either.</summary>
    public static PairingWorkload Of<T>(Func<T> call, Func<T, byte[]> encode, Func<T, bool> isRight, string fault) =>
        new Call<T>(call, encode, isRight, fault);

    public static PairingWorkload Of(Func<byte[]> call, Func<byte[], bool> isRight, string fault) =>
        Of(call, bytes => bytes, isRight, fault);

    /// <summary>A verification, whose answer is empty if it refused.</summary>
    public static PairingWorkload ForVerification(Func<bool> call) =>
        Of(call, isValid => isValid ? [1] : [], isValid => isValid, "a true signature was refused");

    /// <summary>Opens a pairing for a workload that closes it again.</summary>
    public static PairingWorkload Open<TPoint, TTarget>(
        IPairingCurve<TPoint, TTarget> curve,
        Func<IPairing<TPoint, TTarget>, PairingWorkload> create
    )
    {
        var pairing = curve.Open();
        try
        {
            var workload = create(pairing);
            workload.owned = pairing;
            return workload;
        }
        catch
        {
            pairing.Dispose();
            throw;
        }
    }

    public void Expect(string what, ReadOnlySpan<byte> expected)
    {
        Run();
        WrongAnswerException.ThrowIfDifferent(what, expected, Answer);
    }

    public void ExpectAcceptance()
    {
        Run();
        VerifyLastResult();
    }

    public void ExpectRejection(string what)
    {
        Run();
        WrongAnswerException.ThrowUnless(Answer.Length == 0, $"{what} was accepted");
    }

    public override void Dispose()
    {
        owned?.Dispose();
        owned = null;
        base.Dispose();
    }

    private sealed class Call<T>(Func<T> call, Func<T, byte[]> encode, Func<T, bool> isRight, string fault)
        : PairingWorkload
    {
        private T result = default!;

        protected override byte[] Answer => encode(result);

        public override void Run() => result = call();

        public override void VerifyLastResult() => WrongAnswerException.ThrowUnless(isRight(result), fault);
    }
}
