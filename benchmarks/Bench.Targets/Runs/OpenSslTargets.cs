using System.Globalization;
using Bench.Core.Primitives;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>The <c>system</c> provider against the same library's own benchmark.</summary>
internal sealed class OpenSslTargets : ITargetGroup
{
    private const int Size = 1 << 20;

    public string Name => "openssl";

    public IEnumerable<Target> Measure()
    {
        foreach (var (id, operation) in new[] { ("sha256", "hash"), ("sha512", "hash"), ("aes-128-cbc", "encrypt") })
        {
            using var ours = new WorkerTimes(new BenchCase(id, "", operation, Provider.System, Size));
            var speeds = Interleaved.Compare(
                () => Size * 1e3 / ours.Nanoseconds(),
                () => OpenSslMegabytesPerSecond(id),
                pairs: 13
            );
            yield return new Target(
                $"{id} system 1 MiB, ours / openssl speed",
                speeds.Ratio,
                0.9,
                1.1,
                $"{speeds.First:0} MB/s / {speeds.Second:0} MB/s"
            );
        }
    }

    private static double OpenSslMegabytesPerSecond(string id)
    {
        var output = ChildProcess
            .Run("openssl", "speed", "-mr", "-elapsed", "-seconds", "1", "-bytes", $"{Size}", "-evp", id)
            .Output;
        return double.Parse(
                output.Split('\n').Single(line => line.StartsWith("+F:", StringComparison.Ordinal)).Split(':')[^1],
                CultureInfo.InvariantCulture
            ) / 1e6;
    }
}
