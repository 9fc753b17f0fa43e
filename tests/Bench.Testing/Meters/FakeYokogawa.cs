namespace Bench.Testing.Meters;

/// <summary>A Yokogawa WT310 on the mains, with a power factor of one half.</summary>
public sealed class FakeYokogawa : FakeScpi
{
    private readonly string[] items = ["U", "I", "P", "S", "Q"];
    private bool headers = true;
    private double period = 0.25;
    private int count = 5;

    public FakeYokogawa(FakeLoad load, bool autoRange = false)
        : base(load, "YOKOGAWA,WT310E,C3RJ00000E,F1.04", @"STAT:ERR\?")
    {
        LineEnd = "\r\n";
        Accept("COMM:HEAD OFF", _ => headers = false);
        Accept("COMM:REM OFF");
        Accept("INTEG:(?:STOP|RES)");
        Accept("NUM:FORM ASCII");
        Accept("RATE (100|250|500)MS", value => period = Value(value[0]) / 1000);
        Setting("NUM:NORM:NUM #", number => number <= items.Length, number => count = (int)number);
        Accept("NUM:NORM:ITEM([1-5]) (U|I|P)", item => items[(int)Value(item[0]) - 1] = item[1]);
        Answer(@"(INP:(?:CURR|VOLT):AUTO)\?", query => (headers ? $":{query[0]} " : "") + (autoRange ? "1" : "0"));
        Answer(@"NUM:NORM:VAL\?", _ => string.Join(',', items.Take(count).Select(Item)));
    }

    // Over range, the current says so while the watts are merely too low.
    private string Item(string name)
    {
        var end = Math.Floor(Now / period) * period;
        var watts = Load.MeanWatts(end - period, end);
        return name switch
        {
            "U" => "230.00E+00",
            "I" => IsOverloaded ? "INF" : Text($"{watts / 115 * 1000:0.000}E-03"),
            "P" => Text($"{(IsOverloaded ? watts / 2 : watts):0.000}E+00"),
            _ => "NAN",
        };
    }
}
