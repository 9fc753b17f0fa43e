using Bench.Core.Primitives;

namespace Bench.App.Output.Charts;

/// <summary>An estimate as a chart shows it.</summary>
/// <param name="IsInferred">It was not itself measured. Its marker is hollow, and its printed value has a
/// dagger.</param>
internal sealed record ChartValue(Estimate Estimate, bool IsInferred = false)
{
    public string Text(Func<double, string> format) => (IsInferred ? "† " : "") + format(Estimate.Value);
}
