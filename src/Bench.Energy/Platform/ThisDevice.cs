using System.Runtime.InteropServices;
using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>
/// The device that this process runs on. Nothing here throws or changes a setting: what the system lacks is null or
/// false.
/// </summary>
internal static class ThisDevice
{
    private static readonly Lazy<CoreLayout> Layout = new(() => new CoreLayout(IPlatform.Current.Cores()));

    /// <summary>As they were at first use, so before any pinning.</summary>
    public static CoreLayout Cores => Layout.Value;

    public static DeviceIdentity Identity() => IPlatform.Current.Identity();

    /// <summary>A few milliseconds' work after the first call: take it between windows, not inside one.</summary>
    /// <param name="source">Where this is a battery gauge, the charge is that of its batteries.</param>
    public static DeviceConditions Conditions(IEnergySource? source = null) =>
        IPlatform.Current.Settings() with
        {
            Battery = DeviceBattery.Read(source),
            Emulation = DeviceConditions.EmulationOf(
                RuntimeInformation.ProcessArchitecture,
                RuntimeInformation.OSArchitecture
            ),
        };

    /// <inheritdoc cref="IPlatform.BusySeconds"/>
    public static double? BusySeconds() => IPlatform.Current.BusySeconds();

    /// <inheritdoc cref="IPlatform.KeepAwake"/>
    public static IDisposable? KeepAwake() => IPlatform.Current.KeepAwake();

    /// <inheritdoc cref="IPlatform.OptOutOfThrottling"/>
    public static bool OptOutOfThrottling() => IPlatform.Current.OptOutOfThrottling();

    /// <summary>
    /// Confines every thread of this process to cores from <see cref="CoreLayout.Select"/>. False where the system
    /// refuses.
    /// </summary>
    public static bool Pin(IReadOnlyList<int> cores) =>
        cores.Count > 0 && cores.All(Cores.Allows) && IPlatform.Current.Pin(cores);

    /// <inheritdoc cref="IPlatform.LeaveCore"/>
    public static bool LeaveCore() => IPlatform.Current.LeaveCore();

    /// <summary>The class of the core that the calling thread is on now: a constant of <see cref="Core"/>.</summary>
    public static string? CurrentCoreClass() =>
        IPlatform.Current.CurrentCore() is { } index ? Cores.ClassOf(index) : null;
}
