using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Security.Cryptography;
using Bench.App.Running.Interleaving;
using Bench.Core.Primitives;
using Org.BouncyCastle.Crypto.Digests;
using Org.BouncyCastle.Crypto.Engines;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Targets.Runs;

/// <summary>What the worker reports, against a plain loop, with no delegate, over the same library call.</summary>
internal sealed class HarnessTargets : ITargetGroup
{
    // The compiler makes a loop of its own for each struct, with the call in line.
    private interface ICall
    {
        void Run();
    }

    public string Name => "harness";

    public IEnumerable<Target> Measure()
    {
        using var system = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
        List<Target> targets = [];
        foreach (var size in new[] { 64, 1 << 10, 1 << 20 })
        {
            var message = RandomNumberGenerator.GetBytes(size);
            targets.AddRange(
                Compare(new("sha256", "", "hash", Provider.System, size), new SystemHash(system, message))
            );
            targets.AddRange(Compare(new("sha512", "", "hash", Provider.BouncyCastle, size), new Sha512(message)));
        }

        var key = new KeyParameter(RandomNumberGenerator.GetBytes(56));
        targets.AddRange(
            Compare(new("blowfish-448-ecb", "", "key-setup", Provider.BouncyCastle, null), new BlowfishKeySetup(key))
        );
        return targets;
    }

    private static Target[] Compare<TCall>(BenchCase benchCase, TCall call)
        where TCall : struct, ICall
    {
        using var ours = new WorkerTimes(benchCase);
        var calls = Math.Max(1, (long)(WorkerTimes.TurnSeconds * 1e9 / ours.Nanoseconds()));
        for (var turn = 0; turn < 100; turn++)
        {
            Loop(call, calls);
        }

        using var core = new SharedCore([Environment.ProcessId, ours.ProcessId]);
        var times = Interleaved.Compare(ours.Nanoseconds, () => Loop(call, calls), pairs: 101);
        var detail = $"{times.First:0} ns / {times.Second:0} ns; the loop's call takes {ours.LoopNs} ns";
        return
        [
            new($"{benchCase.Label}, ours / plain loop", times.Ratio, 0.97, 1.03, detail),
            new(
                $"{benchCase.Label}, bytes allocated a call",
                ours.MostAllocatedBytes,
                AtMost: benchCase.SizeBytes is null ? null : 0
            ),
        ];
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static double Loop<TCall>(TCall call, long calls)
        where TCall : struct, ICall
    {
        var start = Stopwatch.GetTimestamp();
        for (var left = calls; left > 0; left--)
        {
            call.Run();
        }

        return Stopwatch.GetElapsedTime(start).TotalNanoseconds / calls;
    }

    private readonly struct SystemHash(IncrementalHash hash, byte[] message) : ICall
    {
        private readonly byte[] digest = new byte[32];

        public void Run()
        {
            hash.AppendData(message);
            hash.GetHashAndReset(digest);
        }
    }

    private readonly struct Sha512(byte[] message) : ICall
    {
        private readonly Sha512Digest hash = new();
        private readonly byte[] digest = new byte[64];

        public void Run()
        {
            hash.BlockUpdate(message);
            hash.DoFinal(digest);
        }
    }

    private readonly struct BlowfishKeySetup(KeyParameter key) : ICall
    {
        private readonly BlowfishEngine engine = new();

        public void Run() => engine.Init(true, key);
    }
}
