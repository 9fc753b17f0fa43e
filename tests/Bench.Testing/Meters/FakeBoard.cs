namespace Bench.Testing.Meters;

/// <summary>Something that prints the load's power as lines, twenty times a second.</summary>
/// <param name="greeting">What a listener sees first.</param>
/// <param name="print">The text for so many watts, which are NaN in an overload.</param>
public sealed class FakeBoard(FakeLoad load, string greeting, Func<double, string> print) : FakeMeter(load)
{
    private SampleTimer? timer;
    private long printed;

    /// <summary>The layout of Adafruit's INA219 example, joined in the middle of a line.</summary>
    public static FakeBoard Ina219(FakeLoad load) =>
        new(load, "0.00 mW\r\n\r\n", watts =>
            Text(
                    $"Bus Voltage:   12.00 V\r\nShunt Voltage: {watts / 12 * 100:0.00} mV\r\nLoad Voltage:  12.08 V\r\nCurrent:       {watts / 12 * 1000:0.00} mA\r\nPower:         {watts * 1000:0.00} mW\r\n\r\n"
                )
                .Replace("NaN", "ovf", StringComparison.Ordinal)
        );

    public static FakeBoard Script(FakeLoad load) => new(load, "", watts => Text($"{watts:0.0000} W\n"));

    protected override void OnConnect() => timer = null;

    protected override void Tick()
    {
        if (timer is null)
        {
            (timer, printed) = (new SampleTimer(Load, 0.05, long.MaxValue, ClockError), 0);
            Say(greeting);
        }

        for (var taken = timer.Taken; printed < taken; printed++)
        {
            Say(print(IsOverloaded ? double.NaN : timer.Watts(printed)));
        }
    }

    protected override int Consume(byte[] bytes)
    {
        Reject(Convert.ToHexString(bytes));
        return bytes.Length;
    }
}
