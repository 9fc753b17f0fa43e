namespace Bench.Energy.Sources.Meters;

/// <summary>
/// One connection to a meter, in that meter's protocol. After any trouble <see cref="MeterSource"/> disposes it and
/// makes another, so no protocol has to find its place again in a broken conversation. Disposing leaves the meter idle,
/// and throws nothing.
/// </summary>
internal interface IMeter : IDisposable
{
    MeterInfo Info { get; }

    /// <exception cref="MeterException">This connection is of no more use.</exception>
    /// <exception cref="EnergySourceException">Another connection would not help.</exception>
    void Read(List<Reading> readings);
}

/// <param name="Channel">The name of its one channel.</param>
internal sealed record MeterInfo(double PollSeconds, string Channel)
{
    public IReadOnlyList<string> Warnings { get; init; } = [];
}
