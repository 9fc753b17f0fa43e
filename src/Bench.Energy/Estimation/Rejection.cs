using static System.FormattableString;

namespace Bench.Energy.Estimation;

/// <summary>Why readings are no measurement.</summary>
/// <param name="Code">A stable word for scripts and tests.</param>
/// <param name="Reason">A clause, with the cure where there is one: "the charger is plugged in".</param>
/// <param name="IsTransient">Whether a second try can end differently.</param>
internal sealed record Rejection(string Code, string Reason, bool IsTransient)
{
    public string Sentence => $"{char.ToUpperInvariant(Reason[0])}{Reason[1..]}.";

    public static Rejection Silent { get; } = new("silent", "the source gave no readings", IsTransient: false);

    public static Rejection AlwaysZero { get; } =
        new("always-zero", "the channel is always zero; choose another channel or source", IsTransient: false);

    public static Rejection GaugeRose { get; } =
        new("rising", "the battery's charge rose while it should have been discharging", IsTransient: true);

    public static Rejection CounterReset { get; } =
        new("reset", "the energy counter was reset or ran backwards", IsTransient: true);

    public static Rejection IgnoresLoad { get; } =
        new(
            "ignores-load",
            "its readings did not rise while a core was busy, so it does not see the processor; "
                + "choose another channel or source",
            IsTransient: false
        );

    public static Rejection NoWork { get; } = new("no-work", "the load completed no operation", IsTransient: false);

    public static Rejection TooFewReadings { get; } =
        new(
            "too-short",
            "the source gave too few new values in an idle window once it had settled; use a longer window",
            IsTransient: false
        );

    public static Rejection Fault(string clause) => new("fault", clause, IsTransient: true);

    public static Rejection Gap(double seconds) =>
        new(
            "gap",
            Invariant($"there was no reading for {seconds:0.#} s: the device slept or the source stalled"),
            IsTransient: true
        );

    public static Rejection Frozen(bool isGauge, double seconds) =>
        new(
            "frozen",
            isGauge
                ? Invariant($"the battery gauge is frozen: it did not move for {seconds:0} s (a full battery ")
                    + "can stand still for minutes; let it drain a little)"
                : Invariant($"the source is frozen: its reading did not move for {seconds:0} s"),
            IsTransient: false
        );

    public static Rejection Jump(double joules) =>
        new(
            "jump",
            Invariant($"the battery's level jumped by {joules:0} J, as when its gauge recalibrates"),
            IsTransient: true
        );

    public static Rejection Implausible(double watts) =>
        new(
            "implausible",
            Invariant($"the source showed an implausible {watts:0.####} W; check its units and wiring"),
            IsTransient: true
        );

    public static Rejection Disagreement(double rateWatts, double capacityWatts) =>
        new(
            "disagreement",
            Invariant($"the battery's rate ({rateWatts:0.##} W) and the fall of its capacity ")
                + Invariant($"({capacityWatts:0.##} W) disagree"),
            IsTransient: true
        );

    public static Rejection IdleMoved(double before, double after) =>
        new(
            "idle-moved",
            Invariant($"idle power went from {before:0.##} W to {after:0.##} W across the load; ")
                + "close other programs and leave the screen as it is",
            IsTransient: true
        );

    public static Rejection NotAboveZero(ConfidenceInterval watts) =>
        new(
            "zero",
            Invariant($"net power ({watts.Value:0.###} ± {watts.HalfWidth:0.###} W) cannot be told from ")
                + "zero; use a longer window or a quieter device",
            IsTransient: false
        );

    public static Rejection TooSlow(double neededSeconds, double allowedSeconds) =>
        new(
            "too-short",
            Invariant($"this source needs at least {neededSeconds:0} s for a measurement, ")
                + Invariant($"and {allowedSeconds:0} s are allowed; use a longer window, or none"),
            IsTransient: false
        );

    public override string ToString() => Reason;
}
