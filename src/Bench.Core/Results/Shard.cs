namespace Bench.Core.Results;

/// <summary>One part of a plan that was split over identical devices.</summary>
/// <param name="Index">From 1.</param>
/// <param name="PlanId">A digest of the whole plan's cases, by which its parts know each other.</param>
internal sealed record Shard(int Index, int Count, string PlanId)
{
    public const int MaxParts = 1000;
}
