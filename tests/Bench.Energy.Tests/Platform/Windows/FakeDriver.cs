using System.Text;
using Bench.Energy.Platform.Windows;

namespace Bench.Energy.Tests.Platform.Windows;

internal abstract class FakeDriver(string deviceInterface) : IDriver
{
    public Guid Interface { get; } = new(deviceInterface);

    public string Path { get; } = $@"\\?\ACPI#{Guid.NewGuid()}";

    public uint GrantedAccess { get; init; } = 0xC0000000;

    public int OpenHandles { get; set; }

    /// <summary>Given for every request while it is not zero.</summary>
    public int Error { get; set; }

    /// <summary>Every request waits for this.</summary>
    public Task Answering { get; set; } = Task.CompletedTask;

    public int Control(uint code, ReadOnlySpan<byte> input, Span<byte> output, out int returned)
    {
        Assert.True(OpenHandles > 0);
        Answering.Wait();
        var (error, answer) = Error != 0 ? (Error, []) : Answer(code, input.ToArray());
        returned = answer.Length;
        return error != 0 ? error
            : answer.AsSpan().TryCopyTo(output) ? 0
            : 122;
    }

    public void Dispose() => OpenHandles--;

    protected abstract (int Error, byte[] Bytes) Answer(uint code, byte[] input);
}

internal sealed class FakeBattery() : FakeDriver("72631e54-78a4-11d0-bcf7-00aa00b7b32a")
{
    /// <summary>Zero for an empty bay.</summary>
    public uint Tag { get; set; } = 1;

    public int StaleTagError { get; init; } = 433;

    public uint Capabilities { get; init; } = 0x80000000;

    public uint PowerState { get; set; } = 2;

    public uint Full { get; init; } = 50_000;

    public uint Capacity { get; set; } = 40_000;

    public int Rate { get; set; } = -6000;

    protected override (int Error, byte[] Bytes) Answer(uint code, byte[] input) =>
        (code, input.Length) switch
        {
            (0x294040, 4) when BitConverter.ToUInt32(input) == 0 => Tag == 0 ? (2, []) : (0, FakeWindows.Words(Tag)),
            (0x294044, 12) or (0x29404C, 20) when BitConverter.ToUInt32(input) != Tag => (StaleTagError, []),
            (0x294044, 12) when BitConverter.ToInt32(input, 4) == 0 => (
                0,
                FakeWindows.Words(Capabilities, 1, 0x4E4F494C, 54_000, Full, 500, 1500, 0, 19)
            ),
            (0x29404C, 20) when BitConverter.ToUInt32(input, 4) == 0 => (
                0,
                FakeWindows.Words(PowerState, Capacity, 8400, Rate)
            ),
            _ => (1, []),
        };
}

internal sealed class FakeMeter(ushort version, params FakeRail[] rails)
    : FakeDriver("45bd8344-7ed6-49cf-a440-c276c933b053")
{
    public int? CutMetadataAt { get; init; }

    private byte[] Metadata
    {
        get
        {
            byte[] maker = [.. Text("QCOM", 16), .. Text("8380", 16), 1, 0];
            byte[] whole =
                version == 1
                    ? [.. FakeWindows.Words(rails[0].Unit), .. maker, .. Name(rails[0])]
                    :
                    [
                        .. maker,
                        .. BitConverter.GetBytes((ushort)rails.Length),
                        .. rails.SelectMany(rail => FakeWindows.Words(rail.Unit).Concat(Name(rail))),
                    ];
            return whole[..Math.Min(CutMetadataAt ?? int.MaxValue, whole.Length)];
        }
    }

    protected override (int Error, byte[] Bytes) Answer(uint code, byte[] input) =>
        code switch
        {
            0x224000 => (0, BitConverter.GetBytes(version)),
            0x224004 => (0, FakeWindows.Words(Metadata.Length)),
            0x224008 => (0, Metadata),
            0x22400C => (
                0,
                [
                    .. rails.SelectMany(rail =>
                        BitConverter.GetBytes(rail.PicowattHours).Concat(BitConverter.GetBytes(rail.Ticks))
                    ),
                ]
            ),
            _ => (1, []),
        };

    private static byte[] Text(string text, int characters) =>
        Encoding.Unicode.GetBytes(text.PadRight(characters, '\0'));

    // The size is that of a buffer, in which anything may follow the NUL.
    private static byte[] Name(FakeRail rail) =>
        [
            .. BitConverter.GetBytes((ushort)(2 * (rail.Name.Length + 3))),
            .. Text(rail.Name + "\0x", rail.Name.Length + 3),
        ];
}
