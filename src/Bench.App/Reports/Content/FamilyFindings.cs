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
            return new Finding(
                family.Title,
                ["Everything timed here is broken, deprecated or unverified, so none is recommended."]
            );
        }

        if (family.Id == Family.PasswordHash)
        {
            return ByCost(sound);
        }

        var headline = family.LeadingSizedOperations(sound).ToList();
        var levels = sound
            .GroupBy(family.SecurityLevelOf)
            .OrderByDescending(level => level.DistinctBy(result => result.Case.ImplementationId).Count())
            .Take(MaxLevels)
            .OrderBy(level => level.Key);
        var sentences =
            from level in levels
            from job in headline
            let field = Leaderboard.OneVariant(level.Where(result => SizedOperation.Of(result) == job))
            where field.Count > 1
            select Sentence(job, field);
        var written = sentences.ToList();
        return new Finding(family.Title, written) { HasUnconfirmedLead = hasUnconfirmedLead };
    }

    private string Names(IEnumerable<CaseResult> results) => Prose.List(results.Select(family.Names.InProse), most: 3);

    // A password hash is slow on purpose, so only the providers of one algorithm at one cost are ranked.
    private Finding ByCost(List<CaseResult> sound)
    {
        var sentences = new List<string>();
        var costs = sound.GroupBy(result => (result.Case.Algorithm, result.Case.Variant));
        foreach (var alike in costs.Where(alike => alike.Count() > 1))
        {
            var providers = new FamilyFindings(run, new FamilyResults(family.Id, [.. alike]) { Names = family.Names });
            sentences.Add(providers.Sentence(SizedOperation.Of(alike.First()), [.. alike]));
            hasUnconfirmedLead |= providers.hasUnconfirmedLead;
        }

        return new Finding(family.Title, sentences) { HasUnconfirmedLead = hasUnconfirmedLead };
    }

    private string UnconfirmedSuffix(Leaderboard board)
    {
        hasUnconfirmedLead |= board.Lead.IsUnconfirmed;
        return board.Lead.IsUnconfirmed ? $" {Unconfirmed}" : "";
    }

    private string Lead(Leaderboard speed) =>
        $"{PairwiseComparison.FormatRatio(speed.Lead.Ratio)} times the speed of "
        + $"{family.Names.InProse(speed.Ranked[1])}{UnconfirmedSuffix(speed)}";

    private string Sentence(SizedOperation job, List<CaseResult> field)
    {
        var level = family.SecurityLevelOf(field[0]) is { } bits ? $" at {bits}-bit security" : "";
        var threads = field[0].Case.Threads > 1 ? $" on {field[0].Case.Threads} threads" : "";
        var speed = new Leaderboard(family.Speed(job), field);
        var front = speed.TiedLeaders;
        var verdict =
            front.Count == 1
                ? $"{Names(front)} is fastest, at {speed.BestFigure}, {Lead(speed)}."
                : $"{Names(front)} are too close to call, the fastest figure being {speed.BestFigure}.";
        var onEnergy = EnergyKind
            .In(field)
            .Where(kind => !kind.IsAssumed)
            .Select(kind => new Leaderboard(family.EnergyEfficiency(job, kind), field))
            .Where(energy => energy.Ranked.Count > 1)
            .Select(energy => OnEnergy(energy, field, front));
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
        return Prose.List(reasons) is { Length: > 0 } list ? $", leaving out {list}" : "";
    }

    private string OnEnergy(Leaderboard energy, List<CaseResult> field, IReadOnlyList<CaseResult> fastest)
    {
        var (efficiency, ranked, leader, front) = (energy.Measure, energy.Ranked, energy.Leader, energy.TiedLeaders);
        var perCharge =
            efficiency.IsHigherBetter && PerCharge.Megabytes(run, leader) is { } megabytes
                ? $", or {Quantity.Number(megabytes)} MB per charge with idle power counted"
                : "";

        // "system" alone would read as the provider.
        var boundary =
            efficiency.Kind!.Tag == Boundary.System ? $"boundary: {efficiency.Kind.Tag}" : efficiency.Kind.Tag;
        var shared = efficiency.IsShared(leader) ? ", shared" : "";
        var figure = $"{energy.BestFigure} ({boundary}{shared}){perCharge}";
        var isSame = fastest.Count == 1 && fastest[0] == leader;
        var opening = ranked.Count < field.Count ? $"Of the {ranked.Count} with energy figures," : "On energy,";
        return front.Count switch
        {
            1 when isSame && ranked.Count == field.Count =>
                $"It also uses least energy: {figure}{UnconfirmedSuffix(energy)}.",
            1 => $"{opening} {Names(front)} uses least: {figure}{UnconfirmedSuffix(energy)}.",
            _ => $"{opening} {Names(front)} are too close to call, the best figure being {figure}.",
        };
    }
}
