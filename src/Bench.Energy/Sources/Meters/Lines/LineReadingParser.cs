using System.Text.RegularExpressions;
using Bench.Energy.Sources.Checks;
using Bench.Energy.Sources.Units;

namespace Bench.Energy.Sources.Meters.Lines;

/// <summary>
/// Turns lines into readings, which have no time yet. Power is preferred. A counter of energy, or else current times
/// voltage, is used only by a sender that prints it twice with no power between.
/// </summary>
/// <param name="givenVolts">The user's supply voltage, for a sender that prints only current.</param>
internal sealed partial class LineReadingParser(Unit? givenUnit, double? givenVolts)
{
    public const string Overloaded = "the sensor reports an overflow (choose a wider range or a smaller shunt)";

    // A sensor's values are not of one instant, so only their sums are compared, and loosely.
    private const int ComparedReadings = 20;
    private const double ComparedTolerance = 0.5;

    private readonly LineFieldParser fields = new(givenUnit);
    private readonly HashSet<Quantity> seen = [];
    private readonly Dictionary<Quantity, string> labels = [];
    private readonly FlatTopDetector currentTop = new();
    private double? volts;
    private double? lastAmps;
    private double? shuntVolts;
    private double? shuntVoltsAtOverload;
    private bool isClipped;
    private (int Count, double Watts, double VoltAmps) sums;
    private bool signalsDisagree;

    public string? Doubt => fields.Doubt;

    public IEnumerable<string> Warnings()
    {
        if (fields.GuessedUnit)
        {
            yield return "The readings have no unit and are taken as watts. "
                + "Say which it is, as in unit=W, unit=mW or unit=J.";
        }

        if (fields.GuessedMicro)
        {
            yield return "A byte before the unit is not UTF-8, and is taken for µ. Make the meter print u or UTF-8.";
        }
    }

    /// <returns>A reading with the fault <see cref="Overloaded"/> takes back the one before it.</returns>
    public Reading? Parse(string line)
    {
        if (Plausibility.ReportsOverload(line))
        {
            shuntVoltsAtOverload = shuntVolts;
            return new Reading(0, 0, null, null, Overloaded);
        }

        var found = fields.Parse(line);
        foreach (var shunt in found.Where(IsShunt))
        {
            shuntVolts = shunt.Value;
        }

        volts = First(found, Quantity.Voltage) ?? volts;
        var (watts, joules, amps) = (
            First(found, Quantity.Power),
            First(found, Quantity.Energy),
            First(found, Quantity.Current)
        );
        if (amps is { } current)
        {
            // The supply's noise hides a clipped current in the watts.
            isClipped = currentTop.Add(current);
            lastAmps = current;
        }

        if (watts is not null)
        {
            seen.Add(Quantity.Power);
            CompareWithVoltAmps(watts.Value);
            return ToReading(watts, joules);
        }

        if (joules is not null && IsBest(Quantity.Energy))
        {
            return ToReading(null, joules);
        }

        return amps is not null && IsBest(Quantity.Current) && (givenVolts ?? volts) is { } supply
            ? ToReading(amps * supply, null)
            : null;
    }

    private static bool IsShunt(LineField field) =>
        field.Quantity == Quantity.Voltage && field.Label.Contains("shunt", StringComparison.OrdinalIgnoreCase);

    // A sender may print several rails, or a limit beside the draw. The label that came first is kept to, so that they
    // are never mixed.
    private double? First(List<LineField> found, Quantity quantity)
    {
        foreach (var field in found.Where(field => field.Quantity == quantity && !IsShunt(field)))
        {
            var label = string.Concat(field.Label.Where(char.IsLetterOrDigit));
            if (labels.TryAdd(quantity, label) || labels[quantity] == label)
            {
                return field.Value;
            }
        }

        return null;
    }

    private bool IsBest(Quantity quantity) => !seen.Add(quantity) && seen.Min() == quantity;

    private Reading ToReading(double? watts, double? joules)
    {
        var fault = FindFault(watts, joules);
        return fault is null ? new Reading(0, 0, joules, watts) : new Reading(0, 0, null, null, fault);
    }

    private void CompareWithVoltAmps(double watts)
    {
        // Labels that name a rail may belong to different ones.
        var isOneDcRail = volts is > 0 and < Plausibility.MaxDcVolts && labels.Values.All(PlainLabel().IsMatch);
        if (!isOneDcRail || volts * lastAmps is not { } voltAmps || !double.IsFinite(watts + voltAmps))
        {
            return;
        }

        sums = (sums.Count + 1, sums.Watts + Math.Abs(watts), sums.VoltAmps + Math.Abs(voltAmps));
        if (sums.Count == ComparedReadings)
        {
            signalsDisagree = Plausibility.Disagree(sums.VoltAmps, sums.Watts, ComparedTolerance);
            sums = default;
        }
    }

    private string? FindFault(double? watts, double? joules)
    {
        if (shuntVolts is { } shunt && (Plausibility.IsShuntSaturated(shunt) || shunt == shuntVoltsAtOverload))
        {
            return "the sensor's shunt input is saturated (use a smaller shunt)";
        }

        var isInRange = Plausibility.IsPossiblePower(watts ?? 0) && Math.Abs(joules ?? 0) < 1e18;
        return watts switch
        {
            _ when !isInRange => "the meter sent an overflow or no number",
            0 => "the meter reads no power at all",
            _ when isClipped => ReadingFilter.Clipped,
            _ when signalsDisagree => "the meter's power is not its volts times its current (check its calibration)",
            _ => null,
        };
    }

    [GeneratedRegex(
        "^(?:bus|load)?(?:power|current|voltage|volts?|amps?|watts?|energy|[piu])?(?:[mu]?[wavj])?$",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant
    )]
    private static partial Regex PlainLabel();
}
