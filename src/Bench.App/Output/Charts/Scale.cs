namespace Bench.App.Output.Charts;

/// <summary>What an axis shows.</summary>
/// <param name="Format">A value with its unit, as <see cref="Quantity"/> writes it.</param>
internal sealed record Scale(string Title, Func<double, string> Format);
