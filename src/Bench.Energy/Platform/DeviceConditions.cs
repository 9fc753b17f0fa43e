using System.Globalization;
using System.Runtime.InteropServices;
using Bench.Energy.Sources;

namespace Bench.Energy.Platform;

/// <summary>The state of the device that bears on a result. What the system does not tell is null.</summary>
internal sealed record DeviceConditions
{
    private const double LowCharge = 0.3;
    private const double TopOfCharge = 0.97;
    private const double HotCelsius = 85;

    // Windows' plan and mode, Linux's governor and platform profiles. The governor `powersave` is left out: on most x86
    // it is the normal one.
    private static readonly string[] FrugalSettings = ["power saver", "best efficiency", "low-power", "quiet", "cool"];

    public BatteryState? Battery { get; init; }

    public string? PowerPlan { get; init; }

    public string? PowerMode { get; init; }

    public bool? BatterySaver { get; init; }

    public int? BrightnessPercent { get; init; }

    /// <summary>The hottest thermal zone.</summary>
    public double? Celsius { get; init; }

    /// <summary>Windows may slow even the foreground program when nobody touches the device.</summary>
    public bool? NoInputThrottle { get; init; }

    /// <summary>As <c>x64 on arm64</c>; null when the process is native.</summary>
    public string? Emulation { get; init; }

    public static string? EmulationOf(Architecture process, Architecture system) =>
        system == Architecture.Arm64 && process != system ? $"{process} on {system}".ToLowerInvariant() : null;

    /// <summary>What is known, as text by name, always in the same order.</summary>
    public IReadOnlyList<KeyValuePair<string, string>> Describe()
    {
        (string Name, string? Text)[] all =
        [
            ("charge", Quantity(Battery?.Fraction * 100, "%")),
            (
                "mains",
                Battery?.Discharging switch
                {
                    true => "no",
                    false => "yes",
                    null => null,
                }
            ),
            ("power plan", PowerPlan),
            ("power mode", PowerMode),
            ("battery saver", OnOrOff(BatterySaver)),
            ("brightness", Quantity(BrightnessPercent, "%")),
            ("temperature", Quantity(Celsius, "°C")),
            ("no-input throttle", OnOrOff(NoInputThrottle)),
            ("emulation", Emulation ?? "none"),
        ];
        return [.. all.Where(each => each.Text is not null).Select(each => KeyValuePair.Create(each.Name, each.Text!))];
    }

    /// <summary>What would spoil a run, worst first.</summary>
    public IEnumerable<Advice> Advise()
    {
        if (Emulation is not null)
        {
            yield return new(
                Advice.Emulated,
                $"EMULATED: this program runs as {Emulation}, "
                    + "so every figure measures the emulator and not the processor; "
                    + "install the Arm64 .NET and run again."
            );
        }

        if (BatterySaver == true)
        {
            yield return new(
                "battery-saver",
                "Battery saver is on and slows the processor; turn it off unless it is what you want to measure."
            );
        }

        if (Array.Find([PowerMode, PowerPlan], FrugalSettings.Contains) is { } frugal)
        {
            yield return new(
                "power-mode",
                $"The power setting '{frugal}' limits the processor, "
                    + "so these figures compare only with runs in the same setting."
            );
        }

        if (NoInputThrottle == true && Battery?.Discharging == true)
        {
            yield return new(
                "no-input-throttle",
                "On battery, Windows 11 from 24H2 may slow a program when nobody touches the device; "
                    + "set the DWORD DisableUserPresenceQos to 1 under "
                    + @"HKLM\SYSTEM\CurrentControlSet\Control\Power\PowerThrottling and restart."
            );
        }

        if (Battery is { Discharging: true, Fraction: < LowCharge })
        {
            yield return new(
                "low-charge",
                $"The battery is at {Quantity(Battery.Fraction * 100, "%")}, "
                    + "where the system may begin to save power midway; charge it first."
            );
        }

        if (Battery is { Discharging: true, Fraction: > TopOfCharge })
        {
            yield return new(
                "full-charge",
                "A full battery's gauge may stand still for minutes; let it fall below 97 % before measuring with it."
            );
        }

        if (Celsius >= HotCelsius)
        {
            yield return new(
                "hot",
                $"The device is at {Quantity(Celsius, "°C")} and may be slowing itself; let it cool, on a hard surface."
            );
        }
    }

    private static string? Quantity(double? value, string unit) =>
        value is null ? null : string.Create(CultureInfo.InvariantCulture, $"{value:0} {unit}");

    private static string? OnOrOff(bool? value) =>
        value switch
        {
            true => "on",
            false => "off",
            null => null,
        };
}

/// <param name="Code">A stable word for scripts.</param>
/// <param name="Text">The trouble and the cure, in one sentence.</param>
internal sealed record Advice(string Code, string Text)
{
    public const string Emulated = "emulated";
}
