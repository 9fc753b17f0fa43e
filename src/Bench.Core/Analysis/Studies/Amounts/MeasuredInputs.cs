using System.Collections.Concurrent;
using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Studies.Amounts;

/// <summary>One measured figure with its noise. Two inputs are the same measurement only if they are one object.</summary>
internal sealed class MeasuredInput(SourcedEstimate figure, Func<Noise> noise, bool isDisturbed)
{
    private readonly Lazy<Noise> lazyNoise = new(noise);

    public SourcedEstimate Figure => figure;

    public Noise Noise => lazyNoise.Value;

    public bool IsDisturbed => isDisturbed;
}

/// <summary>A run's seconds, joules and watts, by a paper's own statistic. Assumed energy is no evidence.</summary>
internal sealed class MeasuredInputs
{
    private readonly TimeStatistic statistic;
    private readonly Dictionary<BenchCase, CaseResult> timed;
    private readonly ILookup<PowerGroup, CaseResult> metered;
    private readonly ConcurrentDictionary<(BenchCase, string), MeasuredInput?> known = [];

    public MeasuredInputs(SavedRun run, TimeStatistic statistic)
    {
        (Run, this.statistic) = (run, statistic);
        timed = run.Results.Where(result => result.Time is not null).ToDictionary(result => result.Case);
        metered = timed
            .Values.Where(result => result.Energy is { Basis: EnergyBasis.Measured, NetWatts: > 0 })
            .ToLookup(result => PowerGroup.Of(result.Case));
        AtLowCharge =
            Step(GuidedStep.LowBattery)?.Results is { } again && StartingCharge.GetObjection(run) is null
                ? new MeasuredInputs(run with { Results = again, Steps = null }, statistic)
                : null;
    }

    public SavedRun Run { get; }

    public MeasuredInputs? AtLowCharge { get; }

    /// <summary>Scales the error of every time, to ask what fewer or more launches would decide.</summary>
    public double TimeNoiseFactor { get; init; } = 1;

    public CaseResult? Result(BenchCase benchCase) => timed.GetValueOrDefault(benchCase);

    /// <summary>Null unless it was done.</summary>
    public StepRecord? Step(GuidedStep step) =>
        Run.Steps?.FirstOrDefault(record => record.Id == step.Id && record.IsDone);

    public MeasuredInput? Seconds(BenchCase benchCase) => Input(benchCase, nameof(Seconds), Seconds);

    public MeasuredInput? Joules(BenchCase benchCase) => Input(benchCase, nameof(Joules), Joules);

    public MeasuredInput? Watts(BenchCase benchCase) => Input(benchCase, nameof(Watts), Watts);

    /// <summary>The power of its <see cref="PowerGroup"/>, if the group's metered cases agree on one.</summary>
    public MeasuredInput? GroupWatts(BenchCase benchCase) => Input(benchCase, nameof(GroupWatts), GroupWatts);

    private static Provenance ProvenanceOf(CaseResult result) =>
        result.Status == CaseStatus.Unverified ? Provenance.Unverified : Provenance.None;

    private static bool IsDisturbed(CaseResult result) => result.HasNote(Note.Disturbed, Note.OtherLoad, Note.Trend);

    private static MeasuredInput? Joules(CaseResult result)
    {
        if (result.Energy is not { Basis: not EnergyBasis.Assumed } energy)
        {
            return null;
        }

        var sharing = energy.Basis == EnergyBasis.Shared ? Provenance.Shared : Provenance.None;
        return new MeasuredInput(
            new SourcedEstimate(energy.JoulesPerOp, ProvenanceOf(result) | sharing),
            () => NoiseModel.OfEnergy(result.Time!, energy.JoulesPerOp),
            IsDisturbed(result)
        );
    }

    // A process that is slower than another draws the same, so only other programs' load counts against watts.
    private static MeasuredInput? Watts(CaseResult result)
    {
        if (Joules(result)?.Figure is not { Value: > 0 } joules)
        {
            return null;
        }

        var watts = joules.Estimate.Times(result.Energy!.NetWatts / joules.Value);
        return new MeasuredInput(
            joules with
            {
                Estimate = watts,
            },
            () => NoiseModel.OfInterval(watts),
            result.HasNote(Note.OtherLoad)
        );
    }

    private MeasuredInput? Input(BenchCase benchCase, string kind, Func<CaseResult, MeasuredInput?> read) =>
        Result(benchCase) is { } result ? known.GetOrAdd((benchCase, kind), _ => read(result)) : null;

    private MeasuredInput Seconds(CaseResult result)
    {
        var seconds = PaperStatistics.Nanoseconds(result, statistic).Times(1e-9);
        return new MeasuredInput(new SourcedEstimate(seconds, ProvenanceOf(result)), ScaledNoise, IsDisturbed(result));

        Noise ScaledNoise()
        {
            var noise = NoiseModel.OfTime(result.Time!, seconds, ComparedAcross.Cases);
            return noise with { StandardError = noise.StandardError * TimeNoiseFactor };
        }
    }

    private MeasuredInput? GroupWatts(CaseResult result)
    {
        var members = metered[PowerGroup.Of(result.Case)].Where(member => !member.HasNote(Note.OtherLoad)).ToList();
        if (members.Count < PowerGroup.MinMetered)
        {
            return null;
        }

        var spread = members.Max(member => member.Energy!.NetWatts) / members.Min(member => member.Energy!.NetWatts);
        if (spread > PowerGroup.MaxSpread)
        {
            return null;
        }

        // This case's own power may lie as far from the mean as the metered ones lie apart.
        var watts = Estimate
            .Exact(members.Average(member => member.Energy!.NetWatts))
            .Widened(members.Average(member => member.Energy!.JoulesPerOp.RelativeError));
        return new MeasuredInput(
            new SourcedEstimate(watts with { Low = watts.Low / spread, High = watts.High * spread }, Provenance.Shared),
            () => NoiseModel.OfInterval(watts) with { Allowance = Math.Log(spread) },
            isDisturbed: false
        );
    }
}
