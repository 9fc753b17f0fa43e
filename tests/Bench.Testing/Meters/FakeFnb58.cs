using System.Buffers.Binary;

namespace Bench.Testing.Meters;

/// <summary>
/// An FNIRSI FNB58 on a 20 V lead. It streams until a second after the last command, and its first report is garbage.
/// </summary>
public sealed class FakeFnb58(FakeLoad load) : FakeMeter(load)
{
    // The commands' checksums as two open drivers send them, so that the product's are checked against something other
    // than ours.
    private static readonly Dictionary<byte, byte> Commands = new()
    {
        [0x81] = 0x8E,
        [0x82] = 0x96,
        [0x83] = 0x9E,
    };

    private SampleTimer? timer;
    private long sent;
    private double heardAt;
    private bool greeted;

    public override bool IsIdle => timer is null || Now - heardAt > 1;

    protected override int Consume(byte[] bytes)
    {
        if (bytes.Length < 64)
        {
            return 0;
        }

        if (
            bytes[0] != 0xAA
            || !Commands.TryGetValue(bytes[1], out var checksum)
            || bytes[63] != checksum
            || bytes.AsSpan(2, 61).ContainsAnyExcept((byte)0)
        )
        {
            Reject(Convert.ToHexString(bytes, 0, 64));
            return 64;
        }

        heardAt = Now;
        if (bytes[1] == 0x81)
        {
            (greeted, timer) = (true, null);
            Report(0x03, new byte[64]);
        }
        else if (bytes[1] == 0x82 && greeted && timer is null)
        {
            (timer, sent) = (new SampleTimer(Load, 0.01, long.MaxValue, ClockError), 0);
        }

        return 64;
    }

    protected override void Tick()
    {
        timer = IsIdle ? null : timer;
        for (; sent + 4 <= timer?.Taken; sent += 4)
        {
            var report = new byte[64];
            for (var index = 0; index < 4; index++)
            {
                var sample = report.AsSpan(2 + (15 * index));
                BinaryPrimitives.WriteUInt32LittleEndian(sample, IsOverloaded ? uint.MaxValue : 2_000_000);
                BinaryPrimitives.WriteUInt32LittleEndian(
                    sample[4..],
                    sent == 0 ? 654_321 : (uint)Math.Round(timer.Watts(sent + index) / 20 * 1e5)
                );
            }

            Report(0x04, report);
        }
    }

    // One bit of a current, which leaves a plausible value.
    protected override void Garble(byte[] bytes)
    {
        for (var report = 0; report < bytes.Length; report += 64)
        {
            bytes[report + 7] ^= 0x40;
        }
    }

    private void Report(byte type, byte[] report)
    {
        (report[0], report[1]) = (0xAA, type);
        var register = 0x42;
        for (var bit = 8; bit < 63 * 8; bit++)
        {
            var feedback = ((register >> 7) ^ (report[bit / 8] >> (7 - (bit % 8)))) & 1;
            register = ((register << 1) & 0xFF) ^ (feedback * 0x39);
        }

        report[63] = (byte)register;
        Say(report);
    }
}
