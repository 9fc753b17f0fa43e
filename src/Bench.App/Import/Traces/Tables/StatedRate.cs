using System.Text.RegularExpressions;
using Bench.App.Import.Traces.Text;
using Bench.Energy.Sources.Units;

namespace Bench.App.Import.Traces.Tables;

/// <summary>The sample rate or interval that a line above the headings gives.</summary>
/// <param name="IsUnitAssumed">It is an interval without a unit, taken as seconds.</param>
internal sealed record StatedRate(double Hertz, bool IsUnitAssumed)
{
    private const string IntervalNames =
        "sampl(?:e|ing)[ _]?period|(?:(?:sampl(?:e|ing)|log(?:ging)?|time|x)[ _]?)?(?:interval|increment)"
        + "|time[ _]?step|delta[ _]?[xt]";
    private const string RateNames = "sampl(?:e|ing)[ _]?(?:rate|frequency)";

    /// <summary>A larger interval without a unit is as likely to be milliseconds.</summary>
    public bool IsDoubtful => IsUnitAssumed && 1 / Hertz >= TimeColumnSelector.DoubtfulStep;

    public static StatedRate? Find(TablePreview table) => FromInterval(table) ?? FromRate(table);

    /// <summary>For a format whose intervals are known to be seconds.</summary>
    public StatedRate Confirmed() => this with { IsUnitAssumed = false };

    private static StatedRate? FromInterval(TablePreview table)
    {
        if (Setting(table, IntervalNames) is not var (value, unitText))
        {
            return null;
        }

        if (unitText.Length == 0)
        {
            return new StatedRate(1 / value, IsUnitAssumed: true);
        }

        return Unit.Parse(unitText) is { Quantity: Quantity.Time, IsMicroAssumed: false } unit
            ? new StatedRate(1 / (value * unit.Scale), IsUnitAssumed: false)
            : null;
    }

    // Programs also call an interval a rate, so a rate counts only with its unit.
    private static StatedRate? FromRate(TablePreview table)
    {
        if (Setting(table, RateNames) is not var (value, unitText))
        {
            return null;
        }

        var unit = Regex.Match(unitText, "^([kKMG]?)(?i:Hz|sps|S(?:a|amples)?/s(?:ec)?)$");
        var scale = unit.Groups[1].Value switch
        {
            "k" or "K" => 1e3,
            "M" => 1e6,
            "G" => 1e9,
            _ => 1,
        };
        return unit.Success ? new StatedRate(value * scale, IsUnitAssumed: false) : null;
    }

    /// <summary>The unit may follow the name in brackets, or follow the number, also in a cell of its own.</summary>
    private static (double Value, string Unit)? Setting(TablePreview table, string names)
    {
        var marks = table.Separator == ',' ? "." : ".,";
        var match = table.FindSetting(
            $@"(?:^|[,;\t|])\W*(?:{names}) *(?:[(\[](?<unit>[^)\]]+)[)\]])?[\s:=,;|]*"
                + $@"(?<number>(?>[0-9]+(?:[{marks}][0-9]+)?(?:E[-+]?[0-9]+)?))(?![.,:][0-9])"
                + $@"(?: *(?<unit>[{Unit.Letters}/]+)|[,;\t|](?<unit>[{Unit.Letters}/]+)[,;\t|]*$)?"
        );
        return NumberParser.ParseSetting(match?.Groups["number"].Value ?? "") is > 0 and var value
            ? (value, match!.Groups["unit"].Value)
            : null;
    }
}
