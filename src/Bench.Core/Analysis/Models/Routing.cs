namespace Bench.Core.Analysis.Models;

/// <summary>
/// A secure route discovery: each of the nodes on a path receives, verifies, signs and forwards one message, while all
/// stay awake.
/// </summary>
internal sealed record Routing(int Nodes, double MessageBytes, double BitsPerSecond)
{
    public double Seconds(double signAndVerifySeconds) =>
        Nodes * (signAndVerifySeconds + (8 * MessageBytes / BitsPerSecond));

    /// <summary>What one node spends.</summary>
    /// <param name="baseWatts">The device awake with its radio idle.</param>
    public RoutingCost Cost(double signAndVerifySeconds, double signAndVerifyJoules, Radio radio, double baseWatts)
    {
        var seconds = Seconds(signAndVerifySeconds);
        return new RoutingCost(
            seconds,
            signAndVerifyJoules,
            radio.Joules(new Traffic(MessageBytes, MessageBytes)),
            baseWatts * seconds
        );
    }
}

internal sealed record RoutingCost(double Seconds, double ComputingJoules, double SendingJoules, double WaitingJoules)
{
    public double Joules => ComputingJoules + SendingJoules + WaitingJoules;
}
