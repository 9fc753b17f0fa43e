using Bench.Core.Abstractions;
using Bench.Core.Analysis.Models;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Tls;
using Bench.Core.Tls.Attribution;
using Bench.Core.Tls.Replaying;

namespace Bench.Targets;

/// <summary>Shows that a side's parts sum to its whole, and that two replayed sides cost what one live connection does.</summary>
internal sealed class TlsTargets : ITargetGroup
{
    private const double Low = 1 - TlsSplit.Tolerance;
    private const double High = 1 + TlsSplit.Tolerance;

    private static readonly int[] Downloads = [1 << 10, 100 << 10, 1 << 20];
    private static readonly string[] Suites =
    [
        "tls10-rsa1024-3des",
        "tls10-ecc163-aes128",
        "tls12-p256-rsa2048-aes128gcm",
        "tls13-x25519-ecdsa-chacha20",
        "tls13-x25519mlkem768-ecdsa-aes128gcm",
    ];

    public string Name => "tls";

    public IEnumerable<Target> Measure()
    {
        foreach (var setup in Suites.Select(id => new TlsConfiguration(TlsSuites.All.Single(suite => suite.Id == id))))
        {
            yield return ReplayAgainstLive(setup);
            foreach (var size in Downloads)
            {
                var recording = ConnectionRecording.Create(setup, seed: 0, new byte[size]);
                foreach (var side in Enum.GetValues<TlsSide>())
                {
                    var split = new TlsCostProfiler(recording, side).Measure();
                    var name = $"{setup.Suite.Id} {side} {size >> 10} KiB";
                    yield return new Target(
                        $"{name}, stages over whole",
                        split.StagesOverWhole,
                        Low,
                        High,
                        $"whole {split.WholeNs / 1e3:0} µs, handshake {split.HandshakeShare:P1}"
                    );
                    yield return new Target(
                        $"{name}, kinds of work over whole",
                        split.KindsOverWhole,
                        Low,
                        High,
                        $"asymmetric {split.AsymmetricShare:P1}, symmetric {split.SymmetricShare:P1}, hash {split.HashShare:P1}, other {split.OtherShare:P1}"
                    );
                }
            }
        }

        foreach (var size in Downloads)
        {
            yield return ModelAgainstReal(size);
        }
    }

    // The model's own error shows where it is made to predict a suite that does exist.
    private static Target ModelAgainstReal(int size)
    {
        var model = new ModelledSuite("RSA-AES-SHA1", "tls10-rsa1024-3des", "aes-128-cbc");
        using var real = Prepare(
            new BenchCase("tls10-rsa1024-aes128", "", TlsOperation.ClientSession, Provider.BouncyCastle, size)
        );
        var relative = model.Compose(
            [.. model.Needs(TlsSide.Client, size).Select(RelativeToReal)],
            TlsSide.Client,
            size
        )!;
        return new Target(
            $"AES-CBC session of {size >> 10} KiB, modelled from 3DES over real",
            relative.Nanoseconds.Value
        );

        CaseResult RelativeToReal(BenchCase part)
        {
            using var workload = Prepare(part);
            var ratio = Interleaved.Compare(() => Turn(workload), () => Turn(real), pairs: 21).Ratio;
            var facts = new CaseFacts("", new Security(Bits: null), new Dictionary<string, int>())
            {
                Tls = ((ITlsWorkload)workload).DescribeTls(),
            };
            return new CaseResult(part, facts, CaseStatus.Ok)
            {
                Time = new Timing(new Estimate(ratio, ratio, ratio), AllocatedBytes: 0, []),
            };
        }

        static double Turn(Workload workload) => Interleaved.NanosecondsPerCall(workload.Run, seconds: 0.02);
    }

    private static Workload Prepare(BenchCase benchCase)
    {
        var (_, implementation, operation) = Catalogue.Builtin.Resolve(benchCase);
        return implementation.CreateWorkload(operation, operation.PaddedSize(benchCase.SizeBytes ?? 0));
    }

    // A cache that only a replay can hit, or work left out of it, would make the two sides cheaper than the connection.
    private static Target ReplayAgainstLive(TlsConfiguration setup)
    {
        const int FreshConnections = 512;
        var recordings = Enumerable
            .Range(0, 4)
            .Select(seed => ConnectionRecording.Create(setup, seed, download: null))
            .ToList();
        using var client = new TlsWorkload(TlsSide.Client, recordings);
        using var server = new TlsWorkload(TlsSide.Server, recordings);
        var fresh = Enumerable
            .Range(0, FreshConnections)
            .Select(seed =>
                (
                    Client: PeerInitialState.Fresh(TlsSide.Client, seed),
                    Server: PeerInitialState.Fresh(TlsSide.Server, seed)
                )
            )
            .ToList();
        var next = 0;
        var times = Interleaved.Times(
            () =>
            {
                client.Run();
                server.Run();
            },
            () =>
            {
                next = (next + 1) % FreshConnections;
                ConnectionRecording.Create(setup, fresh[next].Client, fresh[next].Server, download: null);
            }
        );
        return new Target(
            $"{setup.Suite.Id}, both replayed sides over a live handshake",
            times.Ratio,
            Low,
            High,
            $"{times.First / 1e3:0} µs against {times.Second / 1e3:0} µs"
        );
    }
}
