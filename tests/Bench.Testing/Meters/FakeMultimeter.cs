namespace Bench.Testing.Meters;

/// <summary>A multimeter with no sample timer.</summary>
public sealed class FakeMultimeter : FakeScpi
{
    private FakeMultimeter(FakeLoad load, string identity)
        : base(load, identity)
    {
        Accept("SYST:REM");
        Accept("SYST:LOC");
    }

    public static FakeMultimeter Hp34401A(FakeLoad load)
    {
        var meter = new FakeMultimeter(load, "HEWLETT-PACKARD,34401A,0,11-5-2") { LineEnd = "\r\n" };
        meter.Setting("CONF:VOLT:DC #", range => range <= 1000, range => meter.Range = range);
        meter.Accept("VOLT:DC:NPLC (?:0.02|0.2|1|10|100)");
        meter.Answer(@"READ\?", _ => meter.Measure());
        return meter;
    }

    /// <summary>In its own command set, which has no <c>CONF</c>.</summary>
    public static FakeMultimeter RigolDm3058(FakeLoad load)
    {
        var meter = new FakeMultimeter(load, "Rigol Technologies,DM3058,DM3A000000000,01.01.00.02.02.00");
        meter.Accept("CONF:.*", _ => meter.Fail(-113));
        meter.Accept("RATE:VOLT:DC [FMS]");
        meter.Answer(@"MEAS:VOLT:DC\?", _ => meter.Measure());
        return meter;
    }

    /// <summary>It knows neither <c>READ?</c> nor <c>MEAS:VOLT:DC?</c>, and gives 1E9 for an overload.</summary>
    public static FakeMultimeter OwonXdm1041(FakeLoad load) => Owon(load, "XDM1041");

    /// <summary>A model with OWON's commands that the product has not heard of.</summary>
    public static FakeMultimeter UnknownDialect(FakeLoad load) => Owon(load, "Q1");

    private static FakeMultimeter Owon(FakeLoad load, string model)
    {
        var meter = new FakeMultimeter(load, $"OWON,{model},0000000,V3.7.2,3") { LineEnd = "\r\n" };
        var function = "RES";
        meter.Setting(
            "CONF:VOLT:DC #",
            range => range is 0.05 or 0.5 or 5 or 50,
            range => (meter.Range, function) = (range, "VOLT")
        );
        meter.Accept("RATE [FMS]");
        meter.Answer(@"FUNC1\?", _ => $"\"{function}\"");
        meter.Answer(@"MEAS1\?", _ => function != "VOLT" || meter.IsOverloaded ? "1E+9" : meter.Measure());
        return meter;
    }

    private string Measure()
    {
        var now = Now;
        return Scientific(ShuntVolts(Load.MeanWatts(now - 0.001, now)));
    }
}
