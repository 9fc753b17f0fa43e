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
        IReadOnlyList<Launch> launches
    )
    {
        var operation = catalogue.Resolve(benchCase).Operation;
        var nanoseconds = operation.HasVariableCost
            ? TimingStatistics.Median(launches)
            : TimingStatistics.Mean(launches);
        var time = new Timing(nanoseconds, Math.Round(launches.Average(launch => launch.AllocatedBytes)), launches);
        var result = WithoutFigures(catalogue, benchCase, verdict);
        return result with { Time = time, Notes = [.. result.Notes, .. TimingNotes(benchCase, operation, time)] };
    }

    public static CaseResult With(this CaseResult result, TlsFacts? tls) =>
        result with
        {
            Facts = result.Facts with { Tls = tls },
            Notes = [.. result.Notes, .. tls?.Notes ?? []],
        };

    private static IEnumerable<Note> TimingNotes(BenchCase benchCase, Operation operation, Timing time)
    {
        if (benchCase.SizeBytes is { } size && operation.PaddedSize(size) != size)
        {
            yield return new Note(
                Note.Padded,
                $"{size} bytes were padded to {operation.PaddedSize(size)}, and MB/s and MB/J count the {size}"
            );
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
        else if (time.Launches.Select(TimingStatistics.Trend).Any(trend => trend is not null))
        {
            yield return new Note(
                Note.Trend,
                "the speed changed by over 10 % while it was timed; let the device cool, close other programs, or use --effort normal"
            );
        }
        else if (time.NsPerOp.RelativeError > WideInterval)
        {
            yield return new Note(
                Note.Noisy,
                "the time is uncertain by over 20 %; close other programs, or raise --effort"
            );
        }
    }
}
