using System.Globalization;
using System.Text.RegularExpressions;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.Core.Analysis.Importing;

/// <summary>Which case a benchmark is, and what the catalogue says of it. The results have no figures yet.</summary>
internal static partial class BenchmarkIdentity
{
    private const string CatalogueClasses = "Bench.Benchmarks";

    public static CaseResult Of(ExportedBenchmark benchmark)
    {
        var arguments = Arguments().Match(benchmark.FullName ?? "").Groups[1].Value;
        if (
            benchmark.Namespace == CatalogueClasses
            && CaseId.Parse(arguments.Split('"').ElementAtOrDefault(1) ?? "") is { } id
        )
        {
            return Of(Catalogue.Builtin, id);
        }

        if (benchmark.Namespace == typeof(Workload).Namespace && OfSavedRun(benchmark.Parameters ?? "") is { } saved)
        {
            return saved;
        }

        var variant = arguments
            .Replace(": ", "=", StringComparison.Ordinal)
            .Replace(", ", ";", StringComparison.Ordinal);
        var own = new BenchCase(benchmark.Method, variant, "call", benchmark.Type, SizeBytes: null);
        return Unknown(own, family: benchmark.Type, "it is not from the catalogue, so no known answer was checked");
    }

    /// <summary>For a case that has passed its known answers.</summary>
    public static CaseResult Of(Catalogue catalogue, BenchCase benchCase)
    {
        var algorithm = catalogue.All.FirstOrDefault(one => one.Id == benchCase.Algorithm);
        if (algorithm is null)
        {
            return Unknown(benchCase, family: "Other", "this catalogue does not have the algorithm");
        }

        // A plug-in's provider is not in the catalogue, but passed the same known answers.
        var sameVariant = algorithm.Implementations.Where(one => one.Variant == benchCase.Variant).ToList();
        var implementation = sameVariant.Find(one => one.Provider == benchCase.Provider);
        var security = (implementation ?? sameVariant.FirstOrDefault())?.Security ?? algorithm.Security;
        var isUnverified = KnownAnswers.For(algorithm).All(vector => vector.IsUnconfirmed);
        var isSearch = implementation?.Operations.Any(one => one.Name == benchCase.Operation && one.HasVariableCost);
        (string Code, string? Text)[] notes =
        [
            (Note.Unverified, isUnverified ? KnownAnswerTest.NoPublishedVector : null),
            (Note.Broken, security.BrokenBecause),
            (SecurityMark.Deprecated, security.DeprecatedBecause),
            (Note.Remark, implementation?.Remark),
            (Note.Remark, isSearch == true ? "a random search: this is its mean, and `run` gives its median" : null),
        ];
        var facts = new CaseFacts(
            algorithm.Family,
            security,
            implementation?.Footprint ?? new Dictionary<string, int>()
        );
        return new CaseResult(benchCase, facts, isUnverified ? CaseStatus.Unverified : CaseStatus.Ok)
        {
            Notes = [.. notes.Where(note => note.Text is not null).Select(note => new Note(note.Code, note.Text!))],
        };
    }

    // The bdn/ folder of a run has a parameter for each part of a case.
    private static CaseResult? OfSavedRun(string parameters)
    {
        if (SavedCase().Match(parameters) is not { Success: true, Groups: var parts })
        {
            return null;
        }

        var result = Of(
            Catalogue.Builtin,
            new BenchCase(
                parts["algorithm"].Value,
                parts["variant"].Value,
                parts["operation"].Value,
                parts["provider"].Value,
                Number("bytes") is > 0 and var bytes ? bytes : null,
                Number("threads")
            )
        );
        return parts["unavailable"].Success ? result with { Status = CaseStatus.Unavailable } : result;

        int Number(string name) =>
            int.TryParse(parts[name].Value, CultureInfo.InvariantCulture, out var number) ? number : 0;
    }

    private static CaseResult Unknown(BenchCase benchCase, string family, string reason) =>
        new(benchCase, new CaseFacts(family, new Security(null), new Dictionary<string, int>()), CaseStatus.Unverified)
        {
            Notes = [new Note(Note.Unverified, reason)],
        };

    [GeneratedRegex(@"^[^(]*\((.*)\)$", RegexOptions.Singleline)]
    private static partial Regex Arguments();

    [GeneratedRegex(
        "^Algorithm=(?<algorithm>[^&]+)&Variant=(default|(?<variant>[^&]+))&Operation=(?<operation>[^&]+)"
            + "&Provider=(?<provider>[^&]+)&Bytes=(?<bytes>[0-9]+)&Threads=(?<threads>[0-9]+)"
            + "&Status=(?<unavailable>unavailable)?"
    )]
    private static partial Regex SavedCase();
}
