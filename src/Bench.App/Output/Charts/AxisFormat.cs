namespace Bench.App.Output.Charts;

/// <summary>What an axis shows.</summary>
/// <param name="Format">A value with its unit, as <see cref="Quantity"/> writes it.</param>
internal sealed record AxisFormat(string Title, Func<double, string> Format);
