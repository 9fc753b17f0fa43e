using System.Runtime.InteropServices;

namespace Bench.Energy.Platform.Windows;

/// <summary>
/// The system calls behind Windows' energy sources, as bytes in and bytes out. All that gives them meaning lies above.
/// </summary>
internal interface IWindowsPower
{
    /// <summary>The paths of the devices that are present and offer an interface.</summary>
    IReadOnlyList<string> DevicePaths(Guid deviceInterface);

    /// <returns>Null with a Windows error where it cannot be opened.</returns>
    IDriver? OpenDevice(string path, uint access, out int error);

    /// <summary><c>CallNtPowerInformation</c>, with no input.</summary>
    bool PowerInformation(int level, Span<byte> output);

    /// <summary><c>GetSystemPowerStatus</c>.</summary>
    bool PowerStatus(Span<byte> output);

    /// <summary>
    /// One query that holds all these counters, by their English names. Null where one does not exist.
    /// </summary>
    ICounterQuery? OpenCounters(IReadOnlyList<string> paths);
}

internal interface IDriver : IDisposable
{
    /// <summary><c>DeviceIoControl</c>.</summary>
    /// <returns>A Windows error, or zero.</returns>
    int Control(uint code, ReadOnlySpan<byte> input, Span<byte> output, out int returned);
}

internal interface ICounterQuery : IDisposable
{
    bool Collect();

    /// <summary>
    /// <c>PdhGetFormattedCounterArrayW</c>. The items point into <paramref name="buffer"/>, so it must not move.
    /// </summary>
    uint ReadArray(int counter, Span<byte> buffer, out int neededBytes, out int items);
}

/// <summary>The same calls with structures in place of bytes.</summary>
internal static class WindowsPowerExtensions
{
    /// <summary>An answer that is shorter than its structure is an error.</summary>
    public static int Query<TQuestion, TAnswer>(this IDriver driver, uint code, TQuestion question, out TAnswer answer)
        where TQuestion : unmanaged
        where TAnswer : unmanaged
    {
        answer = default;
        return driver.Fill(code, Bytes(ref question), Bytes(ref answer));
    }

    public static int Fill(this IDriver driver, uint code, ReadOnlySpan<byte> input, Span<byte> output)
    {
        var error = driver.Control(code, input, output, out var returned);
        return error == 0 && returned < output.Length ? Win32Constants.InvalidData : error;
    }

    public static T? Information<T>(this IWindowsPower windows, int level)
        where T : unmanaged
    {
        var value = default(T);
        return windows.PowerInformation(level, Bytes(ref value)) ? value : null;
    }

    public static SystemPowerStatus? Status(this IWindowsPower windows)
    {
        var status = default(SystemPowerStatus);
        return windows.PowerStatus(Bytes(ref status)) ? status : null;
    }

    private static Span<byte> Bytes<T>(ref T value)
        where T : unmanaged => MemoryMarshal.AsBytes(new Span<T>(ref value));
}
