using System.Runtime.InteropServices;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.Energy.Tests.Platform;

public sealed class DeviceConditionsTests
{
    private static readonly DeviceConditions Spoiled = new()
    {
        Battery = new BatteryState(0.184, 180_000, Discharging: true),
        PowerPlan = "balanced",
        PowerMode = "best efficiency",
        BatterySaver = true,
        BrightnessPercent = 40,
        Celsius = 91.2,
        NoInputThrottle = true,
        Emulation = DeviceConditions.EmulationOf(Architecture.X64, Architecture.Arm64),
    };

    [Fact]
    public void Conditions_are_text_in_a_fixed_order() =>
        Assert.Equal(
            "charge=18 %;mains=no;power plan=balanced;power mode=best efficiency;battery saver=on;brightness=40 %;temperature=91 °C;no-input throttle=on;emulation=x64 on arm64",
            string.Join(';', Spoiled.Describe().Select(pair => $"{pair.Key}={pair.Value}"))
        );

    [Fact]
    public void Emulation_is_the_first_advice() =>
        Assert.Equal(
            [Advice.Emulated, "battery-saver", "power-mode", "no-input-throttle", "low-charge", "hot"],
            Spoiled.Advise().Select(advice => advice.Code)
        );

    [Fact]
    public void What_is_unknown_is_left_out_and_mains_needs_no_battery_advice()
    {
        Assert.Equal([KeyValuePair.Create("emulation", "none")], new DeviceConditions().Describe());
        Assert.Empty(
            new DeviceConditions
            {
                Battery = new BatteryState(0.1, null, Discharging: false),
                NoInputThrottle = true,
            }.Advise()
        );
        Assert.Null(DeviceConditions.EmulationOf(Architecture.Arm64, Architecture.Arm64));
    }

    [Theory]
    [InlineData(
        "Microsoft Corporation",
        "Microsoft Surface Laptop, 7th Edition",
        "Microsoft Surface Laptop, 7th Edition"
    )]
    [InlineData("To Be Filled By O.E.M.", "To Be Filled By O.E.M.", null)]
    public void A_model_repeats_no_maker_and_no_placeholder(string maker, string product, string? model) =>
        Assert.Equal(model, DeviceIdentity.From(maker, product, null).Model);
}
