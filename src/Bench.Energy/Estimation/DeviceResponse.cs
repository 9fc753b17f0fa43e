namespace Bench.Energy.Estimation;

/// <summary>A passing part of a device's power, after a load starts or ends.</summary>
/// <param name="Share">Its size at first, as a share of the load's sustained power.</param>
/// <param name="Seconds">How long a step lasts, or the time constant of a decay.</param>
/// <param name="IsStep">Turbo, a fan and raised clocks end at once. Heat decays.</param>
internal sealed record Transient(double Share, double Seconds, bool IsStep)
{
    // A decay has ended when this share of the sustained power is left.
    private const double Tolerance = 0.01;

    // A transient's length varies with what the device did before, and the end of a decay is hard to tell from drift.
    private const double MarginShare = 0.25;
    private const double StepMarginSeconds = 2;

    private const double MinHeatSeconds = 8;

    /// <summary>A slow decay. A quick one is more likely the source's lag.</summary>
    public bool IsHeat => !IsStep && Seconds >= MinHeatSeconds;

    /// <summary>After this long it no longer matters.</summary>
    public double SettleSeconds =>
        IsStep
            ? ((1 + MarginShare) * Seconds) + StepMarginSeconds
            : (1 + MarginShare) * Seconds * Math.Log(Math.Max(1, Math.Abs(Share) / Tolerance));

    /// <param name="range">In seconds since it began.</param>
    public double MeanShare(TimeRange range) => Share * (Area(range.End) - Area(range.Start)) / range.Seconds;

    private double Area(double seconds) =>
        IsStep ? Math.Min(seconds, Seconds) : Seconds * (1 - Math.Exp(-seconds / Seconds));
}

/// <summary>How the device's power settles under a long load, and after it.</summary>
internal sealed record DeviceResponse(IReadOnlyList<Transient> UnderLoad, IReadOnlyList<Transient> AfterLoad)
{
    // A smaller or briefer burst than this does little harm.
    private const double MinBurstShare = 0.1;
    private const double MinBurstSeconds = 3;

    private static readonly TimeRange SlowRange = new(10, 30);

    /// <summary>How far above its earlier rest the device stayed for as long as it was watched after the load.</summary>
    public double LastingShare { get; init; }

    /// <summary>The device was still settling, or may have been, when there was no more time to watch it.</summary>
    public bool IsIncomplete { get; init; }

    /// <summary>How much heat and a fan add, as far as it was seen: what outlasts most tails and most turbo.</summary>
    public double SlowShare => Math.Max(-LoadExcess(SlowRange), RestExcess(SlowRange));

    public double WarmUpSeconds => SettleSeconds(UnderLoad);

    public double CoolDownSeconds => SettleSeconds(AfterLoad);

    public bool Heats => UnderLoad.Concat(AfterLoad).Any(transient => transient.IsHeat);

    /// <summary>Power stepped up under the load, and stayed up after it.</summary>
    public bool HasFan => AfterLoad.Count > 0 && UnderLoad.Any(transient => transient is { IsStep: true, Share: < 0 });

    /// <summary>Power stepped up under the load and down again, as when another program's task comes and goes.</summary>
    public bool WasInterrupted =>
        UnderLoad.Any(up =>
            up is { IsStep: true, Share: < -MinBurstShare }
            && UnderLoad.Any(down =>
                down is { IsStep: true, Share: > MinBurstShare } && down.Seconds > up.Seconds + MinBurstSeconds
            )
        );

    public bool SettlesAtOnce => UnderLoad.Count == 0 && AfterLoad.Count == 0;

    /// <summary>How far a load's power is above the sustained, so long after it started.</summary>
    public double LoadExcess(TimeRange range) => UnderLoad.Sum(transient => transient.MeanShare(range));

    /// <summary>How far power is above the true rest, so long after a long load ended.</summary>
    public double RestExcess(TimeRange range) => LastingShare + AfterLoad.Sum(transient => transient.MeanShare(range));

    private static double SettleSeconds(IReadOnlyList<Transient> transients) =>
        transients.Select(transient => transient.SettleSeconds).DefaultIfEmpty(0).Max();
}
