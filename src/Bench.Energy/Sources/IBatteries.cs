namespace Bench.Energy.Sources;

/// <summary>An operating system's view of the batteries that run the device.</summary>
internal interface IBatteries : IDisposable
{
    static EnergyProblem OnlyUps { get; } =
        new("The only battery is a UPS, whose gauge does not measure this device, so", Remedy.NameAnotherSource);

    /// <summary>What a reader of the figures must know, a sentence each.</summary>
    IReadOnlyList<string> Warnings { get; }

    /// <summary>Why no reading can ever give joules, with the cure; null where one can.</summary>
    EnergyProblem? UnusableReason { get; }

    /// <summary>The shortest time between two looks that is worth their cost.</summary>
    double FastestPollSeconds { get; }

    /// <summary>Null when there is no answer this time, as when a file is caught half written.</summary>
    BatterySnapshot? ReadSnapshot();

    /// <summary>Slower than <see cref="ReadSnapshot"/>. Null when there is no battery or no answer.</summary>
    BatteryState? State();
}

/// <summary>Every battery at one moment.</summary>
internal sealed record BatterySnapshot(IReadOnlyList<BatteryPack> Packs, bool OnMains)
{
    /// <summary>Of several packs, usually one discharges while the others rest.</summary>
    public bool Discharging =>
        !OnMains
        && Packs.Any(pack => pack.Flow == BatteryFlow.Discharging)
        && Packs.All(pack => pack.Flow != BatteryFlow.Charging);

    public MainsState Line => new(OnMains, Packs.Any(pack => pack.Flow == BatteryFlow.Charging));
}

/// <summary>One battery. Its gauge counts what is left as energy or as charge; what it does not know is null.</summary>
/// <param name="Id">Changes when the system says that this is no longer the same battery.</param>
internal sealed record BatteryPack(string Id, BatteryFlow Flow)
{
    public const double JoulesPerMilliwattHour = 3.6;

    public double? Joules { get; init; }

    public double? Coulombs { get; init; }

    public double? Volts { get; init; }

    /// <summary>
    /// The size of the flow. Drivers disagree about the sign, so the direction is <see cref="Flow"/> alone.
    /// </summary>
    public double? Watts { get; init; }

    public bool HasLevel => Joules is not null || Coulombs == 0 || (Coulombs is not null && Volts is not null);
}

internal readonly record struct MainsState(bool OnMains, bool Charging);

internal enum BatteryFlow
{
    Resting,
    Discharging,
    Charging,
}
