using System.Runtime.InteropServices;
using System.Text;
using Bench.Energy.Platform.Windows;

namespace Bench.Energy.Tests.Platform.Windows;

/// <summary>
/// Windows below the seam. Every code and offset is written out from Microsoft's documentation, not taken from the
/// product.
/// </summary>
internal sealed class FakeWindows : IWindowsPower
{
    public List<FakeDriver> Devices { get; } = [];

    /// <summary>SYSTEM_BATTERY_STATE.</summary>
    public byte[] Summary { get; set; } = new byte[32];

    public bool SummaryIsUps { get; set; }

    public byte LineStatus { get; set; }

    public byte BatteryFlag { get; set; } = 1;

    /// <summary>The instances of the Energy Meter counters; null where the counter set is missing.</summary>
    public List<FakeRail>? Counters { get; set; }

    public int OpenHandles => openQueries + Devices.Sum(device => device.OpenHandles);

    private int openQueries;

    public static byte[] Words(params long[] words) => [.. words.SelectMany(word => BitConverter.GetBytes((uint)word))];

    public IReadOnlyList<string> DevicePaths(Guid deviceInterface) =>
        [.. Devices.Where(device => device.Interface == deviceInterface).Select(device => device.Path)];

    public IDriver? OpenDevice(string path, uint access, out int error)
    {
        var device = Devices.Single(device => device.Path == path);
        error = (access & 0x80000000) == 0 || (access & ~device.GrantedAccess) != 0 ? 5 : 0;
        device.OpenHandles += error == 0 ? 1 : 0;
        return error == 0 ? device : null;
    }

    public bool PowerInformation(int level, Span<byte> output)
    {
        var capabilities = new byte[76];
        capabilities[31] = SummaryIsUps ? (byte)1 : (byte)0;
        return level is 4 or 5 && (level == 5 ? Summary : capabilities).AsSpan().TryCopyTo(output);
    }

    public bool PowerStatus(Span<byte> output) =>
        ((byte[])[LineStatus, BatteryFlag, 80, 0, .. Words(-1, -1)]).AsSpan().TryCopyTo(output);

    public ICounterQuery? OpenCounters(IReadOnlyList<string> paths)
    {
        openQueries += Counters is null ? 0 : 1;
        return Counters is null ? null : new Query(this, paths);
    }

    private sealed class Query(FakeWindows windows, IReadOnlyList<string> paths) : ICounterQuery
    {
        private List<FakeRail> collected = [];

        public bool Collect()
        {
            collected =
            [
                .. windows.Counters!.Select(rail => rail with { }),
                new FakeRail("_Total", 0) { PicowattHours = 7 },
            ];
            return true;
        }

        // The items come first, 24 bytes each, and the names that they point to after them.
        public unsafe uint ReadArray(int counter, Span<byte> buffer, out int neededBytes, out int items)
        {
            items = collected.Count;
            var needed = collected.Sum(rail => 24 + (2 * (rail.Name.Length + 1)));
            neededBytes = buffer.IsEmpty || buffer.Length >= needed ? needed : 1;
            if (buffer.Length < needed)
            {
                return buffer.IsEmpty ? 0x800007D2 : 0xC0000BBD;
            }

            var nameOffset = 24 * items;
            fixed (byte* start = buffer)
            {
                foreach (var (rail, offset) in collected.Select((rail, i) => (rail, 24 * i)))
                {
                    var value = paths[counter] switch
                    {
                        @"\Energy Meter(*)\Energy" => rail.PicowattHours,
                        @"\Energy Meter(*)\Time" => rail.Ticks / 10_000,
                        var other => throw new InvalidOperationException(other),
                    };
                    MemoryMarshal.Write(buffer[offset..], (long)(start + nameOffset));
                    MemoryMarshal.Write(buffer[(offset + 8)..], rail.CounterStatus);
                    MemoryMarshal.Write(buffer[(offset + 16)..], value);
                    nameOffset += Encoding.Unicode.GetBytes(rail.Name + '\0', buffer[nameOffset..]);
                }
            }

            return 0;
        }

        public void Dispose() => windows.openQueries--;
    }
}

internal sealed record FakeRail(string Name, double Watts)
{
    public double Watts { get; set; } = Watts;

    /// <summary>A live rail starts beyond the integers that a double can hold.</summary>
    public ulong PicowattHours { get; set; } = Watts > 0 ? (1UL << 60) + 1 : 0;

    /// <summary>Counted from 1601, as on Snapdragon.</summary>
    public ulong Ticks { get; set; } = 134_000_000_000_000_000;

    public int Unit { get; init; }

    public uint CounterStatus { get; set; }

    public void PublishOneSecond()
    {
        PicowattHours += (ulong)Math.Round(Watts * 1e12 / 3600);
        Ticks += 10_000_000;
    }
}
