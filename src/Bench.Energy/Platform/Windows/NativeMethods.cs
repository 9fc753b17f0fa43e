using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;

namespace Bench.Energy.Platform.Windows;

/// <summary>Windows' own functions. A BOOL is returned as the int that it is.</summary>
internal static unsafe partial class NativeMethods
{
    private const DllImportSearchPath System32 = DllImportSearchPath.System32;

    [
        LibraryImport("cfgmgr32.dll", EntryPoint = "CM_Get_Device_Interface_List_SizeW"),
        DefaultDllImportSearchPaths(System32)
    ]
    public static partial uint GetInterfaceListSize(
        out uint characters,
        Guid* deviceInterface,
        char* deviceId,
        uint flags
    );

    [LibraryImport("cfgmgr32.dll", EntryPoint = "CM_Get_Device_Interface_ListW"), DefaultDllImportSearchPaths(System32)]
    public static partial uint GetInterfaceList(
        Guid* deviceInterface,
        char* deviceId,
        char* buffer,
        uint characters,
        uint flags
    );

    [
        LibraryImport("kernel32.dll", SetLastError = true, StringMarshalling = StringMarshalling.Utf16),
        DefaultDllImportSearchPaths(System32)
    ]
    public static partial SafeFileHandle CreateFileW(
        string path,
        uint access,
        uint share,
        nint security,
        uint disposition,
        uint flags,
        nint template
    );

    [LibraryImport("kernel32.dll", SetLastError = true), DefaultDllImportSearchPaths(System32)]
    public static partial int DeviceIoControl(
        SafeFileHandle device,
        uint code,
        byte* input,
        int inputBytes,
        byte* output,
        int outputBytes,
        out int returned,
        nint overlapped
    );

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int GetSystemPowerStatus(byte* status);

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int GetSystemTimes(out long idle, out long kernel, out long user);

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial uint SetThreadExecutionState(uint flags);

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial nint GetCurrentProcess();

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int SetProcessInformation(
        nint process,
        int informationClass,
        PowerThrottlingState* information,
        int bytes
    );

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int GetSystemCpuSetInformation(
        byte* buffer,
        int bytes,
        out int neededBytes,
        nint process,
        uint flags
    );

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int GetProcessAffinityMask(nint process, out nuint processMask, out nuint systemMask);

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int SetProcessAffinityMask(nint process, nuint mask);

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int GetCurrentProcessorNumber();

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial nint GetCurrentThread();

    /// <returns>The mask before, or zero if this one is refused.</returns>
    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial nuint SetThreadAffinityMask(nint thread, nuint mask);

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial nint LocalFree(void* memory);

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial SafeFileHandle CreateJobObjectW(nint attributes, char* name);

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int SetInformationJobObject(
        SafeFileHandle job,
        int informationClass,
        JobLimits* limits,
        int bytes
    );

    [LibraryImport("kernel32.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int AssignProcessToJobObject(SafeFileHandle job, SafeProcessHandle process);

    [LibraryImport("powrprof.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial int CallNtPowerInformation(
        int level,
        byte* input,
        int inputBytes,
        byte* output,
        int outputBytes
    );

    [LibraryImport("powrprof.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial uint PowerGetActiveScheme(nint root, Guid** scheme);

    /// <summary>Undocumented, and the only way to ask for the power mode without waiting for a callback.</summary>
    [LibraryImport("powrprof.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial uint PowerGetEffectiveOverlayScheme(Guid* overlay);

    [LibraryImport("powrprof.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial uint PowerSettingRegisterNotification(
        Guid* setting,
        uint flags,
        void* recipient,
        out nint registration
    );

    [LibraryImport("pdh.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial uint PdhOpenQueryW(char* logFile, nuint userData, out nint query);

    [LibraryImport("pdh.dll", StringMarshalling = StringMarshalling.Utf16), DefaultDllImportSearchPaths(System32)]
    public static partial uint PdhAddEnglishCounterW(nint query, string path, nuint userData, out nint counter);

    [LibraryImport("pdh.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial uint PdhCollectQueryData(nint query);

    [LibraryImport("pdh.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial uint PdhGetFormattedCounterArrayW(
        nint counter,
        uint format,
        ref int bytes,
        out int items,
        byte* buffer
    );

    [LibraryImport("pdh.dll"), DefaultDllImportSearchPaths(System32)]
    public static partial uint PdhCloseQuery(nint query);
}
