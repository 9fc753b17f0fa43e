using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reports.Content;

/// <summary>Which algorithm of a family leads, among those that do the same job and may be used.</summary>
internal sealed class FamilyFindings(SavedRun run, FamilyResults family)
{
    public const string Unconfirmed = "(unconfirmed)";
    public const string UnconfirmedMeaning =
        "An unconfirmed lead rests on too few launches, and another run could reverse it. Finish the run, or repeat it.";

    private const int MaxLevels = 2;

    private bool hasUnconfirmedLead;

    public Finding Find()
    {
        var sound = family
            .AtFewestThreads.Where(result =>
                result.Status == CaseStatus.Ok && CaseLabels.SecurityMarkOf(result) is null
            )
            .ToList();
        if (sound.Count == 0)
        {
            var first = family.MainSizedOperations(family.AtFewestThreads)[0];
            var only =
                family.AtFewestThreads.DistinctBy(result => result.Case.ImplementationId).Count() == 1
                    ? Sentence(first, [.. family.AtFewestThreads.Where(result => SizedOperation.Of(result) == first)])
                        + " "
                    : "";
            return new Finding(
                family.Title,
                [$"{only}Everything timed here is broken, deprecated or unverified, so none is recommended."]
            );
        }

        if (family.Id == Family.PasswordHash)
        {
            return ByCost(sound);
        }

        var jobs = family.MainSizedOperations(sound);
        var headline = jobs.Where(job => job.Operation != "keygen" || jobs.Count == 1)
            .OrderBy(job => job.Operation != "exchange")
            .Take(family.IsPublicKey ? 2 : 1);
        var levels = sound
            .GroupBy(family.SecurityLevelOf)
            .OrderByDescending(level => level.DistinctBy(result => result.Case.ImplementationId).Count())
            .Take(MaxLevels)
            .OrderBy(level => level.Key);
        var sentences =
            from level in levels
            from job in headline
            let field = SameVariant(level.Where(result => SizedOperation.Of(result) == job))
            where field.Count > 0
            select Sentence(job, field);
        var written = sentences.ToList();
        return new Finding(family.Title, written) { HasUnconfirmedLead = hasUnconfirmedLead };
    }

    // A variant may change the work itself, as timing the key set-up with it does, so only one variant is ranked.
    private static List<CaseResult> SameVariant(IEnumerable<CaseResult> results) =>
        [
            .. results
                .GroupBy(result => result.Case.Variant)
                .OrderByDescending(variant => (variant.Key.Length == 0, variant.Count()))
                .Take(1)
                .SelectMany(variant => variant),
        ];

    private static List<CaseResult> Rank(CaseMetric measure, List<CaseResult> field) =>
        [
            .. field
                .Where(result => measure.Of(result) is not null)
                .OrderBy(result => measure.Of(result)!.Value * (measure.IsHigherBetter ? -1 : 1)),
        ];

    /// <summary>The leader, and those that cannot be told from it.</summary>
    private static List<CaseResult> TiedLeaders(CaseMetric measure, List<CaseResult> ranked) =>
        [ranked[0], .. ranked.Skip(1).Where(rival => new PairwiseComparison(measure, ranked[0], rival).IsTooClose)];

    private static string Names(List<CaseResult> results) => Prose.List(results.Select(CaseLabels.InProse), most: 3);

    // A password hash is slow on purpose, so only the providers of one algorithm at one cost are ranked.
    private Finding ByCost(List<CaseResult> sound)
    {
        var sentences = new List<string>();
        foreach (var alike in sound.GroupBy(result => (result.Case.Algorithm, result.Case.Variant)))
        {
            var providers = new FamilyFindings(run, new FamilyResults(family.Id, [.. alike]));
            sentences.Add(providers.Sentence(SizedOperation.Of(alike.First()), [.. alike]));
            hasUnconfirmedLead |= providers.hasUnconfirmedLead;
        }

        return new Finding(family.Title, sentences) { HasUnconfirmedLead = hasUnconfirmedLead };
    }

    private string UnconfirmedSuffix(CaseMetric measure, List<CaseResult> ranked)
    {
        var isUnconfirmed = new PairwiseComparison(measure, ranked[0], ranked[1]).IsUnconfirmed;
        hasUnconfirmedLead |= isUnconfirmed;
        return isUnconfirmed ? $" {Unconfirmed}" : "";
    }

    private string Lead(CaseMetric speed, List<CaseResult> ranked)
    {
        var times = PairwiseComparison.FormatRatio(new PairwiseComparison(speed, ranked[0], ranked[1]).Ratio);
        return $"{times} times the speed of {CaseLabels.InProse(ranked[1])}{UnconfirmedSuffix(speed, ranked)}";
    }

    private string Sentence(SizedOperation job, List<CaseResult> field)
    {
        var level = family.SecurityLevelOf(field[0]) is { } bits ? $" at {bits}-bit security" : "";
        var threads = field[0].Case.Threads > 1 ? $" on {field[0].Case.Threads} threads" : "";
        var speed = family.Speed(job);
        var ranked = Rank(speed, field);
        var front = TiedLeaders(speed, ranked);
        var figure = speed.WithUnit(speed.Of(ranked[0])!.Value);
        var verdict = (ranked.Count, front.Count) switch
        {
            (1, _) => $"{Names(front)} {(speed.IsHigherBetter ? "runs at" : "takes")} {figure}.",
            (_, 1) => $"{Names(front)} is fastest, at {figure}, {Lead(speed, ranked)}.",
            _ => $"{Names(front)} are too close to call, the fastest figure being {figure}.",
        };
        var onEnergy = EnergyKind
            .In(field)
            .Where(kind => !kind.IsAssumed)
            .Select(kind => OnEnergy(family.EnergyEfficiency(job, kind), field, front));
        var title = job.Operation == "mac" ? (job with { Operation = "MAC" }).Title : Prose.Capitalise(job.Title);
        var onSpeed = $"{title}{level}{threads}{LeftOut(job, field)}: {verdict}";
        return string.Join(' ', onEnergy.Prepend(onSpeed));
    }

    // "Fastest" is true only with these named.
    private string LeftOut(SizedOperation job, List<CaseResult> field)
    {
        var reasons = family
            .AtFewestThreads.Where(result =>
                SizedOperation.Of(result) == job && family.SecurityLevelOf(result) == family.SecurityLevelOf(field[0])
            )
            .Except(field)
            .Select(result =>
                result switch
                {
                    { Facts.Security.BrokenBecause: not null } => "broken ones",
                    { Facts.Security.DeprecatedBecause: not null } => "deprecated ones",
                    { Status: CaseStatus.Unverified } => "unverified ones",
                    _ => "other variants",
                }
            );
        return field.Count > 1 && Prose.List(reasons) is { Length: > 0 } list ? $", leaving out {list}" : "";
    }

    private string OnEnergy(CaseMetric efficiency, List<CaseResult> field, List<CaseResult> fastest)
    {
        var ranked = Rank(efficiency, field);
        var (leader, front) = (ranked[0], TiedLeaders(efficiency, ranked));
        var perCharge =
            efficiency.IsHigherBetter && PerCharge.Megabytes(run, leader) is { } megabytes
                ? $", or {Quantity.Number(megabytes)} MB per charge with idle power counted"
                : "";

        // "system" alone would read as the provider.
        var boundary =
            efficiency.Kind!.Tag == Boundary.System ? $"boundary: {efficiency.Kind.Tag}" : efficiency.Kind.Tag;
        var shared = efficiency.IsShared(leader) ? ", shared" : "";
        var figure = $"{efficiency.WithUnit(efficiency.Of(leader)!.Value)} ({boundary}{shared}){perCharge}";
        var isSame = fastest.Count == 1 && fastest[0] == leader;
        var opening = ranked.Count < field.Count ? $"Of the {ranked.Count} with energy figures," : "On energy,";
        return (ranked.Count, front.Count) switch
        {
            (1, _) =>
                $"{(isSame ? "It" : $"On energy, {Names(front)}")} {(efficiency.IsHigherBetter ? "does" : "uses")} {figure}.",
            (_, 1) when isSame && ranked.Count == field.Count =>
                $"It also uses least energy: {figure}{UnconfirmedSuffix(efficiency, ranked)}.",
            (_, 1) => $"{opening} {Names(front)} uses least: {figure}{UnconfirmedSuffix(efficiency, ranked)}.",
            _ => $"{opening} {Names(front)} are too close to call, the best figure being {figure}.",
        };
    }
}
