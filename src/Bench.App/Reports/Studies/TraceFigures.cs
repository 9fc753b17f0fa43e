using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.App.Reports.Figures;
using Bench.Core.Analysis.Studies;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Reports.Studies;

/// <summary>A paper's figures of power against time: a case's load window, between its idle windows.</summary>
internal static class TraceFigures
{
    public static IEnumerable<Figure> Of(
        StudyReplication replication,
        FigureStyle style,
        IEnumerable<LoggedReading> readings
    )
    {
        var run = replication.Run;
        List<View> views = PowerFigures.AppliesTo(run)
            ? [.. replication.Study.Traces.Select(trace => ViewOf(trace, run)).OfType<View>()]
            : [];
        if (views.Count == 0)
        {
            return [];
        }

        var source = run.EnergySource!;
        foreach (
            var (seconds, watts) in readings
                .Where(reading => reading.Channel == source.Channel)
                .SelectMany(new LoggedPower(source.StepJoules ?? 0).Of)
        )
        {
            foreach (
                var view in views.Where(view =>
                    seconds >= view.Shades[0].StartSeconds && seconds <= view.Shades[^1].EndSeconds
                )
            )
            {
                view.Curve.Add(seconds, watts);
            }
        }

        return from view in views
            where !view.Curve.IsEmpty
            let heading = style.HeadingOf(
                Prose.Capitalise(view.Trace.Title),
                $"After {replication.Study.Paper.Short}, {view.Trace.Label}. "
                    + $"Measured on this device, idle power included; boundary: {source.Boundary}.",
                []
            )
            select new Figure(
                StudyReport.SectionId(view.Trace.Topic),
                RunFigures.Slug($"{view.Trace.Label} power"),
                () => PowerChart.Draw(heading, view.Curve, view.Shades)
            );
    }

    private static View? ViewOf(PowerTrace trace, SavedRun run)
    {
        if (run.Windows.LastOrDefault(window => window.Case == trace.Case && window.Refusal is null) is not { } load)
        {
            return null;
        }

        var (before, after) = run.IdleAround(load, load);
        Window?[] windows = [before, load, after];
        return new View(
            trace,
            [
                .. windows
                    .OfType<Window>()
                    .Select(window => new ShadedSpan(
                        window.StartSeconds,
                        window.EndSeconds,
                        window == load ? ShadedSpanKind.Load : ShadedSpanKind.Idle,
                        Watts: window.Watts
                    )),
            ]
        );
    }

    private sealed record View(PowerTrace Trace, IReadOnlyList<ShadedSpan> Shades)
    {
        public PowerCurve Curve { get; } = new();
    }
}
