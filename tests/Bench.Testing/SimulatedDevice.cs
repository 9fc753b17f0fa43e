using System.Diagnostics;
using Xunit;

namespace Bench.Testing;

/// <summary>
/// A device, in real time, whose power is a drifting idle level plus so many watts for each core that the watched
/// processes really keep busy, plus its <see cref="DeviceEffects"/>. Timestamps are <see cref="Stopwatch"/>'s.
/// Creating one skips the test anywhere but on Linux and Windows.
/// </summary>
public sealed class SimulatedDevice : IDisposable
{
    private const double TickSeconds = 0.02;

    // Processor time is counted in ticks of the kernel, so the governor looks at several steps together.
    private const double GovernorSeconds = 0.1;
    private const double BusyCores = 0.4;

    private readonly List<long> timestamps = [];
    private readonly List<double> cpuSeconds = [];
    private readonly List<double> effectJoules = [0];
    private readonly List<Repeater> repeaters = [];
    private readonly double idleWatts;
    private readonly double wattsPerCore;
    private readonly double driftWattsPerMinute;
    private readonly DevicePhysics physics;
    private (long Timestamp, double CpuSeconds, double Watts) lastStep;
    private Func<double>? clock;
    private double cpuOffset;

    public SimulatedDevice(
        double idleWatts = 4,
        double wattsPerCore = 6,
        double driftWattsPerMinute = 0,
        DeviceEffects? effects = null
    )
    {
        Assert.SkipUnless(
            OperatingSystem.IsLinux() || OperatingSystem.IsWindows(),
            "Reads the processor time of other processes, as Linux and Windows give it."
        );
        (this.idleWatts, this.wattsPerCore, this.driftWattsPerMinute) = (idleWatts, wattsPerCore, driftWattsPerMinute);
        effects ??= new DeviceEffects();
        (physics, SustainedWattsPerCore) = (new DevicePhysics(effects), effects.SustainedWatts(wattsPerCore));
        lastStep = (Started, 0, 0);
        timestamps.Add(Started);
        cpuSeconds.Add(0);
        Every(TickSeconds, _ => Sample());
    }

    /// <summary>What a busy core adds in the long run.</summary>
    public double SustainedWattsPerCore { get; }

    public long Started { get; } = Stopwatch.GetTimestamp();

    /// <summary>The true energy used since the device was created.</summary>
    public double Joules => JoulesAt(Stopwatch.GetTimestamp());

    /// <summary>The true power, as the mean of the last tenth of a second.</summary>
    public double Watts => MeanWatts(Stopwatch.GetTimestamp(), 0.1);

    /// <summary>From now on, power follows this process and its descendants instead of any watched before.</summary>
    /// <param name="includeParent">
    /// False leaves out the process's own time, as when a test watches the programs that it starts.
    /// </param>
    public void Watch(int processId, bool includeParent = true)
    {
        lock (timestamps)
        {
            Sample();
            clock = OperatingSystem.IsWindows()
                ? new WindowsProcessTreeClock(processId, includeParent).Seconds
                : new ProcessTreeClock(processId, includeParent).Seconds;
            cpuOffset = cpuSeconds[^1] - clock();
        }
    }

    public double JoulesAt(long timestamp)
    {
        var seconds = (timestamp - Started) / (double)Stopwatch.Frequency;
        return (idleWatts * seconds)
            + (driftWattsPerMinute / 60 * seconds * seconds / 2)
            + (wattsPerCore * CpuSecondsAt(timestamp))
            + ValueAt(effectJoules, timestamp);
    }

    public double JoulesBetween(long from, long to) => JoulesAt(to) - JoulesAt(from);

    /// <summary>The energy that the work demanded, without the effects.</summary>
    public double NetJoulesBetween(long from, long to) => wattsPerCore * (CpuSecondsAt(to) - CpuSecondsAt(from));

    /// <summary>
    /// The true mean power over the <paramref name="seconds"/> that end at a timestamp, which must not lie in the
    /// future.
    /// </summary>
    public double MeanWatts(long until, double seconds) => JoulesBetween(until - Ticks(seconds), until) / seconds;

    /// <summary>
    /// Keeps <paramref name="folder"/> looking like one supply of <c>/sys/class/power_supply</c>, for
    /// <c>battery:DIR</c>.
    /// </summary>
    public SimulatedBattery PublishBattery(string folder, BatteryGauge gauge)
    {
        var battery = new SimulatedBattery(this, folder, gauge);
        Every(gauge.PeriodSeconds, battery.Renew);
        return battery;
    }

    /// <summary>
    /// Keeps <paramref name="folder"/> looking like Snapdragon's hwmon device, with means in 10 mW steps, for
    /// <c>hwmon:DIR</c>.
    /// </summary>
    public void PublishRails(string folder, double periodSeconds = 1)
    {
        SysfsFile.Write(folder, "name", "qcom_pld_power");
        SysfsFile.Write(folder, "power1_label", "SYS");
        SysfsFile.Write(folder, "power2_label", "CPU_CLUSTER_0");
        Every(periodSeconds, now =>
        {
            SysfsFile.Write(folder, "power1_average", (long)Math.Round(MeanWatts(now, periodSeconds) * 100) * 10_000);
            SysfsFile.Write(
                folder,
                "power2_average",
                (long)Math.Round((0.1 + (NetJoulesBetween(now - Ticks(periodSeconds), now) / periodSeconds)) * 100)
                    * 10_000
            );
        });
    }

    /// <summary>
    /// Keeps <paramref name="folder"/> looking like <c>/sys/class/powercap</c> with one package zone, for
    /// <c>rapl:DIR</c>.
    /// </summary>
    public void PublishPowercap(string folder, double periodSeconds = 1, long rangeMicrojoules = 262_143_999_938)
    {
        var zone = Path.Combine(folder, OperatingSystem.IsWindows() ? "intel-rapl-0" : "intel-rapl:0");
        SysfsFile.Write(zone, "name", "package-0");
        SysfsFile.Write(zone, "max_energy_range_uj", rangeMicrojoules);
        Every(periodSeconds, now => SysfsFile.Write(zone, "energy_uj", (long)(JoulesAt(now) * 1e6) % rangeMicrojoules));
    }

    /// <summary>
    /// Stops publishing; do this before the folders are deleted. The truth about the past stays readable.
    /// </summary>
    public void Dispose() => repeaters.ForEach(repeater => repeater.Dispose());

    private static long Ticks(double seconds) => (long)(seconds * Stopwatch.Frequency);

    private static double Seconds(long ticks) => ticks / (double)Stopwatch.Frequency;

    private void Every(double seconds, Action<long> action) => repeaters.Add(new Repeater(Ticks(seconds), action));

    private void Sample()
    {
        lock (timestamps)
        {
            cpuSeconds.Add(clock is null ? cpuSeconds[^1] : cpuOffset + clock());
            timestamps.Add(Math.Max(Stopwatch.GetTimestamp(), timestamps[^1] + 1));
            effectJoules.Add(effectJoules[^1] + (lastStep.Watts * Seconds(timestamps[^1] - timestamps[^2])));
            if (Seconds(timestamps[^1] - lastStep.Timestamp) is >= GovernorSeconds and var seconds)
            {
                var cores = (cpuSeconds[^1] - lastStep.CpuSeconds) / seconds;
                var watts = physics.Step(seconds, wattsPerCore * cores, cores > BusyCores);
                lastStep = (timestamps[^1], cpuSeconds[^1], watts);
            }
        }
    }

    private double CpuSecondsAt(long timestamp) => ValueAt(cpuSeconds, timestamp);

    private double ValueAt(List<double> values, long timestamp)
    {
        lock (timestamps)
        {
            if (timestamp > timestamps[^1])
            {
                Sample();
            }

            var found = timestamps.BinarySearch(timestamp);
            var after = found >= 0 ? found : ~found;
            if (after == 0 || after == timestamps.Count)
            {
                return after == 0 ? 0 : values[^1];
            }

            var share = (timestamp - timestamps[after - 1]) / (double)(timestamps[after] - timestamps[after - 1]);
            return values[after - 1] + (share * (values[after] - values[after - 1]));
        }
    }
}
