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
            + ((behaviour.LoadWatts ?? behaviour.IdleWatts) * (timingSeconds + (meteredCases * round.LoadSeconds)));
        var share = source.FullChargeJoules is { } full
            ? $", {Math.Ceiling(joules / full * 100)} % of a full battery"
            : "";
        return $"{Describe(source)} Metering {meteredCases} of the cases, each for {Quantity.Duration(round.TotalSeconds)} to about ±{round.ExpectedError * 100:0.#} %. "
            + $"The run will draw about {Quantity.Energy(joules)} at that boundary{share}.";
    }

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
}
