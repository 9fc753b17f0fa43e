using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>The device's power at rest in a state that the user set up and named: screen dimmed, radio on.</summary>
internal sealed record IdleBaseline(
    string Label,
    DateTimeOffset Taken,
    Estimate Watts,
    string Source,
    string Channel,
    string Boundary,
    DeviceRecord Device
)
{
    public IReadOnlyDictionary<string, string> Conditions { get; init; } = new Dictionary<string, string>();

    /// <summary>A difference means something only on one sensor of one device.</summary>
    public bool IsComparableWith(IdleBaseline other) => Sensor == other.Sensor;

    /// <summary>What this state draws beyond <paramref name="other"/>, with the half-width of its 95 % interval.</summary>
    public (double Watts, double HalfWidth) Above(IdleBaseline other) =>
        (Watts.Value - other.Watts.Value, double.Hypot(Watts.High - Watts.Low, other.Watts.High - other.Watts.Low) / 2);

    private (string?, string, string, string, string) Sensor =>
        (Device.Model, Device.Processor, Source, Channel, Boundary);
}
