using System.Runtime.InteropServices;

namespace Bench.Energy.Platform.Windows;

// Windows' structures, with the field names of its headers so that a test can hold each offset against them.
// A BOOLEAN is a byte: C#'s bool would marshal as four.

/// <summary>The name of this structure or constant in Windows' headers.</summary>
[AttributeUsage(AttributeTargets.Struct | AttributeTargets.Field)]
internal sealed class HeaderNameAttribute(string name) : Attribute
{
    public string Name => name;
}

[HeaderName("BATTERY_QUERY_INFORMATION"), StructLayout(LayoutKind.Explicit, Size = 12)]
internal struct BatteryQuery
{
    [FieldOffset(0)]
    public uint BatteryTag;

    [FieldOffset(4)]
    public int InformationLevel;
}

[HeaderName("BATTERY_INFORMATION"), StructLayout(LayoutKind.Explicit, Size = 36)]
internal struct BatteryInformation
{
    [FieldOffset(0)]
    public uint Capabilities;

    [FieldOffset(16)]
    public uint FullChargedCapacity;
}

/// <summary>With a timeout of zero the answer comes at once.</summary>
[HeaderName("BATTERY_WAIT_STATUS"), StructLayout(LayoutKind.Explicit, Size = 20)]
internal struct BatteryWait
{
    [FieldOffset(0)]
    public uint BatteryTag;

    [FieldOffset(4)]
    public uint Timeout;
}

[HeaderName("BATTERY_STATUS"), StructLayout(LayoutKind.Explicit, Size = 16)]
internal struct BatteryStatus
{
    [FieldOffset(0)]
    public uint PowerState;

    [FieldOffset(4)]
    public uint Capacity;

    [FieldOffset(12)]
    public int Rate;
}

[HeaderName("SYSTEM_BATTERY_STATE"), StructLayout(LayoutKind.Explicit, Size = 32)]
internal struct SystemBatteryState
{
    [FieldOffset(0)]
    public byte AcOnLine;

    [FieldOffset(1)]
    public byte BatteryPresent;

    [FieldOffset(2)]
    public byte Charging;

    [FieldOffset(3)]
    public byte Discharging;

    [FieldOffset(8)]
    public uint MaxCapacity;

    [FieldOffset(12)]
    public uint RemainingCapacity;

    /// <summary>Declared unsigned, but below zero while discharging.</summary>
    [FieldOffset(16)]
    public int Rate;
}

[HeaderName("SYSTEM_POWER_CAPABILITIES"), StructLayout(LayoutKind.Explicit, Size = 76)]
internal struct SystemPowerCapabilities
{
    [FieldOffset(31)]
    public byte BatteriesAreShortTerm;
}

[HeaderName("SYSTEM_POWER_STATUS"), StructLayout(LayoutKind.Explicit, Size = 12)]
internal struct SystemPowerStatus
{
    [FieldOffset(0)]
    public byte ACLineStatus;

    [FieldOffset(1)]
    public byte BatteryFlag;

    /// <summary>1 while battery saver is on.</summary>
    [FieldOffset(3)]
    public byte SystemStatusFlag;
}

/// <summary>
/// The pointer is four bytes in a 32-bit process, but the value's alignment keeps the other offsets the same.
/// </summary>
[HeaderName("PDH_FMT_COUNTERVALUE_ITEM_W"), StructLayout(LayoutKind.Explicit, Size = 24)]
internal struct CounterItem
{
    [FieldOffset(0), HeaderName("szName")]
    public nint Name;

    [FieldOffset(8), HeaderName("FmtValue.CStatus")]
    public uint Status;

    [FieldOffset(16), HeaderName("FmtValue.largeValue")]
    public long Value;
}

[HeaderName("PROCESS_POWER_THROTTLING_STATE"), StructLayout(LayoutKind.Explicit, Size = 12)]
internal struct PowerThrottlingState
{
    [FieldOffset(0)]
    public uint Version;

    [FieldOffset(4)]
    public uint ControlMask;

    [FieldOffset(8)]
    public uint StateMask;
}

[HeaderName("JOBOBJECT_EXTENDED_LIMIT_INFORMATION"), StructLayout(LayoutKind.Explicit, Size = 144)]
internal struct JobLimits
{
    internal const int BytesIn32BitProcess = 112;

    [FieldOffset(16), HeaderName("BasicLimitInformation.LimitFlags")]
    public uint Flags;
}

[HeaderName("POWERBROADCAST_SETTING"), StructLayout(LayoutKind.Explicit, Size = 24)]
internal struct PowerSettingChange
{
    [FieldOffset(16)]
    public uint DataLength;

    [FieldOffset(20)]
    public int Data;
}

[HeaderName("SYSTEM_CPU_SET_INFORMATION"), StructLayout(LayoutKind.Explicit, Size = 32)]
internal struct CpuSet
{
    [FieldOffset(0)]
    public uint Size;

    [FieldOffset(4)]
    public uint Type;

    [FieldOffset(12), HeaderName("CpuSet.Group")]
    public ushort Group;

    [FieldOffset(14), HeaderName("CpuSet.LogicalProcessorIndex")]
    public byte LogicalProcessorIndex;

    [FieldOffset(18), HeaderName("CpuSet.EfficiencyClass")]
    public byte EfficiencyClass;
}

[HeaderName("EMI_CHANNEL_MEASUREMENT_DATA"), StructLayout(LayoutKind.Explicit, Size = 16)]
internal struct MeterMeasurement
{
    /// <summary>Picowatt-hours.</summary>
    [FieldOffset(0)]
    public ulong AbsoluteEnergy;

    /// <summary>Units of 100 ns.</summary>
    [FieldOffset(8)]
    public ulong AbsoluteTime;
}
