using System.Text.Json.Serialization;
using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>The contents of <c>run.json</c>: all that a report needs besides the readings in <c>power.csv</c>.</summary>
internal sealed record SavedRun
{
    public const int CurrentFormat = 1;

    public required int FormatVersion { get; init; }

    /// <summary>Second 0 of the run's timeline, on which windows and readings are stamped.</summary>
    public required DateTimeOffset Started { get; init; }

    public required DeviceRecord Device { get; init; }

    /// <summary>The runtime that ran, as <c>.NET 8.0.11</c>.</summary>
    public required string Runtime { get; init; }

    /// <summary>Versions by name, this program's included.</summary>
    public required IReadOnlyDictionary<string, string> Libraries { get; init; }

    /// <summary>The device's state at the start, as text by name: power plan, charge level and so on.</summary>
    public required IReadOnlyDictionary<string, string> Conditions { get; init; }

    public required RunPlan Plan { get; init; }

    /// <summary>The user's plug-ins and libraries; null for a run without any.</summary>
    public IReadOnlyList<CodeFile>? OwnCode { get; init; }

    /// <summary>Repeats the order of the launches.</summary>
    public int? Seed { get; init; }

    /// <summary>How the run was started.</summary>
    public Invocation? Invocation { get; init; }

    /// <summary>Null when the run has no energy source; a warning then says why.</summary>
    public SourceRecord? EnergySource { get; init; }

    /// <summary>In the plan's order. In an interrupted run some are missing or unfinished.</summary>
    public required IReadOnlyList<CaseResult> Results { get; init; }

    public required IReadOnlyList<Window> Windows { get; init; }

    public required IReadOnlyList<Note> Warnings { get; init; }

    /// <summary>What became of a study's guided steps.</summary>
    public IReadOnlyList<StepRecord>? Steps { get; init; }

    /// <summary>Each result replaces an earlier one of the same case.</summary>
    public SavedRun With(IEnumerable<CaseResult> results)
    {
        var latest = Results.ToDictionary(result => result.Case);
        foreach (var result in results)
        {
            latest[result.Case] = result;
        }

        return this with
        {
            Results = [.. Plan.Cases.Union(latest.Keys).Where(latest.ContainsKey).Select(planned => latest[planned])],
        };
    }

    /// <summary>The nearest idle stretches on either side of some loads; null where there is none.</summary>
    public (Window? Before, Window? After) IdleAround(Window first, Window last)
    {
        var idles = Windows
            .Where(window => window.Kind == WindowKind.Idle)
            .OrderBy(window => window.StartSeconds)
            .ToList();
        return (
            idles.FindLast(idle => idle.StartSeconds <= first.StartSeconds),
            idles.Find(idle => idle.EndSeconds >= last.EndSeconds)
        );
    }
}

/// <param name="CommandLine">The arguments, without passwords, addresses and paths.</param>
/// <param name="Commit">The program's; null where it was not built from a git checkout.</param>
/// <param name="RuntimeSettings">The <c>DOTNET_*</c> variables that reached the workers.</param>
internal sealed record Invocation(
    IReadOnlyList<string> CommandLine,
    string? Commit,
    IReadOnlyDictionary<string, string> RuntimeSettings
);

/// <summary>What ran it. Nothing here identifies one machine or its owner.</summary>
internal sealed record DeviceRecord(
    string? Model,
    string Processor,
    int LogicalCores,
    string Os,
    string OsArchitecture,
    string ProcessArchitecture
);

/// <summary>What was asked for; <c>--resume</c> carries it on.</summary>
/// <param name="Energy">The source as typed, without its password.</param>
internal sealed record RunPlan(IReadOnlyList<BenchCase> Cases, string Effort, string Energy)
{
    /// <summary>The user named no algorithm, so the run may meter a short list to keep to its time.</summary>
    public bool IsDefaultSelection { get; init; }

    /// <summary>The paper that the run repeats.</summary>
    public string? Study { get; init; }

    /// <summary>A study meters every case, and not only what its claims need.</summary>
    [JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingDefault)]
    public bool MetersAll { get; init; }

    public double? WindowSeconds { get; init; }

    /// <summary>The wanted half-width of an energy interval.</summary>
    public double PrecisionPercent { get; init; } = 5;

    public string? Cores { get; init; }

    public bool NoIntrinsics { get; init; }

    /// <summary>Set where the cases are one part of a larger plan.</summary>
    public Shard? Shard { get; init; }

    /// <summary>The same in two runs that took turns, whose launches therefore pair up.</summary>
    public string? InterleavingId { get; init; }
}

/// <summary>The energy source, and how it was seen to behave.</summary>
/// <param name="Channel">The channel of <c>power.csv</c> that the figures come from.</param>
/// <param name="Boundary">What its joules include.</param>
internal sealed record SourceRecord(string Name, string Channel, string Boundary)
{
    public double? StepJoules { get; init; }

    public double? PeriodSeconds { get; init; }

    public double? LagSeconds { get; init; }

    /// <summary>What the device's batteries hold when full, for "MB per charge".</summary>
    public double? FullChargeJoules { get; init; }
}

/// <summary>A stretch of the run's timeline.</summary>
/// <param name="Case">The case that ran in a <see cref="WindowKind.Load"/> stretch.</param>
internal sealed record Window(WindowKind Kind, double StartSeconds, double EndSeconds, BenchCase? Case = null)
{
    public long? Operations { get; init; }

    /// <summary>The mean power that the estimate used; null where there was none.</summary>
    public double? Watts { get; init; }

    /// <summary>Why the stretch gave no joules.</summary>
    public string? Refusal { get; init; }
}

internal enum WindowKind
{
    Idle,
    Load,

    /// <summary>A burst of load that lets an outside recording be aligned with the run.</summary>
    Marker,
}
