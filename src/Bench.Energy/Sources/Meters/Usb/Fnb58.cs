using System.Buffers.Binary;
using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Sources.Meters.Usb;

/// <summary>
/// FNIRSI's FNB58 and FNB48S, which stream 100 samples a second for as long as they are reminded to. The maker
/// publishes no protocol.
/// </summary>
internal sealed class Fnb58 : IMeter
{
    private const byte Lead = 0xAA;
    private const byte Hello = 0x81;
    private const byte Start = 0x82;
    private const byte KeepAlive = 0x83;
    private const byte Samples = 0x04;
    private const int SamplesPerReport = 4;
    private const int SampleBytes = 15;
    private const double Interval = 0.01;
    private const double KeepAliveSeconds = 0.4;

    private static readonly UsbId[] Models = [new(0x2E3C, 0x5558), new(0x2E3C, 0x0049)];

    private readonly BufferedLink wire;
    private readonly MeterClock clock;
    private readonly List<Reading> untimed = [];
    private double remindedAt;
    private bool pastFirstReport;

    public Fnb58(BufferedLink wire)
    {
        this.wire = wire;
        wire.Discard(quietSeconds: 0.01);
        Send(Hello);
        Send(Start);
        Send(Start);
        remindedAt = wire.Now;
        clock = new MeterClock(wire.Now, Interval, holdSeconds: (SamplesPerReport - 1) * Interval, lostSeconds: 0.15);
    }

    public MeterInfo Info { get; } = new(PollSeconds: 0.05, "usb");

    public static MeterConnector Plan(SourceSpec spec, MeterHost host) =>
        spec.Address is null
            ? new MeterConnector(Boundary.DcInput, UsbPower.Cure, () =>
                host.Initialise(host.OpenHid(Models), wire => new Fnb58(wire))
            )
            : throw new EnergyInputException(
                "The source 'fnb58' is found on USB and takes no address. Write just fnb58."
            );

    public void Read(List<Reading> readings)
    {
        var asked = wire.Now;
        if (asked - remindedAt >= KeepAliveSeconds)
        {
            Send(KeepAlive);
            remindedAt = asked;
        }

        wire.FillBuffer(1024 * HidLink.ReportBytes);
        untimed.Clear();
        while (wire.Buffered.Length >= HidLink.ReportBytes)
        {
            Decode(wire.Take(HidLink.ReportBytes));
        }

        // Reports carry no clock or counter, so a loss shows only as too few of them.
        var times = clock.AssignTimestamps(untimed.Count, asked, wire.Now)
            ?? throw new MeterException("the meter's samples stopped or were lost");
        readings.AddRange(untimed.Select((reading, index) => reading with { Seconds = times[index] }));
    }

    public void Dispose()
    {
        // There is no command to stop. The stream ends a second after the last reminder, and a meter that is left with
        // unread reports may freeze.
        MeterException.Ignore(() => wire.Discard(quietSeconds: 0.15));
        wire.Dispose();
    }

    // CRC-8 with polynomial 0x39 from 0x42, over all but the first byte and the last.
    private static byte Checksum(ReadOnlySpan<byte> report)
    {
        byte crc = 0x42;
        foreach (var value in report[1..^1])
        {
            crc ^= value;
            for (var bit = 0; bit < 8; bit++)
            {
                crc = (byte)((crc << 1) ^ (crc >= 0x80 ? 0x39 : 0));
            }
        }

        return crc;
    }

    private void Decode(ReadOnlySpan<byte> report)
    {
        var intact = report[0] == Lead && report[^1] == Checksum(report);
        if (report[1] != Samples && (intact || !pastFirstReport))
        {
            return;
        }

        // The first report may be left over from another session.
        if (!pastFirstReport)
        {
            pastFirstReport = true;
            return;
        }

        for (var index = 0; index < SamplesPerReport; index++)
        {
            var sample = report[(2 + (index * SampleBytes))..];
            untimed.Add(
                intact
                    ? UsbPower.Reading(
                        0,
                        BinaryPrimitives.ReadUInt32LittleEndian(sample) / 1e5,
                        BinaryPrimitives.ReadUInt32LittleEndian(sample[4..]) / 1e5
                    )
                    : new Reading(0, 0, null, null, "a report from the meter had a bad checksum")
            );
        }
    }

    private void Send(byte command)
    {
        var report = new byte[HidLink.ReportBytes];
        (report[0], report[1]) = (Lead, command);
        report[^1] = Checksum(report);
        wire.Send(report);
    }
}
