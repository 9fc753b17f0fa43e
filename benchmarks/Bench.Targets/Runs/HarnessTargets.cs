using System.Security.Cryptography;
using Bench.Core.Primitives;
using Org.BouncyCastle.Crypto.Digests;

namespace Bench.Targets.Runs;

/// <summary>What the worker reports, against a plain loop over the same library call.</summary>
internal sealed class HarnessTargets : ITargetGroup
{
    public string Name => "harness";

    public IEnumerable<Target> Measure()
    {
        using var system = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
        var bouncyCastle = new Sha512Digest();
        var digest = new byte[64];
        foreach (var size in new[] { 1 << 10, 1 << 20 })
        {
            var message = RandomNumberGenerator.GetBytes(size);
            (string Id, string Provider, Action Call)[] loops = [("sha256", Provider.System, () =>
                {
                    system.AppendData(message);
                    system.GetHashAndReset(digest);
                }), ("sha512", Provider.BouncyCastle, () =>
                {
                    bouncyCastle.BlockUpdate(message);
                    bouncyCastle.DoFinal(digest);
                })];
            foreach (var (id, provider, call) in loops)
            {
                var benchCase = new BenchCase(id, "", "hash", provider, size);
                using var ours = new WorkerTimes(benchCase);
                Interleaved.NanosecondsPerCall(call, 1);
                var times = Interleaved.Compare(
                    ours.Nanoseconds,
                    () => Interleaved.NanosecondsPerCall(call, WorkerTimes.TurnSeconds),
                    pairs: 25
                );
                yield return new Target(
                    $"{benchCase.Label}, ours / plain loop",
                    times.Ratio,
                    0.97,
                    1.03,
                    $"{times.First:0} ns / {times.Second:0} ns"
                );
                yield return new Target(
                    $"{benchCase.Label}, bytes allocated a call",
                    ours.MostAllocatedBytes,
                    AtMost: 0
                );
            }
        }
    }
}
