using Bench.Core.Abstractions;

namespace Bench.Core.Schemes;

/// <summary>Steps that the known-answer tests of all schemes share.</summary>
internal static class KnownAnswerSteps
{
    /// <summary>Runs a workload once, confirms its result and disposes of it.</summary>
    public static void RunOnce(Workload workload)
    {
        using (workload)
        {
            workload.Run();
            workload.VerifyLastResult();
        }
    }

    /// <summary>A copy with the low bit of one byte flipped; an empty input gains a byte.</summary>
    public static byte[] Tamper(byte[] bytes, Index at)
    {
        if (bytes.Length == 0)
        {
            return [0];
        }

        byte[] copy = [.. bytes];
        copy[at] ^= 1;
        return copy;
    }
}
