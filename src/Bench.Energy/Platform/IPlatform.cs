using Bench.Energy.Platform.Linux;
using Bench.Energy.Platform.MacOS;
using Bench.Energy.Platform.Windows;
using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>
/// What differs between operating systems. No member throws: what a system lacks is null, empty or false.
/// </summary>
internal interface IPlatform
{
    static IPlatform Current { get; } =
        OperatingSystem.IsWindows() ? new WindowsPlatform()
        : OperatingSystem.IsMacOS() ? new MacPlatform()
        : new LinuxPlatform();

    /// <summary>The maker's names, with nothing that identifies one machine or its owner.</summary>
    DeviceIdentity Identity();

    IBatteries FindBatteries();

    /// <summary>All but the battery and emulation, which are read the same way everywhere.</summary>
    DeviceConditions Settings();

    /// <summary>Processor time used by everything on the device, over all cores, from an arbitrary zero.</summary>
    double? BusySeconds();

    /// <summary>Keeps the system and its display awake until disposed.</summary>
    IDisposable? KeepAwake();

    /// <summary>Asks that this process never be slowed to save power.</summary>
    bool OptOutOfThrottling();

    /// <summary>Empty where a program cannot choose its cores.</summary>
    IReadOnlyList<Core> Cores();

    /// <summary>Confines every thread of this process, present and future.</summary>
    bool Pin(IReadOnlyList<int> cores);

    int? CurrentCore();

    /// <summary>Moves the calling thread to another of the cores that it may use, and leaves it free to come back.</summary>
    bool LeaveCore();
}
