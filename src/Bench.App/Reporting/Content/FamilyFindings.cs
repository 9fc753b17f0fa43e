using Bench.Core.Results;

namespace Bench.App.Reporting.Content;

/// <summary>Which algorithm of a family leads, among those that do the same job and may be used.</summary>
internal static class FamilyFindings
{
    private const int MostLevels = 2;

    public static Finding Of(FamilyResults family)
    {
        var timed = family.Base.Where(result => Measure.Latency.Of(result) is not null).ToList();
        var sound = timed.Where(result => result is { Status: CaseStatus.Ok, Facts.Security.BrokenBecause: null }).ToList();
        if (sound.Count == 0)
        {
            var only = timed.Count == 1 ? Sentences(family, Job.Of(timed[0]), timed) : [];
            return new Finding(family.Title, [.. only, "Everything timed here is broken or unverified, so none is recommended."]);
        }

        // ECB shows the patterns of a message, so it must not win over a mode that hides them.
        sound = Prefer(sound, result => !result.Case.Algorithm.EndsWith("-ecb", StringComparison.Ordinal));
        var jobs = family.MainJobs(sound);
        var headline = family.IsPublicKey ? Prefer(jobs, job => job.Operation != "keygen").Take(2) : jobs.Take(1);
        var levels = sound.GroupBy(result => family.IsPublicKey ? result.Facts.Security.Bits : null)
            .OrderByDescending(level => level.DistinctBy(Contender.Of).Count()).Take(MostLevels).OrderBy(level => level.Key);
        var sentences =
            from level in levels
            from job in headline
            let field = Alike(level.Where(result => Job.Of(result) == job))
            where field.Count > 0
            from sentence in Sentences(family, job, field)
            select sentence;
        return new Finding(family.Title, [.. sentences]);
    }

    // A variant may change the work itself, as timing the key set-up with it does, so only one variant is ranked.
    private static List<CaseResult> Alike(IEnumerable<CaseResult> results) =>
        [.. results.GroupBy(result => result.Case.Variant).OrderByDescending(variant => (variant.Key.Length == 0, variant.Count())).Take(1).SelectMany(variant => variant)];

    private static List<T> Prefer<T>(IReadOnlyList<T> items, Func<T, bool> isWanted) => [.. items.Any(isWanted) ? items.Where(isWanted) : items];

    private static IEnumerable<string> Sentences(FamilyResults family, Job job, List<CaseResult> field)
    {
        var level = family.IsPublicKey && field[0].Facts.Security.Bits is { } bits ? $" at {bits}-bit security" : "";
        var threads = field[0].Case.Threads > 1 ? $" on {field[0].Case.Threads} threads" : "";
        var measures = EnergyKind.In(field).Where(kind => !kind.IsAssumed).Select(kind => family.Thrift(job, kind)).Prepend(family.Speed(job));
        yield return $"{Prose.Capital(job.Title)}{level}{threads}: " + string.Join(' ', measures.Select(measure => Verdict(measure, field)).Where(text => text.Length > 0));
    }

    private static string Verdict(Measure measure, List<CaseResult> field)
    {
        var ranked = field.Where(result => measure.Of(result) is not null).OrderBy(result => measure.Of(result)!.Value * (measure.IsMoreBetter ? -1 : 1)).ToList();
        if (ranked.Count == 0)
        {
            return "";
        }

        var (leader, name) = (ranked[0], Contender.InProse(ranked[0]));
        var tags = measure.Kind is null ? "" : $" ({measure.Kind.Tag}{(measure.IsShared(leader) ? ", shared" : "")})";
        var figure = measure.WithUnit(measure.Of(leader)!.Value) + tags;
        if (ranked.Count == 1)
        {
            return measure.Kind is null ? $"{name} {(measure.IsMoreBetter ? "runs at" : "takes")} {figure}." : $"On energy, {name} {(measure.IsMoreBetter ? "does" : "uses")} {figure}.";
        }

        var contests = ranked.Skip(1).Select(rival => new Contest(measure, leader, rival)).ToList();
        var tied = Prose.List(contests.Where(contest => contest.IsTooClose).Select(contest => Contender.InProse(contest.Second)).Prepend(name), most: 3);
        var opening = ranked.Count < field.Count ? $"Of the {ranked.Count} with energy figures," : "On energy,";
        return (measure.Kind, contests.Any(contest => contest.IsTooClose)) switch
        {
            (null, true) => $"{tied} are too close to call for fastest, near {figure}.",
            (null, false) => $"{name} is fastest, at {figure}, {Contest.Times(contests[0].Ratio)} times as fast as the next, {Contender.InProse(ranked[1])}.",
            (_, true) => $"{opening} {tied} are too close to call, near {figure}.",
            _ => $"{opening} {name} is cheapest, at {figure}.",
        };
    }
}
