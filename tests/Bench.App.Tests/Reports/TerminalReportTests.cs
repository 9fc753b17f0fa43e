using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Reports.Content;
using Bench.Core.Results;

namespace Bench.App.Tests.Reports;

public sealed class TerminalReportTests
{
    [Theory]
    [InlineData(80, "Measured")]
    [InlineData(80, "Assumed")]
    [InlineData(100, "Measured")]
    [InlineData(120, "Measured")]
    public void It_fits_the_width_with_every_name_and_figure_whole(int width, string basis)
    {
        var run = MadeUp.Metered(Enum.Parse<EnergyBasis>(basis));

        var lines = TerminalReport.Lines(run, width).Select(line => line.Text).ToList();

        Assert.All(lines, line => Assert.True(line.Length <= width, line));
        Assert.All(run.Results, result =>
        {
            Assert.Contains(lines, line => line.StartsWith(CaseTable.Name(result).Plain, StringComparison.Ordinal));
            Assert.Contains(lines, line =>
                line.Contains(Quantity.Time(result.Time!.NsPerOp.Value)) && line.Contains(result.Case.Operation)
            );
            Assert.True(
                result.Energy is null
                    || lines.Exists(line =>
                        line.Contains(Quantity.Energy(result.Energy.JoulesPerOp.Value))
                        && line.Contains(result.Case.Operation)
                    )
            );
        });
    }

    [Theory]
    [InlineData(80, 24)]
    [InlineData(120, 30)]
    [InlineData(100, 60)]
    public void The_summary_fits_one_screen_with_the_path_and_the_prompt(int width, int height)
    {
        foreach (var run in new[] { MadeUp.Metered(), MadeUp.Timed(), MadeUp.Awkward() })
        {
            var lines = TerminalReport.Summary(run, width, height).Select(line => line.Text).ToList();

            Assert.InRange(lines.Count, 12, height - 2);
            Assert.All(lines, line => Assert.True(line.Length <= width, line));
            Assert.Contains(lines, line => line.StartsWith("SHA-256 (", StringComparison.Ordinal));
            Assert.Contains(lines, line => line.StartsWith("- ", StringComparison.Ordinal));
        }
    }

    [Fact]
    public void A_label_stays_text_and_cannot_steer_the_terminal()
    {
        var text = string.Join('\n', TerminalReport.Lines(MadeUp.Awkward(), 80).Select(line => line.Text));

        Assert.Contains("|[red]*x*", text);
        Assert.DoesNotContain('\u001b', text);
    }
}
