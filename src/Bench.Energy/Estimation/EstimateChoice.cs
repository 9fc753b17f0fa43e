namespace Bench.Energy.Estimation;

/// <summary>How to choose among the estimates that a source's signals give of one load.</summary>
/// <param name="PrefersPlateau">
/// The settled part of a load is its sustained power, where the meter ran the load itself and knows the source well.
/// Otherwise the energy from rest to rest comes first, since it assumes least.
/// </param>
/// <param name="IsSteady">False where the load's power is expected to vary, so that only all of it will do.</param>
internal sealed record EstimateChoice(double Precision, bool PrefersPlateau, bool IsSteady = true)
{
    // A later estimate must be this much narrower to be preferred.
    private const double NarrowerShare = 0.75;

    /// <summary>The first in order of preference, unless it is too wide and another is much narrower and agrees.</summary>
    public NetPowerEstimate? Among(IEnumerable<NetPowerEstimate> estimates, SourceBehaviour behaviour)
    {
        NetPowerEstimate? best = null;
        foreach (var next in InOrder(estimates.Where(estimate => IsSteady || !estimate.IsPlateau), behaviour))
        {
            if (best is null || Improves(next, best, behaviour))
            {
                best = next;
            }

            if (best.IndependentHalfWidth <= best.Watts.Value * Precision / 2)
            {
                break;
            }
        }

        return best;
    }

    // A gauge's level can check the scale of its rate, but nothing can check the level for sag.
    private IEnumerable<NetPowerEstimate> InOrder(IEnumerable<NetPowerEstimate> estimates, SourceBehaviour behaviour) =>
        PrefersPlateau
            ? estimates
                .OrderBy(estimate => behaviour.IsGauge && estimate.Signal.IsCounter)
                .ThenBy(estimate => !estimate.IsPlateau)
            : estimates;

    private bool Improves(NetPowerEstimate next, NetPowerEstimate best, SourceBehaviour behaviour)
    {
        var leavesRate = PrefersPlateau && behaviour.IsGauge && next.Signal.IsCounter && !best.Signal.IsCounter;
        var share = leavesRate ? NarrowerShare * NarrowerShare : NarrowerShare;
        return next.IndependentHalfWidth < share * best.IndependentHalfWidth && next.AgreesWith(best);
    }
}
