using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Figures;

/// <summary>What a line follows from left to right.</summary>
internal sealed record Sweep(string Title, Func<CaseResult, double> Of, Func<double, string> Format)
{
    public static Sweep Size { get; } =
        new("Message size, log scale", result => result.Case.SizeBytes!.Value, bytes => ByteSize.Format((int)bytes));

    public static Sweep Threads { get; } =
        new("Threads, log scale", result => result.Case.Threads, threads => $"{(int)threads}");
}
