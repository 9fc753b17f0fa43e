using Bench.App.Output;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reports.Content;

/// <summary>Which algorithm of a family leads, among those that do the same job and may be used.</summary>
internal sealed class FamilyFindings(SavedRun run, FamilyResults family)
{
    public const string Unconfirmed = "(unconfirmed)";
    public const string UnconfirmedMeaning =
        "An unconfirmed lead rests on one launch, and another run could reverse it; --effort normal uses several.";

    private const int MostLevels = 2;

    private bool hasUnconfirmedLead;

    public Finding Find()
    {
        var sound = family
            .Base.Where(result => result is { Status: CaseStatus.Ok, Facts.Security.BrokenBecause: null })
            .ToList();
        if (sound.Count == 0)
        {
            var first = family.MainJobs(family.Base)[0];
            var only =
                family.Base.DistinctBy(result => result.Case.ImplementationId).Count() == 1
                    ? Sentence(first, [.. family.Base.Where(result => Job.Of(result) == first)]) + " "
                    : "";
            return new Finding(
                family.Title,
                [$"{only}Everything timed here is broken or unverified, so none is recommended."]
            );
        }

        var jobs = family.MainJobs(sound);
        var headline = jobs.Where(job => job.Operation != "keygen" || jobs.Count == 1).Take(family.IsPublicKey ? 2 : 1);
        var levels = sound
            .GroupBy(family.LevelOf)
            .OrderByDescending(level => level.DistinctBy(result => result.Case.ImplementationId).Count())
            .Take(MostLevels)
            .OrderBy(level => level.Key);
        var sentences =
            from level in levels
            from job in headline
            let field = Alike(level.Where(result => Job.Of(result) == job))
            where field.Count > 0
            select Sentence(job, field);
        var written = sentences.ToList();
        return new Finding(family.Title, written) { HasUnconfirmedLead = hasUnconfirmedLead };
    }

    // A variant may change the work itself, as timing the key set-up with it does, so only one variant is ranked.
    private static List<CaseResult> Alike(IEnumerable<CaseResult> results) =>
        [
            .. results
                .GroupBy(result => result.Case.Variant)
                .OrderByDescending(variant => (variant.Key.Length == 0, variant.Count()))
                .Take(1)
                .SelectMany(variant => variant),
        ];

    private static List<CaseResult> Rank(Measure measure, List<CaseResult> field) =>
        [
            .. field
                .Where(result => measure.Of(result) is not null)
                .OrderBy(result => measure.Of(result)!.Value * (measure.IsMoreBetter ? -1 : 1)),
        ];

    /// <summary>The leader, and those that cannot be told from it.</summary>
    private static List<CaseResult> Front(Measure measure, List<CaseResult> ranked) =>
        [ranked[0], .. ranked.Skip(1).Where(rival => new PairwiseComparison(measure, ranked[0], rival).IsTooClose)];

    private static string Names(List<CaseResult> results) => Prose.List(results.Select(CaseLabels.InProse), most: 3);

    private string Doubt(Measure measure, List<CaseResult> ranked)
    {
        var isUnconfirmed = new PairwiseComparison(measure, ranked[0], ranked[1]).IsUnconfirmed;
        hasUnconfirmedLead |= isUnconfirmed;
        return isUnconfirmed ? $" {Unconfirmed}" : "";
    }

    private string Lead(Measure speed, List<CaseResult> ranked)
    {
        var times = PairwiseComparison.Times(new PairwiseComparison(speed, ranked[0], ranked[1]).Ratio);
        return $"{times} times the speed of {CaseLabels.InProse(ranked[1])}{Doubt(speed, ranked)}";
    }

    private string Sentence(Job job, List<CaseResult> field)
    {
        var level = family.LevelOf(field[0]) is { } bits ? $" at {bits}-bit security" : "";
        var threads = field[0].Case.Threads > 1 ? $" on {field[0].Case.Threads} threads" : "";
        var speed = family.Speed(job);
        var ranked = Rank(speed, field);
        var front = Front(speed, ranked);
        var figure = speed.WithUnit(speed.Of(ranked[0])!.Value);
        var verdict = (ranked.Count, front.Count) switch
        {
            (1, _) => $"{Names(front)} {(speed.IsMoreBetter ? "runs at" : "takes")} {figure}.",
            (_, 1) => $"{Names(front)} is fastest, at {figure}, {Lead(speed, ranked)}.",
            _ => $"{Names(front)} are too close to call, the fastest figure being {figure}.",
        };
        var onEnergy = EnergyKind
            .In(field)
            .Where(kind => !kind.IsAssumed)
            .Select(kind => OnEnergy(family.Thrift(job, kind), field, front));
        var title = job.Operation == "mac" ? (job with { Operation = "MAC" }).Title : Prose.Capital(job.Title);
        var onSpeed = $"{title}{level}{threads}{LeftOut(job, field)}: {verdict}";
        return string.Join(' ', onEnergy.Prepend(onSpeed));
    }

    // "Fastest" is true only with these named.
    private string LeftOut(Job job, List<CaseResult> field)
    {
        var reasons = family
            .Base.Where(result => Job.Of(result) == job && family.LevelOf(result) == family.LevelOf(field[0]))
            .Except(field)
            .Select(result =>
                result switch
                {
                    { Facts.Security.BrokenBecause: not null } => "broken ones",
                    { Status: CaseStatus.Unverified } => "unverified ones",
                    _ => "other variants",
                }
            );
        return field.Count > 1 && Prose.List(reasons) is { Length: > 0 } list ? $", leaving out {list}" : "";
    }

    private string OnEnergy(Measure thrift, List<CaseResult> field, List<CaseResult> fastest)
    {
        var ranked = Rank(thrift, field);
        var (leader, front) = (ranked[0], Front(thrift, ranked));
        var perCharge =
            thrift.IsMoreBetter && PerCharge.Megabytes(run, leader) is { } megabytes
                ? $", or {Quantity.Number(megabytes)} MB per charge with idle power counted"
                : "";

        // "system" alone would read as the provider.
        var boundary = thrift.Kind!.Tag == Boundary.System ? $"boundary: {thrift.Kind.Tag}" : thrift.Kind.Tag;
        var shared = thrift.IsShared(leader) ? ", shared" : "";
        var figure = $"{thrift.WithUnit(thrift.Of(leader)!.Value)} ({boundary}{shared}){perCharge}";
        var isSame = fastest.Count == 1 && fastest[0] == leader;
        var opening = ranked.Count < field.Count ? $"Of the {ranked.Count} with energy figures," : "On energy,";
        return (ranked.Count, front.Count) switch
        {
            (1, _) =>
                $"{(isSame ? "It" : $"On energy, {Names(front)}")} {(thrift.IsMoreBetter ? "does" : "uses")} {figure}.",
            (_, 1) when isSame && ranked.Count == field.Count =>
                $"It also uses least energy: {figure}{Doubt(thrift, ranked)}.",
            (_, 1) => $"{opening} {Names(front)} uses least: {figure}{Doubt(thrift, ranked)}.",
            _ => $"{opening} {Names(front)} are too close to call, the best figure being {figure}.",
        };
    }
}
