using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Core.Tls.Attribution;

namespace Bench.Core.Tls.Replaying;

/// <summary>Replays one side of several connections in turn, so that no one set of ephemeral keys sets the figure.</summary>
internal sealed class SideWorkload(TlsSide side, IReadOnlyList<Recording> recordings) : Workload, ITlsWorkload
{
    private readonly Replay[] replays = [.. recordings.Select(recording => new Replay(recording, side))];
    private int current;

    public override void Run()
    {
        current = (current + 1) % replays.Length;
        replays[current].Run();
    }

    public override void Confirm()
    {
        replays[current].Confirm();
        replays[current].Audit();
    }

    public TlsFacts DescribeTls() => new(side, recordings[0].Count(), new Splitter(recordings[0], side).Measure());
}
