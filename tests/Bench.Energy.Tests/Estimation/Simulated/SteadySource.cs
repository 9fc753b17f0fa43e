using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Estimation.Simulated;

/// <summary>A buffered meter that costs next to nothing to read, and always shows 4 W.</summary>
internal sealed class SteadySource(Timeline timeline, double hertz) : IEnergySource
{
    private long delivered = (long)(timeline.Now * hertz);

    public SourceInfo Info { get; } = new("steady", [new Channel("input", Boundary.External)], PollSeconds: 0.1);

    public void Read(List<Reading> readings)
    {
        for (var due = (long)(timeline.Now * hertz); delivered < due; delivered++)
        {
            readings.Add(new Reading(delivered / hertz, 0, null, 4));
        }
    }

    public void Dispose() { }
}
