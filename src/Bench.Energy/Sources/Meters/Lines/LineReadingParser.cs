using Bench.Energy.Sources.Units;

namespace Bench.Energy.Sources.Meters.Lines;

/// <summary>
/// Turns lines into readings, which have no time yet. Power is preferred; a counter of energy, or else current times
/// voltage,
/// is used only by a sender that prints it twice with no power between.
/// </summary>
/// <param name="givenVolts">The user's supply voltage, for a sender that prints only current.</param>
internal sealed class LineReadingParser(Unit? givenUnit, double? givenVolts)
{
    // More than any socket gives, and less than any sentinel.
    private const double MaxWatts = 25_000;

    private readonly LineFieldParser fields = new(givenUnit);
    private readonly HashSet<Quantity> seen = [];
    private readonly Dictionary<Quantity, string> labels = [];
    private double? volts;
    private bool saturated;

    public bool GuessedUnit => fields.GuessedUnit;

    public Reading? Parse(string line)
    {
        var found = fields.Parse(line);
        foreach (var shunt in found.Where(IsShunt))
        {
            // The ends of the INA226's scale and of the INA219's.
            saturated = Math.Abs(shunt.Value) is (> 0.08191 and < 0.08193) or (> 0.3199 and < 0.3201);
        }

        volts = First(found, Quantity.Voltage) ?? volts;
        var (watts, joules, amps) = (
            First(found, Quantity.Power),
            First(found, Quantity.Energy),
            First(found, Quantity.Current)
        );
        if (watts is not null)
        {
            seen.Add(Quantity.Power);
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

    private string? FindFault(double? watts, double? joules)
    {
        if (saturated)
        {
            return "the sensor's shunt input is saturated (use a smaller shunt)";
        }

        var isInRange = Math.Abs(watts ?? 0) < MaxWatts && Math.Abs(joules ?? 0) < 1e18;
        if (!isInRange)
        {
            return "the meter sent an overflow or no number";
        }

        return watts == 0 ? "the meter reads no power at all" : null;
    }
}
