namespace Bench.Energy.Platform;

/// <summary>An operating system's view of the batteries that run the device.</summary>
internal interface IBatteries : IDisposable
{
    static EnergyProblem OnlyUps { get; } =
        new("The only battery is a UPS, whose gauge does not measure this device, so", Remedy.NameAnotherSource);

    /// <summary>What a reader of the figures must know, a sentence each.</summary>
    IReadOnlyList<string> Warnings { get; }

    /// <summary>Why no reading can ever give joules, with the cure; null where one can.</summary>
    EnergyProblem? Unfit { get; }

    /// <summary>The shortest time between two looks that is worth their cost.</summary>
    double FastestPollSeconds { get; }

    /// <summary>Null when there is no answer this time, as when a file is caught half written.</summary>
    BatteryLook? Look();

    /// <summary>Slower than <see cref="Look"/>. Null when there is no battery or no answer.</summary>
    BatteryState? State();
}

/// <summary>Every battery at one moment.</summary>
internal sealed record BatteryLook(IReadOnlyList<BatteryPack> Packs, bool OnMains)
{
    /// <summary>Of several packs, usually one discharges while the others rest.</summary>
    public bool Discharging =>
        !OnMains && Packs.Any(pack => pack.Flow == Flow.Discharging) && Packs.All(pack => pack.Flow != Flow.Charging);

    public PowerLine Line => new(OnMains, Packs.Any(pack => pack.Flow == Flow.Charging));
}

/// <summary>One battery. Its gauge counts what is left as energy or as charge; what it does not know is null.</summary>
/// <param name="Id">Changes when the system says that this is no longer the same battery.</param>
internal sealed record BatteryPack(string Id, Flow Flow)
{
    public const double JoulesPerMilliwattHour = 3.6;

    public double? Joules { get; init; }

    public double? Coulombs { get; init; }

    public double? Volts { get; init; }

    /// <summary>
    /// The size of the flow. Drivers disagree about the sign, so the direction is <see cref="Flow"/> alone.
    /// </summary>
    public double? Watts { get; init; }

    public bool HasLevel => Joules is not null || (Coulombs is not null && Volts is not null);
}

internal readonly record struct PowerLine(bool OnMains, bool Charging);

internal enum Flow
{
    Resting,
    Discharging,
    Charging,
}
