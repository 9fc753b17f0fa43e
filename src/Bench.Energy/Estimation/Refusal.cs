using static System.FormattableString;

namespace Bench.Energy.Estimation;

/// <summary>Why readings are no measurement.</summary>
/// <param name="Code">A stable word for scripts and tests.</param>
/// <param name="Reason">A clause, with the cure where there is one: "the charger is plugged in".</param>
/// <param name="MayPass">Whether a second try can end differently.</param>
internal sealed record Refusal(string Code, string Reason, bool MayPass)
{
    public string Sentence => $"{char.ToUpperInvariant(Reason[0])}{Reason[1..]}.";

    public static Refusal Silent { get; } = new("silent", "the source gave no readings", MayPass: false);

    public static Refusal AlwaysZero { get; } =
        new("always-zero", "the channel is always zero; choose another channel or source", MayPass: false);

    public static Refusal GaugeRose { get; } =
        new("rising", "the battery's charge rose while it should have been discharging", MayPass: true);

    public static Refusal CounterReset { get; } =
        new("reset", "the energy counter was reset or ran backwards", MayPass: true);

    public static Refusal NoWork { get; } = new("no-work", "the load completed no operation", MayPass: false);

    public static Refusal TooFewReadings { get; } =
        new(
            "too-short",
            "the source gave too few new values in an idle stretch once it had settled; use a longer window",
            MayPass: false
        );

    public static Refusal Fault(string clause) => new("fault", clause, MayPass: true);

    public static Refusal Gap(double seconds) =>
        new(
            "gap",
            Invariant($"there was no reading for {seconds:0.#} s: the device slept or the source stalled"),
            MayPass: true
        );

    public static Refusal Frozen(bool isGauge, double seconds) =>
        new(
            "frozen",
            isGauge
                ? Invariant(
                    $"the battery gauge is frozen: it did not move for {seconds:0} s (a full battery can stand still for minutes; let it drain a little)"
                )
                : Invariant($"the source is frozen: its reading did not move for {seconds:0} s"),
            MayPass: false
        );

    public static Refusal Implausible(double watts) =>
        new(
            "implausible",
            Invariant($"the source showed an implausible {watts:0.####} W; check its units and wiring"),
            MayPass: true
        );

    public static Refusal Disagreement(double rateWatts, double capacityWatts) =>
        new(
            "disagreement",
            Invariant(
                $"the battery's rate ({rateWatts:0.##} W) and the fall of its capacity ({capacityWatts:0.##} W) disagree"
            ),
            MayPass: true
        );

    public static Refusal IdleMoved(double before, double after) =>
        new(
            "idle-moved",
            Invariant(
                $"idle power went from {before:0.##} W to {after:0.##} W across the load; close other programs and leave the screen as it is"
            ),
            MayPass: true
        );

    public static Refusal NotAboveZero(Bounded watts) =>
        new(
            "zero",
            Invariant(
                $"net power ({watts.Value:0.###} ± {watts.HalfWidth:0.###} W) cannot be told from zero; use a longer window or a quieter device"
            ),
            MayPass: false
        );

    public static Refusal TooSlow(double neededSeconds, double allowedSeconds) =>
        new(
            "too-short",
            Invariant(
                $"this source needs at least {neededSeconds:0} s for a measurement, and {allowedSeconds:0} s are allowed; use a longer window, or none"
            ),
            MayPass: false
        );

    public override string ToString() => Reason;
}
