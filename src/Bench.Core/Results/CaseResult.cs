using System.Text.Json.Serialization;
using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>One case as far as it has been measured. Only an <c>ok</c> or <c>unverified</c> one has figures.</summary>
internal sealed record CaseResult(BenchCase Case, CaseFacts Facts, CaseStatus Status)
{
    public Timing? Time { get; init; }

    public CaseEnergy? Energy { get; init; }

    /// <summary>It awaits more launches or its metering, which <c>--resume</c> supplies.</summary>
    [JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingDefault)]
    public bool IsUnfinished { get; init; }

    /// <summary>The device's state when the case ended.</summary>
    public IReadOnlyDictionary<string, string> Conditions { get; init; } = new Dictionary<string, string>();

    public IReadOnlyList<Note> Notes { get; init; } = [];

    [JsonIgnore]
    public Estimate? MegabytesPerSecond => Case.SizeBytes is { } size ? Time?.NsPerOp.Reciprocal(size * 1e3) : null;

    [JsonIgnore]
    public Estimate? MegabytesPerJoule =>
        Case.SizeBytes is { } size ? Energy?.JoulesPerOp.Reciprocal(size / 1e6) : null;

    public bool HasNote(params string[] codes) => Notes.Any(note => codes.Contains(note.Code));

    /// <summary>Costs and joules add up, so a search that is reported by its median still costs its mean.</summary>
    public Estimate MeanNsPerOp() => HasNote(Note.Median) ? TimingStatistics.MeanOfAll(Time!.Launches) : Time!.NsPerOp;
}

internal enum CaseStatus
{
    Ok,
    Unverified,
    Unavailable,
    Failed,
}

/// <summary>The catalogue's word on a case when it ran, kept so that a report depends on the saved run alone.</summary>
/// <param name="Footprint">Sizes in bytes by name.</param>
internal sealed record CaseFacts(string Family, Security Security, IReadOnlyDictionary<string, int> Footprint)
{
    /// <summary>Set for a timed TLS case.</summary>
    public TlsFacts? Tls { get; init; }
}

/// <param name="JoulesPerOp">Net of idle power.</param>
/// <param name="GrossJoulesPerOp">Idle power included; null where idle power is unknown.</param>
internal sealed record CaseEnergy(
    EnergyBasis Basis,
    string Boundary,
    Estimate JoulesPerOp,
    double? GrossJoulesPerOp,
    double NetWatts
)
{
    /// <summary>The mean time of exactly the calls that the joules come from; null unless they were measured.</summary>
    public double? MeteredNsPerOp { get; init; }

    /// <summary>Net watts on the source's other channels in the same stretch. They may nest, so they are never added up.</summary>
    public IReadOnlyDictionary<string, double> OtherChannelWatts { get; init; } = new Dictionary<string, double>();
}

internal enum EnergyBasis
{
    Measured,

    /// <summary>Power was measured on another size of the same algorithm, operation and provider.</summary>
    Shared,
    Assumed,
}
