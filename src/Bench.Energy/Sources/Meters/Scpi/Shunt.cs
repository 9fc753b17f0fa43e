using Bench.Energy.Sources.Checks;

namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>Turns the volts across a shunt into watts, at a supply voltage that the user states.</summary>
/// <param name="fixedRange">
/// The user's choice. Without one, the range is 0.1 V until that overloads, and 1 V from then on.
/// </param>
internal sealed class Shunt(double ohms, double supplyVolts, double? fixedRange)
{
    public const double DefaultRate = 10_000;

    // SCPI writes an overload as 9.9E37, and a missing reading as 9.91E37. OWON's overload is 1E9.
    private const double NoData = 9.905e37;

    /// <summary>
    /// In volts. It outlasts a connection. The meter never picks it, since a change of range shifts all later samples.
    /// </summary>
    public double Range { get; private set; } = fixedRange ?? 0.1;

    public static Shunt? From(SourceSpec spec) =>
        (spec.Positive("shunt"), spec.Positive("volts")) switch
        {
            (null, null) => null,
            ({ } ohms, { } volts) => new Shunt(ohms, volts, spec.Positive("range")),
            _ => throw Missing(),
        };

    public static EnergyInputException Missing() =>
        new(
            "A multimeter sees only the volts across a shunt. "
                + "Give both the shunt's ohms and the supply's volts, as in shunt=0.025,volts=4.1."
        );

    /// <summary>
    /// Describes a meter that was set to <paramref name="interval"/> when <paramref name="rate"/> was wanted.
    /// </summary>
    public static MeterInfo Timed(double interval, double rate) =>
        new(PollSeconds: 0.1, "shunt")
        {
            Warnings =
                Math.Abs((interval * rate) - 1) > 0.05
                    ?
                    [
                        $"The meter cannot take {ScpiInstrument.Format(rate)} samples a second, "
                            + $"and takes {ScpiInstrument.Format(Math.Round(1 / interval))}.",
                    ]
                    : [],
        };

    public static MeterClock Clock(double start, double interval) =>
        new(start, interval, holdSeconds: 0.001, lostSeconds: 0.5);

    /// <summary>Adds a batch that the meter paced, asked for and received at those times.</summary>
    public void Add(List<double> volts, MeterClock clock, double asked, double received, List<Reading> readings)
    {
        var times = clock.AssignTimestamps(volts.Count, asked, received)
            ?? throw new MeterException(
                "the meter's samples did not keep to its timer",
                "Lower 'rate=', or use a wired link."
            );
        for (var index = 0; index < volts.Count; index++)
        {
            readings.Add(Convert(times[index], volts[index]));
        }
    }

    /// <exception cref="MeterException">The meter must be set up again, on a wider range.</exception>
    public Reading Convert(double seconds, double volts)
    {
        if (Plausibility.IsPossibleVoltage(volts))
        {
            return new Reading(seconds, 0, null, volts / ohms * supplyVolts);
        }

        if (double.IsNaN(volts) || volts is > NoData and < 1e38)
        {
            return new Reading(seconds, 0, null, null, "the meter had no reading");
        }

        var fault = $"the shunt's voltage overloaded the meter's {ScpiInstrument.Format(Range)} V range";
        if (fixedRange is null && Range < 1)
        {
            Range = 1;
            throw new MeterException(fault);
        }

        return new Reading(seconds, 0, null, null, fault + " (raise 'range=' or use a smaller shunt)");
    }
}
