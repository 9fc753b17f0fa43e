namespace Bench.Core.Analysis.Models.Applied;

/// <summary>
/// A download with a protocol against the bare data. The joules are null without a radio, and those of idling without a
/// rate.
/// </summary>
internal sealed record RadioRow(
    string Protocol,
    double SizeBytes,
    double SentBytes,
    double ReceivedBytes,
    double? WithJoules,
    double? WithoutJoules,
    double? IdleJoules
)
{
    public double ByteOverheadPercent => 100 * (((SentBytes + ReceivedBytes) / SizeBytes) - 1);

    public double? OverheadJoules => WithJoules - WithoutJoules;

    public double? OverheadPercent => 100 * OverheadJoules / WithoutJoules;

    public static RadioRow Of(string protocol, double size, Traffic traffic, Radio? radio, double? bitsPerSecond)
    {
        var overhead = radio?.Overhead(traffic, new Traffic(0, size));
        var seconds = 8 * (traffic.Sent + traffic.Received) / bitsPerSecond;
        return new RadioRow(
            protocol,
            size,
            traffic.Sent,
            traffic.Received,
            overhead?.WithJoules,
            overhead?.WithoutJoules,
            radio?.IdleWatts * seconds
        );
    }
}
