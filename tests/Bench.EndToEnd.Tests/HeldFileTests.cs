using Bench.Core.Results;

namespace Bench.EndToEnd.Tests;

/// <summary>A run's report survives whatever happens to the files around it.</summary>
public sealed class HeldFileTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void Held_files_are_warnings_and_are_written_later()
    {
        var run = folder[Path.Combine("artifacts", "runs", "1")];
        string[] planned = ["run", "md5", "--provider", "bc", "--size", "64", "--energy", "none", "--out", run];
        Assert.Equal(0, Run(planned).ExitCode);
        var (table, page) = (Path.Combine(run, "results.csv"), Path.Combine(run, "report.html"));
        var (plot, export) = (
            Directory.GetFiles(Path.Combine(run, "plots"))[0],
            Path.Combine(run, "bdn", "cryptobench-report.csv")
        );
        var saved = File.ReadAllText(table);

        // As after Ctrl+C while the report was drawn, and beside a newer run that is damaged.
        Array.ForEach([page, export], File.Delete);
        File.WriteAllText(table, "");
        folder.Write(Path.Combine("artifacts", "runs", "2", RunFile.Name), "{");
        using (new FileHolder(table))
        using (new FileHolder(plot))
        using (new FileHolder(export))
        {
            var resumed = Run("run", "--resume");

            Assert.True(resumed.ExitCode == 0, resumed.Error);
            Assert.All([table, plot, export], held => Assert.Contains($"Cannot write '{held}'", resumed.Error));
            Assert.Contains("is damaged", resumed.Error);
            Assert.Contains("cryptobench report", resumed.Error);
            Assert.Contains("md5", File.ReadAllText(page));
        }

        Assert.Equal(0, Run("report", run).ExitCode);
        Assert.Equal(saved, File.ReadAllText(table));
        Assert.Contains("md5", File.ReadAllText(export));
    }

    private Finished Run(params string[] arguments)
    {
        using var program = new ChildProcess(Cli.Program, arguments, folder: folder.Path);
        return program.Wait();
    }
}
