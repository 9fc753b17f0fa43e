using System.ComponentModel;
using Bench.App.Commands;
using Bench.App.Reports;
using Bench.App.Running;
using Bench.App.Tests.Running;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.App.Tests;

public sealed class ErrorHandlingTests
{
    private const long Gibibyte = 1 << 30;

    [Fact]
    public void An_unforeseen_error_is_one_line()
    {
        var message = LastErrorHandler.Explain(new AggregateException(new FormatException("first\n   at second")));

        Assert.Contains("(FormatException: first)", message);
        Assert.DoesNotContain('\n', message);
    }

    [Fact]
    public void A_library_that_Smart_App_Control_blocks_is_explained_however_it_is_wrapped()
    {
        Exception[] errors =
        [
            new FileLoadException("Could not load Bench.Core.dll.") { HResult = unchecked((int)0x800711C7) },
            new TypeInitializationException("Skia", new DllNotFoundException("Unable to load DLL. (0x800711C7)")),
        ];

        Assert.All(errors, error => Assert.Contains("Smart App Control", LastErrorHandler.Explain(error)));
    }

    [Fact]
    public void A_session_that_throws_still_leaves_its_report_and_the_way_to_resume()
    {
        using var scratch = new TempFolder();
        using var folder = RunFolder.Create(scratch.Path);
        var benchCase = new BenchCase("md5", "", "hash", Provider.BouncyCastle, 64);
        var run = RunStart.New(new RunPlan([benchCase, benchCase with { SizeBytes = 1 }], "quick", "none"));
        var recorder = new RunRecorder(folder, run) { Progress = new FakeWorkers() };

        Assert.Throws<FormatException>(() => RunFinish.Report(recorder, Session, isFull: true, CancellationToken.None));

        Assert.Contains("md5", File.ReadAllText(folder[RunFolder.PageName]));
        Assert.StartsWith("1 of 2 cases are saved", RunFinish.ResumeHint(recorder), StringComparison.Ordinal);

        RunOutcome Session()
        {
            var lacking = new VerificationResult(CaseStatus.Unavailable, "not here");
            recorder.Add(CaseResults.WithoutFigures(Catalogue.Builtin, benchCase, lacking));
            throw new FormatException();
        }
    }

    [Fact]
    public void An_export_that_throws_or_hangs_is_given_up()
    {
        var cancellation = TestContext.Current.CancellationToken;
        var probe = new TaskCompletionSource();

        Assert.False(RunExports.TryExport(() => throw new Win32Exception(), Timeout.InfiniteTimeSpan, cancellation));
        Assert.False(
            RunExports.TryExport(() => probe.Task.Wait(cancellation), TimeSpan.FromMilliseconds(20), cancellation)
        );
        probe.SetResult();
    }

    [Fact]
    public void A_refusal_to_kill_counts_only_if_the_process_lives_on()
    {
        static void Refuse() => throw new Win32Exception(5);

        Assert.Null(Record.Exception(() => ProcessEnding.End(Refuse, waitForExit: _ => true)));
        Assert.Throws<Win32Exception>(() => ProcessEnding.End(Refuse, waitForExit: _ => false));
    }

    [Theory]
    [InlineData("sha256", "", "1GiB", 8, null)]
    [InlineData("aes-128-gcm", "", "1GiB", 8, "needs 24 GiB")]
    [InlineData("argon2id", "m=1048576;t=1;p=1", null, 16, null)]
    [InlineData("argon2id", "m=1048576;t=1;p=1", null, 17, "needs 17 GiB")]
    [InlineData("scrypt", "", null, 1024, "needs 128 GiB")]
    public void A_plan_must_fit_the_memory(string id, string variant, string? size, int threads, string? refusal)
    {
        var operation = Catalogue.Builtin.Find(id)!.Implementations[0].Operations[0].Name;
        var bytes = size is null ? (int?)null : ByteSize.Parse(size);
        var benchCase = new BenchCase(id, variant, operation, Provider.BouncyCastle, bytes, threads);

        var error = Record.Exception(() =>
            MemoryLimit.ThrowIfExceeded(Catalogue.Builtin, [benchCase with { Threads = 1 }, benchCase], 16 * Gibibyte)
        );

        Assert.Equal(refusal is null, error is null);
        Assert.Contains(refusal ?? "", error?.Message ?? "");
    }

    [Theory]
    [InlineData("1,5KiB", "2 values: 1 B and 5 KiB")]
    [InlineData("1,024", "2 values: 1 B and 24 B")]
    [InlineData("1KiB,2,5MiB", "3 values")]
    [InlineData("1KiB,1MiB", null)]
    [InlineData("64,1024", null)]
    [InlineData("1, 5KiB", null)]
    public void A_list_that_could_be_one_number_is_echoed(string list, string? echo)
    {
        var said = DoubtfulCommas.Echo("--size", list, size => ByteSize.Format(ByteSize.Parse(size)));

        Assert.Equal(echo is null, said is null);
        Assert.Contains(echo ?? "", said ?? "");
    }
}
