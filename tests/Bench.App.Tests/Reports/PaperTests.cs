using System.Text;
using System.Text.RegularExpressions;
using System.Xml.Linq;
using Bench.App.Reports;
using Bench.App.Reports.Content;
using Bench.App.Reports.Paper;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Tests.Reports;

public sealed class PaperTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void The_tables_and_a_figure_compile_and_no_label_is_a_command()
    {
        var pdflatex = Repository.Tool("pdflatex");
        var run = MadeUp
            .Awkward()
            .With([
                MadeUp.Result(@"[\undefined{$#%^_~""é µ 漢 😀", 5),
                .. Enumerable.Range(0, 90).Select(number => MadeUp.Result($"*h{number}", 100, family: Family.Mac)),
            ]);
        Export(run, new PaperExport(["*-every-case", "not-measured", "overview"], IsBare: true, IsLatex: true));

        // LaTeX looks for figures from the folder that it runs in.
        var environment = new Dictionary<string, string> { ["TEXINPUTS"] = folder.Path + Path.PathSeparator };
        string[] arguments = ["-interaction=nonstopmode", $"-output-directory={folder.Path}", folder["report.tex"]];
        using var child = new ChildProcess(pdflatex, arguments, environment);
        var finished = child.Wait();

        Assert.True(finished.ExitCode == 0, finished.Output);
        var log = File.ReadAllText(folder["report.log"]);
        var complaint = Regex.Match(log, @"(Overfull|Float too large|Missing character).*\n.*");
        Assert.False(complaint.Success, complaint.Value);
        Assert.Contains(@"SHA-256 & hash & BouncyCastle & 1 KiB & 1 & 700 ns", File.ReadAllText(folder["report.tex"]));
    }

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void A_chosen_figure_has_real_text_and_a_bare_one_keeps_its_warnings_beside_it(bool isBare)
    {
        var run = MadeUp.Run(MadeUp.Result("sha256", 900), MadeUp.Result("md5", 500, broken: "collisions"));

        var paths = Export(run, new PaperExport(["hash-latency"], isBare, IsLatex: false));

        Assert.Equal(["hash-latency.svg", "hash-latency.pdf", "hash-latency.txt"], paths.Select(Path.GetFileName));
        var texts = XDocument.Load(paths[0]).Descendants().Where(element => element.Name.LocalName == "text");
        var words = string.Join('\n', texts.Select(text => text.Value));
        Assert.Contains("MD5\n(BouncyCastle)\nbroken", words);
        Assert.Equal((!isBare, !isBare), (words.Contains("Hashes: latency"), words.Contains("Crypto.Bench")));
        Assert.Matches("(?s)^%PDF.*/FontFile2", Encoding.Latin1.GetString(File.ReadAllBytes(paths[1])));
        Assert.Contains("MD5 is broken: collisions.", File.ReadAllText(paths[2]));
    }

    [Fact]
    public void A_pattern_that_matches_nothing_is_refused_with_the_names_before_anything_is_written()
    {
        var export = new PaperExport(["overview", "hsah"], IsBare: false, IsLatex: false);

        var error = Assert.Throws<BadInputException>(() => Export(MadeUp.Timed(), export));

        Assert.Matches("'hsah'.*hash-latency", error.Message);
        Assert.Empty(Directory.GetFileSystemEntries(folder.Path));
    }

    [Fact]
    public void The_method_has_the_command_and_the_commit()
    {
        var run = MadeUp.Run(MadeUp.Result("a", 1)) with
        {
            Invocation = new Invocation(["run", "*-cbc"], "0123abc", new Dictionary<string, string>()),
        };

        var method = MethodParagraph.Of(run);

        Assert.Contains("Crypto.Bench 0.1.0 (commit 0123abc)", method);
        Assert.Contains("not 95 %", method);
        Assert.EndsWith("Energy was not measured. The command was: cryptobench run \"*-cbc\"", method);
    }

    [Fact]
    public void Samples_hold_every_iteration_and_say_which_were_quiet()
    {
        var result = MadeUp.Result("a", 100);
        var sorted = new Launch(10, [1000, 3000], 0)
        {
            ReferenceNs = [20, 40],
            AtSeconds = 1.5,
            Gigahertz = 2.5,
        };
        var time = result.Time! with { Launches = [sorted, new Launch(2, [210], 0)], Speed = new MachineSpeed(20, 0) };

        RunReport.Write(
            MadeUp.Run(result with { Time = time }),
            folder.Path,
            folder.Path,
            TestContext.Current.CancellationToken
        );

        Assert.Equal(
            [
                "algorithm,variant,operation,provider,size_bytes,threads,launch,launch_seconds,gigahertz,"
                    + "iteration,operations,ns_per_op,reference_ns,quiet",
                "a,,hash,bc,1024,1,1,1.5,2.5,1,10,100,20,true",
                "a,,hash,bc,1024,1,1,1.5,2.5,2,10,300,40,false",
                "a,,hash,bc,1024,1,2,,,1,2,105,,",
            ],
            File.ReadAllLines(folder[SamplesCsv.Name])
        );
    }

    private IReadOnlyList<string> Export(SavedRun run, PaperExport export) =>
        export.Write(RunReport.SourceOf(run, folder.Path), folder.Path, TestContext.Current.CancellationToken);
}
