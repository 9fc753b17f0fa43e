using Bench.Core.Analysis.Comparison;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Testing;

namespace Bench.Targets.Runs;

/// <summary>Ten cases by <c>run</c>, and straight afterwards by <c>bdn</c> in process.</summary>
internal sealed class BdnTargets : ITargetGroup
{
    private const string Cases =
        "aes-128-gcm chacha20-poly1305 sha256 sha512 ecdsa-p256 --provider bc,system --op encrypt,hash,sign";
    private const string Job = "--inProcess --iterationTime 100 --warmupCount 6 --iterationCount 10";

    public string Name => "bdn";

    public IEnumerable<Target> Measure()
    {
        using var folder = new TempFolder();
        Succeed(["run", .. Cases.Split(' '), "--size", "1KiB", "--energy", "none", "--out", folder["run"]]);
        var run = RunFile.Load(folder["run"]).Results;
        var filters = run.Select(result => $"*\"{CaseId.Of(result.Case)}\"*");
        Succeed(["bdn", "--filter", .. filters, .. Job.Split(' '), "--artifacts", folder["bdn"]]);
        var means = LocatedRun
            .At([folder["bdn"]])
            .Single()
            .Run.Results.ToDictionary(one => one.Case, one => one.Time!.NsPerOp.Value);

        return
        [
            .. run.Select(result => new Target(
                $"{result.Case.Label}: Mean of bdn over ns_per_op",
                means[result.Case] / result.Time!.NsPerOp.Value,
                Detail: $"Mean {means[result.Case]:0} ns, ns_per_op {result.Time.NsPerOp.Value:0}, "
                    + $"ns_mean {result.Time.MeanNs:0}"
            )),
        ];
    }

    private static void Succeed(string[] arguments)
    {
        if (Cli.Run(arguments) is { ExitCode: not 0 } failed)
        {
            throw new InvalidOperationException(failed.ToString());
        }
    }
}
