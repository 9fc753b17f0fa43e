using Bench.App.Output;
using Bench.Core.Results;
using Bench.Energy.Estimation;

namespace Bench.App.Running.Metering;

/// <summary>What the user is told about a source and a metered run before it starts.</summary>
internal static class MeteringAnnouncement
{
    public static string Of(
        SourceRecord source,
        SourceBehaviour behaviour,
        MeterPlan round,
        int meteredCases,
        double timingSeconds
    )
    {
        var seconds = timingSeconds + (meteredCases * round.TotalSeconds);
        var joules =
            (behaviour.IdleWatts * seconds)
            + ((behaviour.LoadWatts ?? behaviour.IdleWatts) * (timingSeconds + (meteredCases * round.BusySeconds)));
        var share = source.FullChargeJoules is { } full ? $", {ShareOfBattery(joules, full)}" : "";
        return $"{Describe(source)}{Describe(behaviour.Device)} Metering {meteredCases} of the cases, each for {Quantity.Duration(round.TotalSeconds)} to about ±{round.ExpectedError * 100:0.#} %. "
            + $"The run will draw about {Quantity.Energy(joules)} at that boundary{share}.";
    }

    /// <summary>A warning where the window is too short for the device to be watched; otherwise null.</summary>
    public static string? Unwatched(MeterGoal goal) =>
        DeviceObserver.LimitSeconds(goal) is null
            ? $"With a --window under {DeviceObserver.MinWindowSeconds} s the device is not watched for heat, a fan or turbo, "
                + "so the joules are those of a short burst. Leave --window out to measure sustained power."
            : null;

    public static string ShareOfBattery(double joules, double fullJoules) =>
        $"{Math.Ceiling(joules / fullJoules * 100)} % of a full battery";

    public static string Describe(SourceRecord source)
    {
        string?[] traits =
        [
            source.StepJoules is > 0 and { } step ? $"steps of {Quantity.Energy(step)}" : null,
            source.PeriodSeconds is { } period ? $"a new value every {Quantity.Time(period * 1e9)}" : null,
            source.LagSeconds is > 0 and { } lag ? $"a lag of {Quantity.Time(lag * 1e9)}" : null,
        ];
        return $"Energy from {source.Name}, channel {source.Channel} (boundary: {source.Boundary}): {string.Join(", ", traits.OfType<string>())}.";
    }

    private static string Describe(DeviceResponse? device) =>
        device is { SettlesAtOnce: false }
            ? $" The device's power settles in {Quantity.Duration(device.WarmUpSeconds)} under a load, "
                + $"and in {Quantity.Duration(device.CoolDownSeconds)} after it."
            : "";
}
