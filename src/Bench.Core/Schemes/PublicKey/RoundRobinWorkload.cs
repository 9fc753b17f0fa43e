using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>Takes its inputs in turn, one to a call, so that no single key or operand sets the figure.</summary>
/// <param name="confirm">Throws if a result is wrong for its input.</param>
internal sealed class RoundRobinWorkload<TInput, TResult>(
    TInput[] inputs,
    Func<TInput, TResult> work,
    Action<TInput, TResult> confirm
) : Workload
{
    private int current = -1;
    private TResult? result;

    /// <summary>Keys that are disposed with the workload.</summary>
    public IReadOnlyList<IDisposable> Owned { get; init; } = [];

    public override void Run()
    {
        current = current + 1 == inputs.Length ? 0 : current + 1;
        result = work(inputs[current]);
    }

    public override void VerifyLastResult()
    {
        WrongAnswerException.ThrowUnless(current >= 0, "the operation never ran");
        confirm(inputs[current], result!);
    }

    /// <summary>One call's result, unconfirmed, for the known-answer test to check.</summary>
    public TResult RunAndGetResult()
    {
        Run();
        return result!;
    }

    public override void Dispose()
    {
        foreach (var key in Owned)
        {
            key.Dispose();
        }

        base.Dispose();
    }
}
