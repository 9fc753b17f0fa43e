using Bench.Core.Primitives;

namespace Bench.App.Output.Charts;

/// <summary>An estimate as a chart shows it.</summary>
/// <param name="IsBorrowed">It was not itself measured. Its marker is hollow, and its printed value has a
/// dagger.</param>
internal sealed record Datum(Estimate Estimate, bool IsBorrowed = false)
{
    public string Text(Func<double, string> format) => (IsBorrowed ? "† " : "") + format(Estimate.Value);
}
