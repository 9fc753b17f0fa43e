using System.Buffers.Binary;
using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Sources.Meters.Usb;

/// <summary>
/// ChargerLAB's POWER-Z KM003C and KM002C, polled over HID or their serial port (KM002C&amp;3C API Description).
/// </summary>
internal sealed class Km003c(BufferedLink wire, int rate) : IMeter
{
    private const byte GetData = 0x0C;
    private const byte Data = 0x41;
    private const byte Rejected = 0x06;
    private const int AdcBlock = 1;
    private const int HeaderBytes = 8;

    private static readonly UsbId[] Models = [new(0x5FC9, 0x0063), new(0x5FC9, 0x0061)];

    private byte id;

    public MeterInfo Info { get; } = new(PollSeconds: 1.0 / rate, "usb");

    public static MeterConnector Plan(SourceSpec spec, MeterHost host)
    {
        var rate = spec.IntegerOption("rate", 1, 500) ?? 100;
        return new MeterConnector(Boundary.DcInput, UsbPower.Cure, () =>
            host.Initialise(
                spec.Address is { } port ? host.OpenSerial(port.Trim(), 115200) : host.OpenHid(Models),
                wire => new Km003c(wire, rate)
            )
        );
    }

    public void Read(List<Reading> readings)
    {
        // Never zero, so that a report's padding cannot pass for a reply.
        id = (byte)((id % 255) + 1);
        var asked = wire.Now;
        wire.Send([GetData, id, AdcBlock << 1, 0]);
        var block = AwaitAdcBlock();
        var seconds = (asked + wire.Now) / 2;
        readings.Add(
            block.IsEmpty
                ? new Reading(seconds, 0, null, null, "the meter rejected a request")
                : UsbPower.Reading(
                    seconds,
                    BinaryPrimitives.ReadInt32LittleEndian(block) / 1e6,
                    BinaryPrimitives.ReadInt32LittleEndian(block[4..]) / 1e6
                )
        );
    }

    public void Dispose() => wire.Dispose();

    // Passes over padding, the further blocks of an earlier reply, and replies that came too late.
    private ReadOnlySpan<byte> AwaitAdcBlock()
    {
        for (var skipped = 0; skipped < ILink.Chunk; skipped++)
        {
            var start = wire.Peek(4);
            var type = start[1] == id ? start[0] & 0x7F : 0;
            if (type == Rejected && start[2..] is [0, 0])
            {
                wire.Take(4);
                return [];
            }

            var block = type == Data ? BinaryPrimitives.ReadUInt32LittleEndian(wire.Peek(HeaderBytes)[4..]) : 0;
            if ((block & 0x7FFF) == AdcBlock && (int)(block >> 22) is >= 8 and var size)
            {
                return wire.Take(HeaderBytes + size)[HeaderBytes..];
            }

            wire.Take(1);
        }

        throw new MeterException("the meter's reply is garbled");
    }
}
