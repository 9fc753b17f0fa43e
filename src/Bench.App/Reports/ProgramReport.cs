using Bench.App.Output;
using Bench.App.Running.Programs;
using Bench.Core.Primitives;
using Bench.Energy.Estimation;

namespace Bench.App.Reports;

/// <summary>What <c>exec</c> prints.</summary>
/// <param name="absence">Why there are no joules, if there are none.</param>
/// <param name="conditions">Warnings about the device and the source.</param>
internal sealed class ProgramReport(
    ProgramMeter runs,
    MeterGoal goal,
    string? boundary,
    string? absence,
    IReadOnlyList<string> conditions
)
{
    // Starting a process and reading its pipes takes a millisecond or more.
    private const double ShortRunSeconds = 0.05;

    public Estimate Seconds { get; } = runs.Times.Mean();

    public Estimate? Joules { get; } = runs.Joules;

    public IEnumerable<string> Warnings =>
        new[]
        {
            "No answers are checked: only the program's exit code shows that it did its work.",
            Joules is null ? $"Times only, no joules. {absence}" : null,
            (Joules ?? Seconds).RelativeError > goal.Precision
                ? $"The interval is wider than the {goal.Precision * 100:0.#} % asked for; a quieter device helps."
                : null,
            Seconds.Value < ShortRunSeconds
                ? "A run is so short that much of it is the start of a process; give the program more work."
                : null,
        }
            .OfType<string>()
            .Concat(runs.Warnings.Select(warning => warning.Sentence))
            .Concat(conditions);

    private double? Watts => Joules?.Value / Seconds.Value;

    public object ForJson() =>
        new
        {
            Seconds = Seconds.Value,
            SecondsLow = Seconds.Low,
            SecondsHigh = Seconds.High,
            Joules = Joules?.Value,
            JoulesLow = Joules?.Low,
            JoulesHigh = Joules?.High,
            Watts,
            Boundary = Joules is null ? null : boundary,
            Runs = runs.Times.Count,
            Warnings,
        };

    public string Text()
    {
        var energy = Joules is null
            ? "not measured"
            : $"{Quantity.Energy(Joules.Value)} {Quantity.Error(Joules)} a run, "
                + $"at {Quantity.Power(Watts!.Value)} above idle ({boundary})";
        return string.Join(
            Environment.NewLine,
            $"Time    {Quantity.Time(Seconds.Value * 1e9)} {Quantity.Error(Seconds)} a run",
            $"Energy  {energy}",
            $"Runs    {runs.Times.Count}"
        );
    }
}
