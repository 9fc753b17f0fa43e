namespace Bench.Core.Analysis.Models;

/// <summary>What a radio costs beyond the rest of the device.</summary>
/// <param name="IdleWatts">What it draws whenever it is on; null where that is unknown.</param>
internal sealed record Radio(double SendJoulesPerByte, double ReceiveJoulesPerByte, double? IdleWatts = null)
{
    /// <summary>The bytes alone, without idle power.</summary>
    public double Joules(Traffic traffic) =>
        (SendJoulesPerByte * traffic.Sent) + (ReceiveJoulesPerByte * traffic.Received);

    /// <summary>The bytes, and the radio left on for a time; null where its idle power is unknown.</summary>
    public double? Joules(Traffic traffic, double seconds) => (IdleWatts * seconds) + Joules(traffic);

    public RadioOverhead Overhead(Traffic withProtocol, Traffic bare) => new(Joules(withProtocol), Joules(bare));
}

/// <summary>Bytes on the air, as one device counts them.</summary>
internal readonly record struct Traffic(double Sent, double Received)
{
    public static Traffic OfSslDownload(double bytes) => ProtocolFraming.Ssl.Download(bytes);
}

/// <summary>The bytes that a protocol adds to a download: a handshake, and some for each record.</summary>
internal sealed record ProtocolFraming(
    double HandshakeSent,
    double HandshakeReceived,
    double RecordBytes,
    double AddedPerRecord
)
{
    /// <summary>As Potlapally and others counted it. The rule for records is inferred from their four sizes.</summary>
    public static ProtocolFraming Ssl { get; } = new(236, 1660, 4096, 64);

    public Traffic Download(double bytes) =>
        new(HandshakeSent, HandshakeReceived + bytes + (AddedPerRecord * Math.Ceiling(bytes / RecordBytes)));
}

internal readonly record struct RadioOverhead(double WithJoules, double WithoutJoules)
{
    public double Joules => WithJoules - WithoutJoules;

    public double Percent => 100 * Joules / WithoutJoules;
}
