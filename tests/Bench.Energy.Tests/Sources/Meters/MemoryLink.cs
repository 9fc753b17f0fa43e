using Bench.Energy.Sources.Meters;
using Bench.Energy.Sources.Meters.Transports;
using Bench.Testing.Meters;

namespace Bench.Energy.Tests.Sources.Meters;

/// <summary>Carries a fake's bytes as whole HID reports, or else in pieces of awkward sizes.</summary>
internal sealed class MemoryLink : ILink
{
    private const double Beat = 0.01;
    private static readonly int[] PieceSizes = [1, 4096, 2, 7, 1460, 1, 3, 4096];

    private readonly FakeMeter meter;
    private readonly Timeline timeline;
    private readonly bool reports;
    private readonly Action closed;
    private ReadOnlyMemory<byte> waiting;
    private int pieces;

    public MemoryLink(FakeMeter meter, Timeline timeline, bool reports, Action closed)
    {
        (this.meter, this.timeline, this.reports, this.closed) = (meter, timeline, reports, closed);
        RefuseUnplugged();
        meter.Connect();
        Exchange([]);
    }

    public void Write(ReadOnlySpan<byte> bytes) => Exchange([.. bytes, .. new byte[reports ? 64 - bytes.Length : 0]]);

    public int Read(Span<byte> buffer, double seconds)
    {
        for (; waiting.IsEmpty; seconds -= Beat)
        {
            Exchange([]);
            if (waiting.IsEmpty)
            {
                if (seconds <= 0)
                {
                    return 0;
                }

                timeline.Wait(Math.Min(Beat, seconds), CancellationToken.None);
            }
        }

        var count = Math.Min(waiting.Length, reports ? 64 : PieceSizes[pieces++ % PieceSizes.Length]);
        waiting.Span[..count].CopyTo(buffer);
        waiting = waiting[count..];

        // Bytes take time too, so that an endless stream meets every deadline.
        timeline.Wait(meter.IsBabbling ? 0.01 : 0, CancellationToken.None);
        return count;
    }

    public void Dispose() => closed();

    private void Exchange(byte[] bytes)
    {
        RefuseUnplugged();
        var reply = meter.Exchange(bytes);
        waiting = waiting.IsEmpty ? reply : (byte[])[.. waiting.Span, .. reply];
    }

    private void RefuseUnplugged()
    {
        if (meter.IsUnplugged)
        {
            throw new MeterException("the link to the meter dropped");
        }
    }
}
