using Bench.App.Running.Workers;
using Bench.Core.Results;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Running;

/// <summary>The device's state during a run: what is recorded, what is warned of, and when the battery is too low to go on.</summary>
/// <param name="source">Where it is a gauge, the charge is that of its batteries.</param>
internal sealed class ConditionMonitor(RunRecorder recorder, IEnergySource? source, double floorPercent)
{
    private const double BusyCores = 0.5;

    private readonly HashSet<string> advised = [];

    /// <summary>Records the state at the start, and warns of what would spoil the run.</summary>
    public void Begin()
    {
        var now = Look();
        recorder.Update(run =>
            run.Conditions.Count > 0 ? run : run with { Conditions = new Dictionary<string, string>(now.Describe()) }
        );
    }

    /// <returns>What to tell the user, or null while the run may go on.</returns>
    public string? FloorReached() =>
        DeviceBattery.Read(source) is { Discharging: true, Fraction: { } fraction } && fraction * 100 <= floorPercent
            ? $"The battery is at {fraction * 100:0.#} %, and the charge floor is {floorPercent} %. Charge it, or lower --charge-floor."
            : null;

    public CaseResult Describe(CaseResult result, IReadOnlyList<LaunchResult> launches)
    {
        var now = Look();
        var conditions = new Dictionary<string, string>(now.Describe());
        var notes = result.Notes.ToList();
        if (
            launches.Select(launch => launch.CoreClass).OfType<string>().Distinct().Order().ToList() is
            { Count: > 0 } classes
        )
        {
            conditions["core class"] = string.Join(" and ", classes);
        }

        if (launches.Average(launch => launch.OtherCores) is { } otherCores)
        {
            conditions["other load"] = $"{otherCores:0.0} cores";
            if (otherCores > BusyCores)
            {
                notes.Add(new Note(Note.OtherLoad, "other programs used over half a core meanwhile"));
            }
        }

        if (now.Emulation is not null)
        {
            notes.Add(new Note(Advice.Emulated, $"ran as {now.Emulation}, so it measures the emulator"));
        }

        return result with
        {
            Conditions = conditions,
            Notes = notes,
        };
    }

    // Trouble may begin midway, as when battery saver comes on. Each kind is told once.
    private DeviceConditions Look()
    {
        var now = ThisDevice.Conditions(source);
        foreach (var advice in now.Advise().Where(advice => advised.Add(advice.Code)))
        {
            recorder.Warn(new Note(advice.Code, advice.Text));
        }

        return now;
    }
}
