namespace Bench.Energy.Sources.Meters.Transports;

/// <summary>
/// Puts together what a link delivers in pieces, within limits of time and size. A span that it returns is good until
/// the next call.
/// </summary>
internal sealed class BufferedLink(ILink link, Timeline timeline, double replySeconds) : IDisposable
{
    /// <summary>Room for half a million readings as text.</summary>
    public const int MaxBytes = 8 << 20;

    private const double GraceSeconds = 0.25;

    private byte[] buffer = new byte[4 * ILink.Chunk];
    private int start;
    private int end;
    private double deadline;
    private bool overdue;

    public double Now => timeline.Now;

    /// <summary>What has arrived and is not yet taken.</summary>
    public ReadOnlySpan<byte> Buffered => buffer.AsSpan(start, end - start);

    /// <summary>Sends, and starts the time that the whole reply may take.</summary>
    public void Send(ReadOnlySpan<byte> bytes)
    {
        link.Write(bytes);
        (deadline, overdue) = (Now + replySeconds, false);
    }

    /// <summary>Waits for the reply's next bytes, and leaves them there.</summary>
    public ReadOnlySpan<byte> Peek(int count)
    {
        while (Buffered.Length < count)
        {
            AwaitMore();
        }

        return Buffered[..count];
    }

    public ReadOnlySpan<byte> Take(int count)
    {
        var bytes = Peek(count);
        start += count;
        return bytes;
    }

    /// <summary>The reply up to its next line feed.</summary>
    public ReadOnlySpan<byte> TakeLine()
    {
        var searched = 0;
        int found;
        while ((found = Buffered[searched..].IndexOf((byte)'\n')) < 0)
        {
            searched = Buffered.Length;
            AwaitMore();
        }

        return Take(searched + found + 1).TrimEnd("\r\n"u8);
    }

    /// <summary>Gathers what has arrived unasked, until about <paramref name="most"/> bytes are buffered.</summary>
    /// <param name="seconds">How long to wait for the first of it.</param>
    public void FillBuffer(int most, double seconds = 0)
    {
        var until = Now + replySeconds;
        while (Buffered.Length < most && Fill(seconds) && Now < until)
        {
            seconds = 0;
        }
    }

    /// <summary>
    /// Throws away what comes until the link has been quiet for a while, or a reply's time has passed.
    /// </summary>
    public void Discard(double quietSeconds)
    {
        var until = Now + replySeconds;
        while (Now < until && Fill(quietSeconds))
        {
            start = end;
        }

        start = end;
    }

    public void Dispose() => link.Dispose();

    private void AwaitMore()
    {
        if (Buffered.Length >= MaxBytes)
        {
            throw new MeterException("the meter's reply has no end");
        }

        // It may be this process that was held up, so what has arrived by the deadline still gets a moment to be read.
        if (Now > deadline && !overdue)
        {
            (deadline, overdue) = (Now + GraceSeconds, true);
        }

        if (deadline - Now is var left && (left < 0 || !Fill(left)))
        {
            throw new SilentMeterException();
        }
    }

    private bool Fill(double seconds)
    {
        if (buffer.Length - end < ILink.Chunk)
        {
            var room = Buffered.Length > buffer.Length / 2 ? new byte[2 * buffer.Length] : buffer;
            Buffered.CopyTo(room);
            (buffer, start, end) = (room, 0, end - start);
        }

        var count = link.Read(buffer.AsSpan(end), seconds);
        end += count;
        return count > 0;
    }
}
