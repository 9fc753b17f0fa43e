using Bench.App.Output;
using Bench.App.Running.Doctor;
using Bench.Core.Primitives;

namespace Bench.App.Reports.Device;

/// <summary>What <c>doctor</c> found, as text.</summary>
internal static class DoctorText
{
    public static IEnumerable<string> Lines(DoctorReport checkup)
    {
        var device = checkup.Device;
        (string, string?)[] facts =
        [
            ("model", device.Model),
            ("processor", device.Processor),
            ("cores", checkup.Cores.Length > 0 ? checkup.Cores : $"{device.LogicalCores}"),
            ("system", $"{device.Os}, {device.OsArchitecture}"),
            ("runtime", $"{checkup.Runtime}, {device.ProcessArchitecture}"),
            .. checkup.Conditions.Select(condition => (condition.Key, (string?)condition.Value)),
        ];
        string[] lines =
        [
            "Device",
            .. Pairs(facts),
            "",
            "Providers",
            .. Pairs([.. checkup.Providers.Select(provider => (provider.Key, (string?)provider.Value))]),
            "",
            "Energy sources",
            .. Pairs([
                .. checkup.Sources.SelectMany(source =>
                    Sentences(source).Select((sentence, index) => (index == 0 ? source.Name : "", (string?)sentence))
                ),
            ]),
            "",
            "What to change",
            .. checkup
                .Advice.Select(advice => $"  - {advice.Text}")
                .DefaultIfEmpty("  Nothing was found that would disturb a run."),
        ];
        return lines.Select(PlainText.Printable);
    }

    private static IEnumerable<string> Pairs(IReadOnlyList<(string Name, string? Text)> pairs) =>
        pairs
            .Where(pair => pair.Text is not null)
            .Select(pair => $"  {pair.Name.PadRight(pairs.Max(other => other.Name.Length))}  {pair.Text}");

    private static IEnumerable<string> Sentences(SourceFinding source)
    {
        if (source.Channels.Count > 0)
        {
            var channels = source.Channels.Select(channel => $"{channel.Name} (boundary: {channel.Boundary})");
            yield return $"Channels: {string.Join(", ", channels)}.";
        }

        if (source.PeriodSeconds is { } period)
        {
            string?[] traits =
            [
                source.StepJoules is > 0 and { } step ? $"steps of {Quantity.Energy(step)}" : null,
                $"a new value every {Quantity.Duration(period)}",
                source.LagSeconds is { } lag
                    ? $"a lag of {Quantity.Duration(lag)}"
                    : "a lag that one busy core did not show",
            ];
            yield return $"Observed: {string.Join(", ", traits.OfType<string>())}.";
            yield return $"At rest {Quantity.Power(source.IdleWatts ?? 0)}, "
                + $"varying by {Quantity.Power(source.NoiseWatts ?? 0)}"
                + (source.LoadWatts is { } load ? $"; one busy core adds about {Quantity.Power(load)}." : ".");
        }

        if (source is { WarmUpSeconds: { } warmUp, CoolDownSeconds: { } coolDown })
        {
            yield return warmUp + coolDown == 0
                ? "The device's power settles at once, under a load and after it."
                : $"The device's power settles in {Quantity.Duration(warmUp)} under a load, "
                    + $"and in {Quantity.Duration(coolDown)} after it.";
        }

        yield return source switch
        {
            { Problem: { } problem } => problem,
            { SecondsPerCase: { } seconds } => $"A metered case will take {Quantity.Duration(seconds)}, "
                + $"to about ±{source.ExpectedErrorPercent:0.#} %.",
            _ => $"Can measure. `cryptobench doctor --energy {source.Name}` observes its step and period.",
        };
        foreach (var warning in source.Warnings)
        {
            yield return $"warning: {warning}";
        }
    }
}
