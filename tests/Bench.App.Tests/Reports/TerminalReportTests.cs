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

    [Fact]
    public void A_label_stays_text_and_cannot_steer_the_terminal()
    {
        var text = string.Join('\n', TerminalReport.Lines(MadeUp.Awkward(), 80).Select(line => line.Text));

        Assert.Contains("|[red]*x*", text);
        Assert.DoesNotContain('\u001b', text);
    }
}
