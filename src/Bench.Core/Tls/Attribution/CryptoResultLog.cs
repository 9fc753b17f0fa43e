namespace Bench.Core.Tls.Attribution;

internal enum PlaybackMode
{
    /// <summary>The work is done, and its results are kept.</summary>
    Recording,

    /// <summary>The work is done.</summary>
    Live,

    /// <summary>The work is skipped, and the kept results are handed out in order.</summary>
    Playback,
}

/// <summary>The results of one kind of work in one connection.</summary>
internal sealed class CryptoResultLog(List<byte[]> results, PlaybackMode mode)
{
    private int next;

    public PlaybackMode Mode => mode;

    public bool IsSkipped => mode == PlaybackMode.Playback;

    public byte[] Next() => results[next++];

    public void Record(ReadOnlySpan<byte> result)
    {
        if (mode == PlaybackMode.Recording)
        {
            results.Add(result.ToArray());
        }
    }
}
