using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Estimation;
using Bench.Energy.Sources;

namespace Bench.App.Running.Doctor;

/// <summary>
/// The raw readings of a self-test, to attach to a bug report and to replay. It names no user, host, address or serial
/// number.
/// </summary>
/// <param name="Load">
/// When one core was busy. The device was idle from second 0 until then, and again until <paramref name="EndSeconds"/>.
/// </param>
internal sealed record SelfTestFile(
    int FormatVersion,
    DeviceRecord Device,
    string Runtime,
    IReadOnlyDictionary<string, string> Conditions,
    LoadSpan Load,
    double EndSeconds,
    IReadOnlyList<RecordedSource> Sources
)
{
    public const int CurrentFormat = 1;

    /// <summary>
    /// What the readings gave on the device; a replay that gives something else shows that the estimator has changed.
    /// </summary>
    public IReadOnlyList<ChannelFigure> Figures { get; init; } = [];

    public static SelfTestFile Read(string path) =>
        new FileInfo(path) is { Exists: true } file
            ? SavedJson.Load<SelfTestFile>(
                file,
                CurrentFormat,
                test => test.FindFault(),
                "Name a file that `cryptobench doctor --self-test` saved."
            )
            : throw new BadInputException(
                $"There is no file '{path}'. Name one that `cryptobench doctor --self-test` saved."
            );

    private static bool IsOutOfOrder(RecordedChannel channel) =>
        channel.Readings.Zip(channel.Readings.Skip(1)).Any(pair => pair.Second.Seconds < pair.First.Seconds);

    private string? FindFault()
    {
        var isBetweenIdleWindows =
            Load.StartSeconds > 0 && Load.EndSeconds > Load.StartSeconds && EndSeconds > Load.EndSeconds;
        if (!isBetweenIdleWindows || Load.Operations <= 0)
        {
            return "its load does not lie between two idle windows";
        }

        var damaged = Sources.FirstOrDefault(source => source.Channels.Count == 0 || source.Channels.Any(IsOutOfOrder));
        return damaged is null ? null : $"the source '{damaged.Name}' has no channel, or readings out of order";
    }
}

/// <param name="Channels">The first is the one that a run would use.</param>
internal sealed record RecordedSource(string Name, bool IsGauge, IReadOnlyList<RecordedChannel> Channels);

internal sealed record RecordedChannel(string Name, string Boundary, IReadOnlyList<RecordedReading> Readings);

/// <inheritdoc cref="Reading"/>
internal sealed record RecordedReading(
    double Seconds,
    double? Joules = null,
    double? Watts = null,
    string? Fault = null
);

/// <summary>
/// What one channel made of the load: net watts with the half-width of their interval, or the reason for none.
/// </summary>
internal sealed record ChannelFigure(
    string Source,
    string Channel,
    string Boundary,
    double? NetWatts = null,
    double? HalfWidthWatts = null,
    double? IdleWatts = null,
    string? Refusal = null
);
