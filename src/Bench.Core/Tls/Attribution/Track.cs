namespace Bench.Core.Tls.Attribution;

internal enum TrackMode
{
    /// <summary>The work is done, and its results are kept.</summary>
    Recording,

    /// <summary>The work is done.</summary>
    Live,

    /// <summary>The work is skipped, and the kept results are handed out in order.</summary>
    Playback,
}

/// <summary>The results of one kind of work in one connection.</summary>
internal sealed class Track(List<byte[]> results, TrackMode mode)
{
    private int next;

    public TrackMode Mode => mode;

    public bool IsSkipped => mode == TrackMode.Playback;

    public byte[] Next() => results[next++];

    public void Keep(ReadOnlySpan<byte> result)
    {
        if (mode == TrackMode.Recording)
        {
            results.Add(result.ToArray());
        }
    }
}
