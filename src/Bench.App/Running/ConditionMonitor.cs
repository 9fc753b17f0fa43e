using System.Runtime.InteropServices;
using Bench.Core.Catalog;
using Bench.Core.Results;
using Bench.Energy.Platform;
using Bench.Energy.Sources;
using MathNet.Numerics.Statistics;

namespace Bench.App.Running;

/// <summary>The device's state during a run: what is recorded, what is warned of, and when the battery is too low to go on.</summary>
/// <param name="source">Where it is a gauge, the charge is that of its batteries.</param>
internal sealed class ConditionMonitor(RunRecorder recorder, IEnergySource? source, double floorPercent)
{
    private const double BusyCores = 0.5;

    private readonly HashSet<string> advised = [];
    private OutOfProcessWork? outOfProcess;
    private string? emulation;

    public int DeviceCores { get; init; } = Environment.ProcessorCount;

    public Architecture Architecture { get; init; } = RuntimeInformation.ProcessArchitecture;

    /// <summary>Records the state at the start, and warns of what would distort the run.</summary>
    public void Begin()
    {
        var now = Look();
        string[] folders = [recorder.Folder.Path, AppContext.BaseDirectory];
        if (SyncedFolder.WarningFor(folders, Environment.GetEnvironmentVariable) is { } synced)
        {
            recorder.Warn(synced);
        }

        recorder.Update(run =>
            run.Conditions.Count > 0 ? run : run with { Conditions = new Dictionary<string, string>(now.Describe()) }
        );
    }

    /// <exception cref="RunStoppedException">The battery is too low to go on.</exception>
    public void StopAtChargeFloor()
    {
        if (
            DeviceBattery.Read(source) is { Discharging: true, Fraction: { } fraction }
            && fraction * 100 <= floorPercent
        )
        {
            throw new RunStoppedException(
                $"The battery is at {fraction * 100:0.#} %, and the charge floor is {floorPercent} %. "
                    + "Charge it, or lower --charge-floor."
            );
        }
    }

    /// <summary>Adds what the case's launches saw, and the device's state now unless the case has one.</summary>
    public CaseResult Describe(CaseResult result)
    {
        var conditions = new Dictionary<string, string>(
            result.Conditions.Count > 0 ? result.Conditions : Look().Describe()
        );
        var launches = result.Time!.Launches;
        var notes = result.Notes.ToList();
        var classes = launches.Select(launch => launch.CoreClass).OfType<string>().Distinct().Order().ToList();
        if (classes.Count > 0)
        {
            conditions["core class"] = string.Join(" and ", classes);
        }

        var pinned = recorder.Run.Plan.Cores;
        outOfProcess ??= new OutOfProcessWork(
            DeviceCores,
            pinned is null ? DeviceCores : ThisDevice.Cores.Select(pinned).Count
        );
        var outsideCores = outOfProcess.CoresOf(result);
        if (outsideCores is not null)
        {
            notes.Add(OutOfProcessNote(isPinned: pinned is not null));
        }

        var otherCores = Math.Max(0, launches.Select(launch => launch.OtherCores).Median() - (outsideCores ?? 0));
        if (double.IsFinite(otherCores))
        {
            conditions["other load"] = $"{otherCores:0.0} cores";
        }

        if (otherCores > BusyCores)
        {
            notes.Add(new Note(Note.OtherLoad, "other programs used over half a core meanwhile"));
        }

        if (emulation is not null)
        {
            notes.Add(new Note(Advice.Emulated, $"ran as {emulation}, so it measures the emulator"));
        }

        if (BouncyCastleIntrinsics.NoteFor(result.Case, Architecture) is { } portable)
        {
            notes.Add(portable);
        }

        return result with
        {
            Conditions = conditions,
            Notes = notes,
        };
    }

    private static Note OutOfProcessNote(bool isPinned) =>
        new(
            Note.OutOfProcess,
            "another process did much of the work (on Windows, lsass.exe does for the system's keys), so the time "
                + "includes a round trip that other cases do not pay; "
                + (isPinned ? "--cores did not pin that work" : "--cores cannot pin that work")
        );

    // Trouble may begin midway, as when battery saver comes on. Each kind is told once.
    private DeviceConditions Look()
    {
        var now = ThisDevice.Conditions(source);
        emulation = now.Emulation;
        foreach (var advice in now.Advise().Where(advice => advised.Add(advice.Code)))
        {
            recorder.Warn(new Note(advice.Code, advice.Text));
        }

        return now;
    }
}
