namespace Bench.Energy.Estimation;

/// <summary>Turns an estimate into a measurement, or rejects it if its interval reaches zero.</summary>
internal static class MeasurementBuilder
{
    public static Measurement Build(
        NetPowerEstimate estimate,
        IReadOnlyList<MeasurementRound> rounds,
        IEnumerable<MeasurementWindow> windows,
        IReadOnlyDictionary<string, double> otherChannelWatts
    )
    {
        var refusal = estimate.Watts.Low > 0 ? null : Rejection.NotAboveZero(estimate.Watts);
        var energy = refusal is null
            ? new LoadEnergy(
                estimate.Watts,
                estimate.IdleWatts,
                rounds.Sum(round => round.LoadSeconds),
                rounds.Sum(round => round.Load.Operations),
                estimate.Signal.Kind
            )
            {
                OtherChannelWatts = otherChannelWatts,
            }
            : null;
        return new Measurement(
            energy,
            refusal,
            [
                .. windows.Select(window =>
                    window is { Kind: MeasurementWindowKind.Load, Refusal: null }
                        ? window with
                        {
                            Watts = energy?.GrossWatts,
                            Refusal = refusal?.Reason,
                        }
                        : window
                ),
            ]
        );
    }
}
