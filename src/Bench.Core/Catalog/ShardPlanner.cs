using System.Globalization;
using System.Security.Cryptography;
using System.Text;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Catalog;

/// <summary>Splits a plan over identical devices.</summary>
internal sealed class ShardPlanner(Catalogue catalogue)
{
    // In units of an ordinary case: a prime search takes about five, and so do 20 MB.
    private const int SearchWeight = 5;
    private const int BytesPerWeight = 4_000_000;

    /// <summary>Cuts a plan down to one part. The split depends on the cases alone, so every device arrives at the same one.</summary>
    /// <param name="typed">As <c>2/4</c>; null keeps the part that the plan has, if any.</param>
    /// <param name="isWhole">False for a resumed plan whose cases were not named again, which is cut already.</param>
    public RunPlan Apply(RunPlan plan, string? typed, bool isWhole)
    {
        if (typed is null && plan.Shard is null)
        {
            return plan;
        }

        var (index, count) = typed is null ? (plan.Shard!.Index, plan.Shard.Count) : Parse(typed);
        if (!isWhole)
        {
            return plan with { Shard = new Shard(index, count, plan.Shard?.PlanId ?? "") };
        }

        return plan with
        {
            Cases = Part(plan.Cases, index, count),
            Shard = new Shard(index, count, Digest(plan.Cases)),
        };
    }

    private static (int Index, int Count) Parse(string text) =>
        text.Split('/', StringSplitOptions.TrimEntries) is [var first, var second]
        && int.TryParse(first, CultureInfo.InvariantCulture, out var index)
        && int.TryParse(second, CultureInfo.InvariantCulture, out var count)
        && index >= 1
        && index <= count
        && count <= Shard.MaxParts
            ? (index, count)
            : throw new BadInputException(
                $"--shard takes I/N, as in 2/4, with I from 1 to N and N at most {Shard.MaxParts}, and '{text}' is not that."
            );

    // Sizes stay together because they share a metered window, and thread counts because they are read against each other.
    private List<BenchCase> Part(IReadOnlyList<BenchCase> cases, int index, int count)
    {
        var bundles = cases.GroupBy(one => one with { SizeBytes = null, Threads = 1 }).ToList();
        if (bundles.Count < count)
        {
            throw new BadInputException(
                $"This plan splits into at most {bundles.Count}, not {count}, because an operation's sizes stay together. Use fewer parts, or name more algorithms."
            );
        }

        var loads = new long[count];
        var mine = new HashSet<BenchCase>();
        foreach (
            var bundle in bundles
                .OrderByDescending(bundle => bundle.Sum(Weight))
                .ThenBy(bundle => bundle.Key.Label, StringComparer.Ordinal)
        )
        {
            var lightest = Array.IndexOf(loads, loads.Min());
            loads[lightest] += bundle.Sum(Weight);
            mine.UnionWith(lightest == index - 1 ? bundle : []);
        }

        return [.. cases.Where(mine.Contains)];
    }

    private long Weight(BenchCase one) =>
        (catalogue.Resolve(one).Operation.HasVariableCost ? SearchWeight : 1) + ((one.SizeBytes ?? 0) / BytesPerWeight);

    private static string Digest(IEnumerable<BenchCase> cases)
    {
        var labels = string.Join('\n', cases.Select(one => one.Label).Order(StringComparer.Ordinal));
        var digest = SHA256.HashData(Encoding.UTF8.GetBytes(labels));
        return Convert.ToHexString(digest, 0, 8).ToLowerInvariant();
    }
}
