using Bench.Core.Results;
using Bench.Core.Tls.Replaying;

namespace Bench.Core.Tls.Attribution;

[Flags]
internal enum Work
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
internal sealed class Tape
{
    private readonly Recording recording;
    private readonly TlsSide side;
    private readonly List<byte[]> asymmetric = [];
    private readonly List<byte[]> symmetric = [];
    private readonly List<byte[]> hash = [];

    public Tape(Recording recording, TlsSide side)
    {
        (this.recording, this.side) = (recording, side);
        Replay(_ => TrackMode.Recording).Audit();
    }

    /// <summary>A replay that does the protocol's own work, and of the cryptography only what is named.</summary>
    public Replay Doing(Work work) => Replay(kind => (work & kind) == kind ? TrackMode.Live : TrackMode.Playback);

    private Replay Replay(Func<Work, TrackMode> modeOf) =>
        new(recording, side, () =>
            new TapedCrypto(
                recording.Setup,
                recording.StartOf(side).Entropy,
                new Track(asymmetric, modeOf(Work.Asymmetric)),
                new Track(symmetric, modeOf(Work.Symmetric)),
                new Track(hash, modeOf(Work.Hash))
            )
        );
}
