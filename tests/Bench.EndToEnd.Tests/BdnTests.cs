using Bench.Core.Analysis.Comparison;
using Bench.Core.Results;

namespace Bench.EndToEnd.Tests;

/// <summary>As the installed tool runs it, outside any clone. The stage <c>test</c> tries a build.</summary>
public sealed class BdnTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void A_job_times_the_right_plugin_beside_the_catalogue_and_leaves_out_the_wrong_ones()
    {
        File.Copy(Path.Combine(AppContext.BaseDirectory, "Bench.TestPlugin.dll"), folder["mine.dll"]);
        string[] filters = ["*\"sha256/hash/bc/*", "*/right/*", "*/wrong/*", "*/exits/*"];

        var job = Bdn(["--filter", .. filters, "--size", "64", "--job", "dry", "--memory", "--plugin", "mine.dll"]);

        Assert.True(job.ExitCode == 1, job.ToString());
        Assert.Matches("(?s)error: left out sha256 from wrong.*error: left out sha256 from exits", job.Error);
        Assert.Contains($"PowerPlanMode={Guid.Empty}", job.Output);
        Assert.Matches(@"\| Hash +\| sha256/hash/right/64 +\|", job.Output);
        var results = LocatedRun.At([folder["BenchmarkDotNet.Artifacts"]]).Single().Run.Results;
        Assert.Equal(["sha256 hash bc 64 B", "sha256 hash right 64 B"], results.Select(result => result.Case.Label));
        Assert.All(results, result => Assert.True(result is { Status: CaseStatus.Ok, Time.AllocatedBytes: >= 0 }));
    }

    [Theory]
    [InlineData("--list flat --filter *xtea-ecb*", 0, "Bench.Benchmarks.BlockCiphers.KeySetup")]
    [InlineData("--filter *client-handshake/system*", 0, "live peer")]
    [InlineData("--filter xtea", 2, "No case matches")]
    [InlineData("--filter *xtea-ecb* --runtimes net8.0 net10.0", 2, "run it in a clone")]
    [InlineData("--filter *xtea-ecb* --runtimes nativeaot10.0", 2, "net8.0 or later")]
    [InlineData("--jobb dry", 2, "jobb")]
    public void What_is_not_timed_is_explained(string arguments, int exitCode, string words)
    {
        var finished = Bdn(arguments.Split(' '));

        Assert.Contains(words, finished.Output + finished.Error);
        Assert.Equal(exitCode, finished.ExitCode);
        Assert.Empty(Directory.GetFileSystemEntries(folder.Path));
    }

    private Finished Bdn(string[] arguments)
    {
        using var child = new ChildProcess(Cli.Program, ["bdn", .. arguments], folder: folder.Path);
        return child.Wait();
    }
}
