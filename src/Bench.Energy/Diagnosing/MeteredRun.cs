using Bench.Energy.Estimation;
using Iteration = BenchmarkDotNet.Reports.Measurement;

namespace Bench.Energy.Diagnosing;

/// <summary>The metering of one benchmark. A source that fails costs it its joules, never its times.</summary>
internal sealed class MeteredRun : IDisposable
{
    private PackageMeter? named;
    private Func<LoadSpan, Measurement>? leadOut;
    private double startSeconds;
    private (DateTimeOffset Start, DateTimeOffset End) window;
    private (LoadEnergy Energy, Sources.SourceInfo Source)? metered;
    private string reason = "The benchmark did not finish its measured iterations.";

    /// <summary>Returns after the first idle window, when the iterations may start.</summary>
    public MeteredRun(string? source) =>
        Guarded(() =>
        {
            named = PackageMeter.Open(source);
            leadOut = named.Meter.BeginExternalLoad(new MeterGoal());
            (startSeconds, window.Start) = (named.Timeline.Now, named.Timeline.UtcNow);
        });

    /// <summary>To be called as the iterations end; returns after the second idle window.</summary>
    public void End() =>
        Guarded(() =>
        {
            if (named is not null && leadOut is not null)
            {
                // The operations are counted afterwards, from the iterations.
                window.End = named.Timeline.UtcNow;
                var measurement = leadOut(new LoadSpan(startSeconds, named.Timeline.Now, Operations: 1));
                metered = (measurement.Energy ?? throw PackageMeter.Failure(measurement.Rejection!), named.Info);
            }
        });

    public BenchmarkEnergy Result(IEnumerable<Iteration> iterations) =>
        metered is var (energy, source)
            ? BenchmarkEnergy.OfIterations(energy, source, iterations) with
            {
                Stretch = window,
            }
            : new BenchmarkEnergy(null, reason);

    public void Dispose()
    {
        named?.Dispose();
        named = null;
    }

    private void Guarded(Action step)
    {
        try
        {
            step();
        }
        catch (EnergySourceException error)
        {
            reason = error.Message;
            Dispose();
        }
    }
}
