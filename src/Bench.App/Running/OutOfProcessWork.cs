using Bench.Core.Primitives;
using Bench.Core.Results;
using MathNet.Numerics.Statistics;

namespace Bench.App.Running;

/// <summary>
/// Finds the cases whose work another process does, as lsass.exe does for CNG's ECDSA, ECDH and DSA. Their worker uses
/// less processor time than wall time. So does one that other programs starve, which must not be mistaken for them.
/// </summary>
/// <param name="deviceCores">Those that the system can give to any program.</param>
/// <param name="workerCores">Those that the worker is pinned to, or all.</param>
internal sealed class OutOfProcessWork(int deviceCores, int workerCores)
{
    // Windows counts processor time in ticks of 16 ms, so a short launch that never waits can read as low as 0.75.
    private const double MaxShare = 0.6;

    // One other program that is pinned to the worker's own core leaves it a half.
    private const double MaxShareWithoutSpareCore = 0.4;

    private const double MinIdleCores = 0.5;

    // With a thread on every core the two look alike, so the finding on one thread holds for any number.
    private readonly Dictionary<(ImplementationId, string Operation), bool> onOneThread = [];

    /// <summary>The cores that worked for the case outside its worker; null if the worker did the work.</summary>
    public double? CoresOf(CaseResult result)
    {
        var launches = result
            .Time!.Launches.Where(launch => launch is { BusyCores: not null, OtherCores: not null })
            .ToList();
        if (launches.Count == 0)
        {
            return null;
        }

        var threads = Math.Min(result.Case.Threads, workerCores);
        var key = (result.Case.ImplementationId, result.Case.Operation);
        if (result.Case.Threads == 1 || !onOneThread.TryGetValue(key, out var isOutside))
        {
            isOutside = IsOutside(launches, threads, isSearch: result.HasNote(Note.Median));
        }

        if (result.Case.Threads == 1)
        {
            onOneThread[key] = isOutside;
        }

        return isOutside ? Math.Max(0, threads - launches.Average(launch => launch.BusyCores!.Value)) : null;
    }

    private bool IsOutside(List<Launch> launches, int threads, bool isSearch)
    {
        var busy = launches.Average(launch => launch.BusyCores!.Value);
        var others = launches.Average(launch => launch.OtherCores!.Value);

        // A starved worker has quick iterations between the delayed ones. One that waits in every call has none.
        var share = launches.Average(launch => launch.BusyCores!.Value * (isSearch ? 1 : Delay(launch))) / threads;
        var waits = share < (workerCores > threads ? MaxShare : MaxShareWithoutSpareCore);

        // A worker that sleeps, or that a container's quota stops, has nobody working for it.
        var someoneElseWorks = others >= (threads - busy) / 2;
        var hadIdleCore = deviceCores - busy - others >= MinIdleCores;
        return waits && someoneElseWorks && hadIdleCore;
    }

    private static double Delay(Launch launch) => launch.Nanoseconds.Average() / launch.Nanoseconds.LowerQuartile();
}
