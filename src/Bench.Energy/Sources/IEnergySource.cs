namespace Bench.Energy.Sources;

/// <summary>A sensor or a meter. It reports what it sees; the estimator judges it.</summary>
internal interface IEnergySource : IDisposable
{
    SourceInfo Info { get; }

    /// <summary>
    /// Adds what there is to read now, in time order: one reading a channel, a buffered meter's batch, or nothing.
    /// Returns within a few seconds whatever the device does. Trouble that may pass is a reading with a fault.
    /// </summary>
    /// <exception cref="EnergySourceException">The source has stopped for good.</exception>
    void Read(List<Reading> readings);
}

/// <param name="Name">As the user types it: <c>battery</c>, <c>scpi</c>.</param>
/// <param name="Channels">The first gives the figures; the others are recorded beside it.</param>
/// <param name="PollSeconds">How often <see cref="IEnergySource.Read"/> is worth calling.</param>
internal sealed record SourceInfo(string Name, IReadOnlyList<Channel> Channels, double PollSeconds)
{
    /// <summary>
    /// A battery gauge: its counter is the capacity used, and its rate is a separate, smoothed figure.
    /// </summary>
    public bool IsGauge { get; init; }

    /// <summary>What a reader of the figures must know, a sentence each.</summary>
    public IReadOnlyList<string> Warnings { get; init; } = [];
}

/// <param name="Boundary">What the joules include: a constant of <see cref="Sources.Boundary"/>.</param>
internal sealed record Channel(string Name, string Boundary);
