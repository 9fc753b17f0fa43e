using System.Runtime.InteropServices;
using Microsoft.Win32.SafeHandles;
using static Bench.Energy.Platform.Windows.NativeMethods;

namespace Bench.Energy.Platform.Windows;

/// <summary>
/// The real system calls. An empty span is pinned as a null pointer, which is how Windows wants "none".
/// </summary>
internal sealed unsafe class NativePower : IWindowsPower
{
    public IReadOnlyList<string> DevicePaths(Guid deviceInterface) =>
        OptionalCall.Try(() => ListDevices(deviceInterface)) ?? [];

    public IDriver? OpenDevice(string path, uint access, out int error)
    {
        var handle = CreateFileW(path, access, Win32Constants.ShareReadAndWrite, 0, Win32Constants.OpenExisting, 0, 0);
        error = handle.IsInvalid ? Marshal.GetLastPInvokeError() : 0;
        if (!handle.IsInvalid)
        {
            return new Driver(handle);
        }

        handle.Dispose();
        return null;
    }

    public bool PowerInformation(int level, Span<byte> output)
    {
        fixed (byte* bytes = output)
        {
            return CallNtPowerInformation(level, null, 0, bytes, output.Length) == 0;
        }
    }

    public bool PowerStatus(Span<byte> output)
    {
        fixed (byte* bytes = output)
        {
            return GetSystemPowerStatus(bytes) != 0;
        }
    }

    public ICounterQuery? OpenCounters(IReadOnlyList<string> paths) => OptionalCall.Try(() => Query.Open(paths));

    private static string[] ListDevices(Guid deviceInterface)
    {
        // A device may arrive between asking for the size and asking for the list.
        while (
            GetInterfaceListSize(out var length, &deviceInterface, null, Win32Constants.PresentOnly) == 0 && length > 0
        )
        {
            var list = new char[length];
            fixed (char* characters = list)
            {
                if (
                    GetInterfaceList(&deviceInterface, null, characters, length, Win32Constants.PresentOnly)
                    is not Win32Constants.ListGrew
                        and var result
                )
                {
                    return result == 0 ? new string(list).Split('\0', StringSplitOptions.RemoveEmptyEntries) : [];
                }
            }
        }

        return [];
    }

    private sealed class Driver(SafeFileHandle handle) : IDriver
    {
        public int Control(uint code, ReadOnlySpan<byte> input, Span<byte> output, out int returned)
        {
            fixed (
                byte* question = input,
                    answer = output
            )
            {
                return
                    DeviceIoControl(handle, code, question, input.Length, answer, output.Length, out returned, 0) != 0
                    ? 0
                    : Marshal.GetLastPInvokeError();
            }
        }

        public void Dispose() => handle.Dispose();
    }

    private sealed class Query : SafeHandleZeroOrMinusOneIsInvalid, ICounterQuery
    {
        private readonly List<nint> counters = [];

        public Query()
            : base(ownsHandle: true) { }

        public static Query? Open(IReadOnlyList<string> paths)
        {
            var query = new Query();
            if (PdhOpenQueryW(null, 0, out var opened) == 0)
            {
                query.SetHandle(opened);
                if (paths.All(query.Add))
                {
                    return query;
                }
            }

            query.Dispose();
            return null;
        }

        public bool Collect() => !IsClosed && PdhCollectQueryData(handle) == 0;

        public uint ReadArray(int counter, Span<byte> buffer, out int neededBytes, out int items)
        {
            neededBytes = buffer.Length;
            fixed (byte* bytes = buffer)
            {
                return PdhGetFormattedCounterArrayW(
                    counters[counter],
                    Win32Constants.UnscaledInt64,
                    ref neededBytes,
                    out items,
                    bytes
                );
            }
        }

        protected override bool ReleaseHandle() => PdhCloseQuery(handle) == 0;

        private bool Add(string path)
        {
            var added = PdhAddEnglishCounterW(handle, path, 0, out var counter) == 0;
            counters.Add(counter);
            return added;
        }
    }
}
