using Bench.Core.Primitives;

namespace Bench.App.Running.Scheduling;

/// <summary>What the scheduler drives: one worker for a run, or one of each build for a comparison.</summary>
internal interface ILauncher
{
    /// <summary>The launches that are saved; null for a case that cannot be launched, as after a wrong answer.</summary>
    int? LaunchesOf(BenchCase benchCase);

    /// <summary>Whether its launches were disturbed or disagree, so that another would help.</summary>
    bool IsUnsettled(BenchCase benchCase);

    /// <summary>Whether its figure has a note of a slow machine or of other programs, which quiet launches would lift.</summary>
    bool IsDisturbed(BenchCase benchCase);

    /// <summary>Waits until the machine looks quiet enough for the case, or the time is up.</summary>
    void AwaitQuiet(BenchCase benchCase, double maxSeconds);

    /// <summary>Times the case once and saves it. It starts a worker if none is running.</summary>
    void Launch(BenchCase benchCase);

    /// <summary>Makes the next launch start a fresh process.</summary>
    void EndWorkers();

    void EndRound();
}
