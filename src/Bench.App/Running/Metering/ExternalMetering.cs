using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy;
using Bench.Energy.Estimation;

namespace Bench.App.Running.Metering;

/// <summary>Reads no meter, but records the windows that <c>attach</c> will look for in a meter's recording.</summary>
/// <param name="marker">The load that marks the start and the end.</param>
/// <param name="random">Draws the markers' lengths, so that no other run has the same pattern.</param>
internal sealed class ExternalMetering(
    RunRecorder recorder,
    Timeline timeline,
    ILoad marker,
    Random random,
    Action<string> say
) : IMetering
{
    /// <summary>Long enough for a meter that gives one reading a second.</summary>
    private const double DefaultWindowSeconds = 12;
    private const int MarkersInASet = 3;

    private readonly double window = WindowOf(recorder.Run.Plan);
    private bool hasRecordedLoads;

    public ExternalMetering(RunRecorder recorder, RunContext context)
        : this(recorder, context.Timeline, new MarkerLoad(context.Timeline), Random.Shared, context.Progress.Say) { }

    public static Note NotYetAttached { get; } =
        new(Note.NoEnergy, "An outside meter recorded this run. To add its joules: cryptobench attach RUN FILE");

    public double SecondsPerMeteredCase => window + (2 * IdleSeconds(window));

    /// <summary>About how long the windows of so many cases take, with the markers.</summary>
    public static double Seconds(RunPlan plan, int cases)
    {
        var window = WindowOf(plan);
        var markerSet =
            (4 * ShortestMarker(window))
            + (((2 * MarkersInASet) - 1) * (ShortestMarker(window) + (MarkerSpread(window) / 2)));
        return (2 * markerSet) + (cases * (window + (2 * IdleSeconds(window))));
    }

    public void Begin(CancellationToken interrupted)
    {
        say(
            "The meter should be recording now. Marker loads come first and last. Leave the device alone, and stop the meter only when the run has ended."
        );
        if (recorder.Run.EnergySource is null)
        {
            recorder.Update(run =>
                run with
                {
                    Warnings = [.. run.Warnings.Where(warning => warning != NotYetAttached), NotYetAttached],
                }
            );
        }

        RecordMarkers(interrupted);
    }

    public bool Meters(BenchCase benchCase) => benchCase.Calls == CallPattern.Hot;

    public void Meter(BenchCase benchCase, ILoad load, CancellationToken interrupted)
    {
        var start = timeline.Now;
        timeline.Wait(IdleSeconds(window), interrupted);
        var span = Run(load, window, interrupted);
        timeline.Wait(IdleSeconds(window), interrupted);
        hasRecordedLoads = true;
        recorder.Add([
            new Window(WindowKind.Idle, start, span.StartSeconds),
            new Window(WindowKind.Load, span.StartSeconds, span.EndSeconds, benchCase) { Operations = span.Operations },
            new Window(WindowKind.Idle, span.EndSeconds, timeline.Now),
        ]);
    }

    public CaseResult Complete(CaseResult timed) => timed with { Notes = [.. timed.Notes, NotYetAttached] };

    public void End(CancellationToken interrupted)
    {
        if (hasRecordedLoads)
        {
            RecordMarkers(interrupted);
            say($"Stop the meter and save its recording. Then: cryptobench attach \"{recorder.Folder.Path}\" FILE");
        }
    }

    public void Dispose() { }

    private static double WindowOf(RunPlan plan) => plan.WindowSeconds ?? DefaultWindowSeconds;

    private static double IdleSeconds(double window) => Math.Max(0.8, window * 2 / 3);

    /// <summary>A meter that is fast enough for the windows is fast enough for markers a quarter as long.</summary>
    private static double ShortestMarker(double window) => Math.Max(0.25, window / 4);

    private static double MarkerSpread(double window) => Math.Max(0.6, ShortestMarker(window));

    private LoadSpan Run(ILoad load, double seconds, CancellationToken interrupted)
    {
        load.Start();

        // After an interruption a worker is killed with its load, but the marker has only us to stop it.
        try
        {
            timeline.Wait(seconds, interrupted);
        }
        catch (OperationCanceledException) when (load == marker)
        {
            load.Stop();
            throw;
        }

        return load.Stop();
    }

    /// <summary>The set is saved only when it is whole, and nothing is written meanwhile.</summary>
    private void RecordMarkers(CancellationToken interrupted)
    {
        var (shortest, windows, idleSince) = (ShortestMarker(window), new List<Window>(), timeline.Now);
        for (var done = 0; done < MarkersInASet; done++)
        {
            timeline.Wait(done == 0 ? 2 * shortest : Drawn(), interrupted);
            var span = Run(marker, Drawn(), interrupted);
            windows.Add(new Window(WindowKind.Idle, idleSince, span.StartSeconds));
            windows.Add(new Window(WindowKind.Marker, span.StartSeconds, span.EndSeconds));
            idleSince = span.EndSeconds;
        }

        timeline.Wait(2 * shortest, interrupted);
        recorder.Add([.. windows, new Window(WindowKind.Idle, idleSince, timeline.Now)]);

        double Drawn() => shortest + (random.NextDouble() * MarkerSpread(window));
    }
}
