namespace Bench.Core.Analysis.Published;

/// <summary>A device as its paper describes it. Null or empty text is what the paper does not give.</summary>
internal sealed record PublishedDevice(string Id, string Study, string Name, string Processor)
{
    /// <summary>Without the maker, to keep a column narrow.</summary>
    public string ShortName { get; init; } = Name;

    public double? Megahertz { get; init; }

    public string Memory { get; init; } = "";

    public string Os { get; init; } = "";

    /// <summary>As printed. No paper gives a voltage with its mAh.</summary>
    public string Battery { get; init; } = "";

    public double? BatteryJoules { get; init; }

    public double? BatteryMilliampHours { get; init; }

    /// <summary>With the screen and the radios off.</summary>
    public double? IdleWatts { get; init; }

    /// <summary>At full brightness, on top of <see cref="IdleWatts"/>.</summary>
    public double? ScreenWatts { get; init; }

    /// <summary>On top of <see cref="IdleWatts"/>.</summary>
    public double? WifiIdleWatts { get; init; }

    public double? SendJoulesPerByte { get; init; }

    public double? ReceiveJoulesPerByte { get; init; }

    public string Software { get; init; } = "";

    public string TimeMethod { get; init; } = "";

    public string EnergyMethod { get; init; } = "";

    public string Note { get; init; } = "";
}
