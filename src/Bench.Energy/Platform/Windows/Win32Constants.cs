namespace Bench.Energy.Platform.Windows;

/// <summary>Windows' control codes, flags and sentinels.</summary>
internal static class Win32Constants
{
    [HeaderName("IOCTL_BATTERY_QUERY_TAG")]
    public const uint QueryTag = 0x294040;

    [HeaderName("IOCTL_BATTERY_QUERY_INFORMATION")]
    public const uint QueryInformation = 0x294044;

    [HeaderName("IOCTL_BATTERY_QUERY_STATUS")]
    public const uint QueryStatus = 0x29404C;

    [HeaderName("BatteryInformation")]
    public const int BatteryInformationLevel = 0;

    [HeaderName("BATTERY_SYSTEM_BATTERY")]
    public const uint SystemBattery = 0x80000000;

    [HeaderName("BATTERY_CAPACITY_RELATIVE")]
    public const uint RelativeCapacity = 0x40000000;

    [HeaderName("BATTERY_IS_SHORT_TERM")]
    public const uint ShortTerm = 0x20000000;

    [HeaderName("BATTERY_POWER_ON_LINE")]
    public const uint OnLine = 1;

    [HeaderName("BATTERY_DISCHARGING")]
    public const uint Discharging = 2;

    [HeaderName("BATTERY_CHARGING")]
    public const uint Charging = 4;

    [HeaderName("BATTERY_UNKNOWN_CAPACITY")]
    public const uint UnknownCapacity = 0xFFFFFFFF;

    [HeaderName("BATTERY_UNKNOWN_RATE")]
    public const int UnknownRate = int.MinValue;

    [HeaderName("BATTERY_TAG_INVALID")]
    public const uint NoTag = 0;

    [HeaderName("SystemPowerCapabilities")]
    public const int PowerCapabilitiesLevel = 4;

    [HeaderName("SystemBatteryState")]
    public const int BatteryStateLevel = 5;

    [HeaderName("AC_LINE_ONLINE")]
    public const byte LineOnline = 1;

    [HeaderName("BATTERY_FLAG_CHARGING")]
    public const byte FlagCharging = 8;

    [HeaderName("BATTERY_FLAG_UNKNOWN")]
    public const byte FlagUnknown = 255;

    [HeaderName("IOCTL_EMI_GET_VERSION")]
    public const uint MeterVersion = 0x224000;

    [HeaderName("IOCTL_EMI_GET_METADATA_SIZE")]
    public const uint MeterMetadataSize = 0x224004;

    [HeaderName("IOCTL_EMI_GET_METADATA")]
    public const uint MeterMetadata = 0x224008;

    [HeaderName("IOCTL_EMI_GET_MEASUREMENT")]
    public const uint MeterMeasurement = 0x22400C;

    [HeaderName("EmiMeasurementUnitPicowattHours")]
    public const int PicowattHours = 0;

    [HeaderName("offsetof(EMI_METADATA_V1, MeasurementUnit)")]
    public const int MeterV1Unit = 0;

    [HeaderName("offsetof(EMI_METADATA_V1, MeteredHardwareNameSize)")]
    public const int MeterV1NameSize = 70;

    [HeaderName("offsetof(EMI_METADATA_V2, ChannelCount)")]
    public const int MeterV2ChannelCount = 66;

    [HeaderName("offsetof(EMI_METADATA_V2, Channels)")]
    public const int MeterV2Channels = 68;

    [HeaderName("offsetof(EMI_CHANNEL_V2, ChannelNameSize)")]
    public const int MeterChannelNameSize = 4;

    [HeaderName("PDH_FMT_LARGE | PDH_FMT_NOSCALE")]
    public const uint UnscaledInt64 = 0x1400;

    [HeaderName("PDH_MORE_DATA")]
    public const uint MoreData = 0x800007D2;

    [HeaderName("PDH_CSTATUS_NEW_DATA")]
    public const uint NewData = 1;

    [HeaderName("GENERIC_READ")]
    public const uint Read = 0x80000000;

    [HeaderName("GENERIC_READ | GENERIC_WRITE")]
    public const uint ReadAndWrite = 0xC0000000;

    [HeaderName("FILE_SHARE_READ | FILE_SHARE_WRITE")]
    public const uint ShareReadAndWrite = 3;

    [HeaderName("OPEN_EXISTING")]
    public const uint OpenExisting = 3;

    [HeaderName("ERROR_FILE_NOT_FOUND")]
    public const int NotFound = 2;

    [HeaderName("ERROR_ACCESS_DENIED")]
    public const int AccessDenied = 5;

    [HeaderName("ERROR_INVALID_DATA")]
    public const int InvalidData = 13;

    [HeaderName("ERROR_NO_SUCH_DEVICE")]
    public const int NoSuchDevice = 433;

    [HeaderName("CM_GET_DEVICE_INTERFACE_LIST_PRESENT")]
    public const uint PresentOnly = 0;

    [HeaderName("CR_BUFFER_SMALL")]
    public const uint ListGrew = 0x1A;

    [HeaderName("ES_CONTINUOUS")]
    public const uint MaySleep = 0x80000000;

    [HeaderName("ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED")]
    public const uint StayAwake = 0x80000003;

    [HeaderName("ProcessPowerThrottling")]
    public const int PowerThrottlingClass = 4;

    [HeaderName("PROCESS_POWER_THROTTLING_CURRENT_VERSION")]
    public const uint ThrottlingVersion = 1;

    [HeaderName("PROCESS_POWER_THROTTLING_EXECUTION_SPEED")]
    public const uint ExecutionSpeed = 1;

    [HeaderName("JobObjectExtendedLimitInformation")]
    public const int JobLimitsClass = 9;

    [HeaderName("JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE")]
    public const uint KillOnJobClose = 0x2000;

    [HeaderName("DEVICE_NOTIFY_CALLBACK")]
    public const uint NotifyByCallback = 2;

    [HeaderName("PBT_POWERSETTINGCHANGE")]
    public const uint SettingChanged = 0x8013;

    [HeaderName("GUID_DEVICE_BATTERY")]
    public static readonly Guid BatteryInterface = new("72631e54-78a4-11d0-bcf7-00aa00b7b32a");

    [HeaderName("GUID_DEVICE_ENERGY_METER")]
    public static readonly Guid MeterInterface = new("45bd8344-7ed6-49cf-a440-c276c933b053");

    [HeaderName("GUID_VIDEO_CURRENT_MONITOR_BRIGHTNESS")]
    public static readonly Guid Brightness = new("8ffee2c6-2d01-46be-adb9-398addc5b4ff");

    [HeaderName("GUID_ENERGY_SAVER_STATUS")]
    public static readonly Guid EnergySaver = new("550e8400-e29b-41d4-a716-446655440000");

    [HeaderName("GUID_TYPICAL_POWER_SAVINGS")]
    public static readonly Guid BalancedPlan = new("381b4222-f694-41f0-9685-ff5bb260df2e");

    [HeaderName("GUID_MIN_POWER_SAVINGS")]
    public static readonly Guid HighPerformancePlan = new("8c5e7fda-e8bf-4a96-9a85-a6e23a8c635c");

    [HeaderName("GUID_MAX_POWER_SAVINGS")]
    public static readonly Guid PowerSaverPlan = new("a1841308-3541-4fab-bc81-f71556f20b4a");
}
