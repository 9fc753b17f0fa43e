using Bench.Core.Results;
using Bench.Core.Tls.Replaying;

namespace Bench.Core.Tls.Attribution;

[Flags]
internal enum CryptoWorkKind
{
    None = 0,
    Asymmetric = 1,
    Symmetric = 2,
    Hash = 4,
}

/// <summary>
/// Every cryptographic result of one side of a recording, so that the side can run again with any kind of work left
/// out.
/// </summary>
internal sealed class RecordedCryptoResults
{
    private readonly ConnectionRecording recording;
    private readonly TlsSide side;
    private readonly LoopbackLink? link;
    private readonly List<byte[]> asymmetric = [];
    private readonly List<byte[]> symmetric = [];
    private readonly List<byte[]> hash = [];

    public RecordedCryptoResults(ConnectionRecording recording, TlsSide side, LoopbackLink? link = null)
    {
        (this.recording, this.side, this.link) = (recording, side, link);
        Replay(_ => PlaybackMode.Recording).RunAndCompare();
    }

    /// <summary>A replay that does the protocol's own work, and of the cryptography only what is named.</summary>
    public ConnectionReplay CreateReplay(CryptoWorkKind work) =>
        Replay(kind => (work & kind) == kind ? PlaybackMode.Live : PlaybackMode.Playback);

    private ConnectionReplay Replay(Func<CryptoWorkKind, PlaybackMode> modeOf) =>
        new(recording, side, () =>
            new PlaybackCrypto(
                recording.Configuration,
                recording.StartOf(side).Entropy,
                new CryptoResultLog(asymmetric, modeOf(CryptoWorkKind.Asymmetric)),
                new CryptoResultLog(symmetric, modeOf(CryptoWorkKind.Symmetric)),
                new CryptoResultLog(hash, modeOf(CryptoWorkKind.Hash))
            )
        )
        {
            Link = link,
        };
}
