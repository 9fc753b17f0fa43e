using Bench.Core.Abstractions;
using Bench.Core.Results;
using Bench.Core.Tls.Attribution;

namespace Bench.Core.Tls.Replaying;

/// <summary>Replays one side of several connections in turn, so that no one set of ephemeral keys sets the figure.</summary>
/// <param name="link">Null in memory. The workload disposes of it.</param>
internal sealed class TlsWorkload(
    TlsSide side,
    IReadOnlyList<ConnectionRecording> recordings,
    LoopbackLink? link = null
) : Workload, ITlsWorkload
{
    private readonly ConnectionReplay[] replays =
    [
        .. recordings.Select(recording => new ConnectionReplay(recording, side) { Link = link }),
    ];
    private int current;

    public override void Run()
    {
        current = (current + 1) % replays.Length;
        replays[current].Run();
    }

    public override void VerifyLastResult()
    {
        replays[current].Confirm();
        replays[current].RunAndCompare();
    }

    public TlsFacts DescribeTls() =>
        new(side, recordings[0].CountRecords(), new TlsCostProfiler(recordings[0], side, link).Measure());

    public override void Dispose()
    {
        link?.Dispose();
        base.Dispose();
    }
}
