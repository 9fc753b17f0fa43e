using System.Buffers.Binary;

namespace Bench.Testing.Meters;

/// <summary>A POWER-Z KM003C on a 20 V lead, plugged in so that a load reads negative.</summary>
/// <param name="overHid">Requests and replies are padded to 64-byte reports.</param>
public sealed class FakeKm003c(FakeLoad load, bool overHid = true) : FakeMeter(load)
{
    private int replies;

    /// <summary>Replies of a real meter, sent in turn with the request's id, before any that are made up.</summary>
    public Queue<byte[]> Recorded { get; } = [];

    protected override int Consume(byte[] bytes)
    {
        var length = overHid ? 64 : 4;
        if (bytes.Length < length)
        {
            return 0;
        }

        var known = bytes is [0x0C, _, 0x02, 0x00, ..] && !bytes.AsSpan(4, length - 4).ContainsAnyExcept((byte)0);
        if (!known)
        {
            Reject(Convert.ToHexString(bytes, 0, length));
        }

        var reply =
            !known || IsOverloaded ? [0x06, 0, 0, 0]
            : Recorded.TryDequeue(out var recorded) ? [.. recorded]
            : Measure();
        reply[1] = bytes[1];
        Say(reply);
        Say(new byte[overHid ? -reply.Length & 63 : 0]);
        return length;
    }

    protected override void Garble(byte[] bytes) => bytes[Math.Min(11, bytes.Length - 1)] = 0x7F;

    private byte[] Measure()
    {
        // Now and then a block about power delivery follows, which takes the reply past one report.
        var more = ++replies % 10 == 0;
        var reply = new byte[more ? 68 : 52];
        (reply[0], reply[2], reply[3]) = (0x41, 0x82, (byte)(more ? 3 : 2));
        BinaryPrimitives.WriteUInt32LittleEndian(reply.AsSpan(4), (44u << 22) | (more ? 0x8000u : 0) | 1);
        BinaryPrimitives.WriteInt32LittleEndian(reply.AsSpan(8), 20_000_000);
        var now = Now;
        BinaryPrimitives.WriteInt32LittleEndian(
            reply.AsSpan(12),
            (int)Math.Round(-Load.MeanWatts(now - 0.001, now) / 20 * 1e6)
        );
        if (more)
        {
            BinaryPrimitives.WriteUInt32LittleEndian(reply.AsSpan(52), (12u << 22) | 0x10);
            reply.AsSpan(56).Fill(0x41);
        }

        return reply;
    }
}
