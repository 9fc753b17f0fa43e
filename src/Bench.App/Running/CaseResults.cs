using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;
using MathNet.Numerics.Statistics;

namespace Bench.App.Running;

/// <summary>Puts a case's figures together with everything that its reader must be told.</summary>
internal static class CaseResults
{
    private const double WideInterval = 0.2;
    private const double WideOccasionalInterval = 1;
    private const double NoticeableOverhead = 0.02;

    public static CaseResult WithoutFigures(Catalogue catalogue, BenchCase benchCase, VerificationResult verdict)
    {
        var (algorithm, implementation, _) = catalogue.Resolve(benchCase);
        var facts = new CaseFacts(
            algorithm.Family,
            implementation.Security ?? algorithm.Security,
            implementation.Footprint
        );
        (string Code, string? Text)[] notes =
        [
            (verdict.Status.ToString().ToLowerInvariant(), Privacy.Scrub(verdict.Reason)),
            (Note.Broken, facts.Security.BrokenBecause),
            (SecurityMark.Deprecated, facts.Security.DeprecatedBecause),
            (Note.Remark, implementation.Remark),
        ];
        return new CaseResult(benchCase, facts, verdict.Status)
        {
            Notes = [.. notes.Where(note => note.Text is not null).Select(note => new Note(note.Code, note.Text!))],
        };
    }

    public static CaseResult Timed(
        Catalogue catalogue,
        BenchCase benchCase,
        VerificationResult verdict,
        Timing time,
        bool isDisturbed
    )
    {
        var operation = catalogue.Resolve(benchCase).Operation;
        var result = WithoutFigures(catalogue, benchCase, verdict);
        Note[] notes =
        [
            .. OperationNotes(benchCase, operation, time),
            .. QualityNotes(benchCase, operation, time, isDisturbed),
        ];
        return result with { Time = time, Notes = [.. result.Notes, .. notes] };
    }

    public static CaseResult With(this CaseResult result, TlsFacts? tls) =>
        result with
        {
            Facts = result.Facts with { Tls = tls },
            Notes = [.. result.Notes, .. tls?.Notes ?? []],
        };

    private static IEnumerable<Note> OperationNotes(BenchCase benchCase, Operation operation, Timing time)
    {
        if (benchCase.SizeBytes is { } size && operation.PaddedSize(size) != size)
        {
            yield return new Note(
                Note.Padded,
                $"{size} bytes were padded to {operation.PaddedSize(size)}, and MB/s and MB/J count the {size}"
            );
        }

        if (OccasionalCalls.Describe(benchCase.Calls) is { } calls)
        {
            yield return calls;
        }

        if (operation.HasVariableCost)
        {
            double[] each =
            [
                .. time.Launches.SelectMany(TimingStatistics.PerOperation).Select(nanoseconds => nanoseconds / 1e6),
            ];
            yield return new Note(
                Note.Median,
                $"a random search: the time is the median of {each.Length}, half took {each.LowerQuartile():0.###} to {each.UpperQuartile():0.###} ms, and the mean is {each.Mean():0.###} ms"
            );
        }

        if (time.Launches.Min(launch => launch.LoopNs) is { } loop && loop > NoticeableOverhead * time.NsPerOp.Value)
        {
            var percent = 100 * loop / time.NsPerOp.Value;
            yield return new Note(
                Note.Overhead,
                $"the time includes up to {loop:0.0} ns ({percent:0} %) for the timing loop's call"
            );
        }
    }

    private static IEnumerable<Note> QualityNotes(
        BenchCase benchCase,
        Operation operation,
        Timing time,
        bool isDisturbed
    )
    {
        var wide = benchCase.Calls == CallPattern.Hot ? WideInterval : WideOccasionalInterval;
        if (time.Launches.Count < UndisturbedTime.MinLaunches)
        {
            yield return new Note(
                Note.FewLaunches,
                $"with fewer than {UndisturbedTime.MinLaunches} launches the interval is not 95 %; "
                    + "finish the run with --resume"
            );
        }
        else if (isDisturbed)
        {
            yield return new Note(
                Note.Disturbed,
                "the machine was slow in nearly every launch, so the time may read too high; "
                    + "close other programs, or raise --effort"
            );
        }
        else if (time.NsPerOp.RelativeError > wide && !operation.HasVariableCost)
        {
            yield return new Note(
                Note.Noisy,
                $"the time is uncertain by over {100 * wide:0} %; close other programs, or raise --effort"
            );
        }
    }
}
