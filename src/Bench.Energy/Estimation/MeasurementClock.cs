namespace Bench.Energy.Estimation;

/// <summary>Lets time pass during one call of the meter, reporting progress and breaking off at a fault.</summary>
internal sealed class MeasurementClock(Sampler sampler, Action<MeterProgress>? progress, CancellationToken cancellation)
{
    // How long a source gets to deliver a batch, or to recover from a fault.
    private const double TimeoutSeconds = 4;

    private const double ProgressSeconds = 1;
    private const double MinWaitSeconds = 1e-3;
    private const double MinRecheckSeconds = 0.05;

    // A window's readings have arrived once the latest is within this many reading intervals of its end.
    private const double ArrivalReadings = 1.5;

    private readonly double started = sampler.Timeline.Now;
    private double cleanSince = sampler.Timeline.Now;

    public Sampler Sampler => sampler;

    public double Now => sampler.Timeline.Now;

    public double Elapsed => Now - started;

    /// <summary>Whether a fault has been reported since the last <see cref="Recover"/>.</summary>
    public bool HasFault => sampler.LastFaultSeconds >= cleanSince;

    public Sample[] SamplesSince(double start) => sampler.Within(new TimeRange(start, Now));

    /// <returns>False when a fault cut the wait short.</returns>
    public bool WaitUntil(double end, MeasurementWindowKind phase)
    {
        while (end - Now > MinWaitSeconds && !HasFault)
        {
            progress?.Invoke(new MeterProgress(phase, Elapsed));
            sampler.Wait(Math.Min(ProgressSeconds, end - Now), cancellation);
        }

        return !HasFault;
    }

    /// <summary>Runs a load for as long as <paramref name="meanwhile"/> takes, and stops it whatever happens.</summary>
    public LoadSpan Run(ILoad load, Action<double> meanwhile)
    {
        LoadSpan span;
        load.Start();
        try
        {
            meanwhile(Now);
        }
        finally
        {
            span = load.Stop();
        }

        return span;
    }

    /// <summary>
    /// Ends a window now, and waits until its readings have arrived: a buffered meter delivers them late.
    /// </summary>
    public TimeRange CloseWindow(double start, double readingSeconds)
    {
        var end = Now;
        Await(latest => latest.Seconds >= end - (ArrivalReadings * readingSeconds));
        return new TimeRange(start, end);
    }

    /// <summary>Waits briefly for a sound reading, and forgets the faults before it.</summary>
    public bool Recover()
    {
        var since = Now;
        var recovered = Await(latest => latest.Fault is null && latest.Seconds > since);
        cleanSince = recovered ? Now : cleanSince;
        return recovered;
    }

    private bool Await(Func<Sample, bool> wanted)
    {
        var end = Now + TimeoutSeconds + (2 * sampler.Info.PollSeconds);
        while (sampler.Latest is not { } latest || !wanted(latest))
        {
            if (Now >= end)
            {
                return false;
            }

            sampler.Wait(Math.Max(sampler.Info.PollSeconds, MinRecheckSeconds), cancellation);
        }

        return true;
    }
}
