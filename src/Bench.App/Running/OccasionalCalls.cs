using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Running;

/// <summary>What the main process must know of cases that are not timed in a hot loop.</summary>
internal static class OccasionalCalls
{
    // Its input travels to the worker as one line of text.
    private const int MaxFirstCallBytes = 16 << 20;

    /// <summary>Why the case cannot be called in its way; null if it can.</summary>
    public static string? GetUnavailableReason(Catalogue catalogue, BenchCase benchCase)
    {
        var (_, implementation, operation) = catalogue.Resolve(benchCase);
        return benchCase.Calls switch
        {
            CallPattern.AfterIdle when operation.HasVariableCost =>
                "a random search scatters by more than a rest adds; use --calls hot",
            CallPattern.First when implementation is not IHasFirstCall =>
                "preparing it already runs its code, so a first call is timed only for the catalogue's own ciphers, "
                    + "hashes and MACs; use --calls after-idle",
            CallPattern.First when benchCase.SizeBytes > MaxFirstCallBytes =>
                $"a first call is timed up to {ByteSize.Format(MaxFirstCallBytes)}; use a smaller --size",
            _ => null,
        };
    }

    /// <summary>Null unless the case is a first call.</summary>
    public static byte[]? FirstCallInput(Catalogue catalogue, BenchCase benchCase) =>
        benchCase.Calls == CallPattern.First && catalogue.Resolve(benchCase) is (_, IHasFirstCall first, var operation)
            ? first.MakeFirstCallInput(operation, operation.PaddedSize(benchCase.SizeBytes ?? 0))
            : null;

    /// <summary>Null for a hot loop.</summary>
    public static Note? Describe(CallPattern calls) =>
        calls switch
        {
            CallPattern.AfterIdle => new Note(
                Note.Calls,
                $"the median of single calls, each after a rest of {CallPatterns.RestSeconds * 1000:0} ms"
            ),
            CallPattern.First => new Note(
                Note.Calls,
                "the median first call of a new process, with loading the library, compiling and key set-up"
            ),
            _ => null,
        };
}
