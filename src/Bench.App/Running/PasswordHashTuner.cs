using System.Diagnostics;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Schemes.KeyDerivation;
using Bench.Core.Verification;

namespace Bench.App.Running;

/// <summary>What the search found for one password hash from one provider.</summary>
internal sealed record TunedCosts(string Algorithm, string Provider, CaseStatus Status)
{
    /// <summary>Null where nothing fits, or the provider did not run.</summary>
    public string? Variant { get; init; }

    /// <summary>The median time of one hash.</summary>
    public double? Seconds { get; init; }

    public int? MemoryBytes { get; init; }

    public string? DeprecatedBecause { get; init; }

    /// <summary>Why there is no variant, or why a stronger one was not tried.</summary>
    public string? Reason { get; init; }
}

/// <summary>Times password hashes in this process, to find their strongest costs within a budget.</summary>
internal sealed class PasswordHashTuner(double budgetSeconds, int memoryBytes, CancellationToken interrupted)
{
    private const int Calls = 3;

    // Long enough for the runtime to optimise a managed provider.
    private const double WarmUpSeconds = 0.5;

    public TunedCosts Tune(Algorithm algorithm, PasswordHashDefinition hash, Implementation implementation)
    {
        var verification = KnownAnswerTest.Check(algorithm, implementation);
        var result = new TunedCosts(algorithm.Id, implementation.Provider, verification.Status);
        if (verification.Status != CaseStatus.Ok)
        {
            return result with { Reason = verification.Reason };
        }

        var ladder = hash.Ladder(memoryBytes);
        WarmUp(At(ladder[0]));
        if (CostSearch.Strongest(ladder, budgetSeconds, step => MedianSeconds(At(step))) is not var (best, seconds))
        {
            return result with { Reason = $"even {ladder[0].Variant} takes longer; raise --budget" };
        }

        var chosen = At(best);
        return result with
        {
            Variant = best.Variant,
            Seconds = seconds,
            MemoryBytes = chosen.Footprint["memory"],
            DeprecatedBecause = chosen.Security?.DeprecatedBecause,
            Reason = best == ladder[^1] ? "this is the highest cost that cryptobench runs; more may fit" : null,
        };

        Implementation At(CostStep step) =>
            hash.Create(step.Variant).Single(one => one.Provider == implementation.Provider);
    }

    private void WarmUp(Implementation implementation)
    {
        using var workload = implementation.CreateWorkload(implementation.Operations[0], size: 0);
        for (var spent = 0.0; spent < WarmUpSeconds; )
        {
            spent += Time(workload);
        }
    }

    private double MedianSeconds(Implementation implementation)
    {
        using var workload = implementation.CreateWorkload(implementation.Operations[0], size: 0);
        var times = new List<double>();

        // Once most calls have missed the budget, so has the median.
        while (times.Count < Calls && times.Count(seconds => seconds > budgetSeconds) <= Calls / 2)
        {
            times.Add(Time(workload));
        }

        return times.Order().ElementAt(times.Count == Calls ? Calls / 2 : 0);
    }

    private double Time(Workload workload)
    {
        interrupted.ThrowIfCancellationRequested();
        var start = Stopwatch.GetTimestamp();
        workload.Run();
        return Stopwatch.GetElapsedTime(start).TotalSeconds;
    }
}
