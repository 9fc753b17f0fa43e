using Bench.App.Output;
using Bench.App.Reports.Listing;
using Bench.App.Running;
using Bench.Core.Primitives;

namespace Bench.App.Reports;

/// <summary>What <c>tune</c> prints.</summary>
internal static class TuningText
{
    public static void Print(IReadOnlyList<TunedCosts> results, double budgetSeconds, int memoryBytes)
    {
        var page = new TextPage();
        page.Heading(
            $"The strongest costs within {Quantity.Duration(budgetSeconds)} and {ByteSize.Format(memoryBytes)}, "
                + "on one thread of this device"
        );
        page.Table(
            results,
            TextPage.Words<TunedCosts>("Algorithm", one => one.Algorithm),
            TextPage.Words<TunedCosts>("Provider", one => one.Provider),
            TextPage.Words<TunedCosts>("Costs", one => one.Variant ?? "none"),
            new("Time", IsNumeric: true, one => Cell.Of(one.Seconds * 1e9, Quantity.Time)),
            new("Memory", IsNumeric: true, one => Cell.Of(one.MemoryBytes, bytes => ByteSize.Format((int)bytes))),
            TextPage.Words<TunedCosts>("Warning", one => one.DeprecatedBecause ?? "")
        );
        foreach (var result in results.Where(one => one.Reason is not null))
        {
            page.Sentence($"{result.Algorithm} {result.Provider}: {result.Reason!.TrimEnd('.')}.");
        }

        if (results.FirstOrDefault(one => one.Variant is not null) is { } example)
        {
            page.Heading("A time is the median of three calls, and has no interval. For an interval, and joules:");
            page.Sentence(
                $"cryptobench run {example.Algorithm} --provider {example.Provider} --variant \"{example.Variant}\""
            );
        }

        page.Print();
    }
}
