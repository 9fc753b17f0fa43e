using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;
using System.Xml;
using System.Xml.Linq;

namespace Bench.Energy.Platform.MacOS;

/// <summary>Streams the output of <c>powermetrics</c>, as text or as property lists, live or saved.</summary>
internal sealed partial class PowermetricsReader(TextReader input)
{
    /// <summary>A sample with every task listed is about a megabyte.</summary>
    private const int MaxPlistCharacters = 16_000_000;

    private (double Seconds, DateTimeOffset? Ended)? heading;
    private Dictionary<string, double> watts = [];
    private double busyShare;
    private StringBuilder? plist;

    /// <summary>Samples passed over so far because they were cut short, damaged or held no power.</summary>
    public int Skipped { get; private set; }

    /// <summary>Whether the start of a file is this program's output.</summary>
    public static bool Recognises(string start) =>
        start.Contains("*** Sampled system activity", StringComparison.OrdinalIgnoreCase)
        || (
            start.Contains("<plist", StringComparison.Ordinal)
            && start.Contains("<key>elapsed_ns</key>", StringComparison.Ordinal)
        );

    /// <summary>A property list is given as soon as it ends; a text sample when the next begins.</summary>
    public IEnumerable<PowermetricsSample> Read()
    {
        while (input.ReadLine() is { } line)
        {
            // Property lists are parted by a NUL, which need not have a line of its own.
            foreach (var part in line.Split('\0'))
            {
                if (
                    (
                        plist is not null || part.Contains("<plist", StringComparison.Ordinal)
                            ? TakePlistLine(part)
                            : TakeTextLine(part)
                    ) is
                    { } sample
                )
                {
                    yield return sample;
                }
            }
        }

        Skipped += plist is null ? 0 : 1;
        if (EndTextSample() is { } last)
        {
            yield return last;
        }
    }

    private static double? Number(string? text) =>
        double.TryParse(text?.Replace(',', '.'), NumberStyles.Float, CultureInfo.InvariantCulture, out var value)
        && double.IsFinite(value)
        && value >= 0
            ? value
            : null;

    private static DateTimeOffset? Date(string? text, string format) =>
        DateTimeOffset.TryParseExact(
            text,
            format,
            CultureInfo.InvariantCulture,
            DateTimeStyles.AllowWhiteSpaces,
            out var date
        )
            ? date
            : null;

    private static XElement? Value(XElement? dictionary, string key) =>
        dictionary
            ?.Elements("key")
            .FirstOrDefault(element => element.Value == key)
            ?.ElementsAfterSelf()
            .FirstOrDefault();

    private static PowermetricsSample? ParsePlist(string text)
    {
        XElement? root;
        try
        {
            root = SafeXml.Parse(text).Element("dict");
        }
        catch (XmlException)
        {
            return null;
        }

        // The `gpu` dictionary repeats `gpu_energy`; only `processor` is read. Energies are whole mJ, so the powers are
        // finer.
        var processor = Value(root, "processor");
        var seconds = Number(Value(root, "elapsed_ns")?.Value) / 1e9;
        var watts = new Dictionary<string, double>();
        foreach (var name in PowermetricsSample.Channels.Select(channel => channel.Name))
        {
            if ((Of($"{name}_power") / 1e3 ?? Of($"{name}_energy") / 1e3 / seconds ?? Of($"{name}_watts")) is { } value)
            {
                watts[name] = value;
            }
        }

        var clusters = Value(processor, "clusters")?.Elements("dict") ?? [];
        var idleShares = clusters.Select(cluster => Number(Value(cluster, "idle_ratio")?.Value));
        return seconds > 0 && watts.Count > 0
            ? new PowermetricsSample(
                seconds.Value,
                Date(Value(root, "timestamp")?.Value, "yyyy-MM-dd'T'HH:mm:ssK"),
                watts
            )
            {
                BusyShare = 1 - idleShares.Min() ?? 0,
            }
            : null;

        double? Of(string key) => Number(Value(processor, key)?.Value);
    }

    [GeneratedRegex(
        @"^\W*\*\*\* (?<kind>Sampled|Summary) system activity \((?<date>[^)]*)\) \((?<ms>[\d.,]+) ?ms elapsed\)",
        RegexOptions.IgnoreCase
    )]
    private static partial Regex Heading();

    [GeneratedRegex(
        @"^\s*(?:(?<name>CPU|GPU|ANE|DRAM|Package|Combined)|Intel energy model derived (?<name>package)) Power(?: \([^)]*\))?:\s*(?<value>[\d.,]+)\s*(?<milli>m)?W",
        RegexOptions.IgnoreCase
    )]
    private static partial Regex PowerLine();

    [GeneratedRegex(@"Cluster (?:HW )?active residency:\s*(?<percent>[\d.,]+)%", RegexOptions.IgnoreCase)]
    private static partial Regex ResidencyLine();

    private PowermetricsSample? TakePlistLine(string line)
    {
        if (line.IndexOf("<plist", StringComparison.Ordinal) is >= 0 and var start)
        {
            Skipped += plist is null ? 0 : 1;
            (plist, line) = (new StringBuilder(), line[start..]);
        }

        var end = line.IndexOf("</plist>", StringComparison.Ordinal);
        plist!.Append(end < 0 ? line : line[..(end + "</plist>".Length)]).Append('\n');
        if (end < 0 && plist.Length < MaxPlistCharacters)
        {
            return null;
        }

        var sample = ParsePlist(plist.ToString());
        Skipped += sample is null ? 1 : 0;
        plist = null;
        return sample;
    }

    private PowermetricsSample? TakeTextLine(string line)
    {
        if (line.Contains(" system activity", StringComparison.OrdinalIgnoreCase))
        {
            // A summary covers the samples before it again.
            var ended = EndTextSample();
            var match = Heading().Match(line);
            if (
                match.Groups["kind"].Value.Equals("Sampled", StringComparison.OrdinalIgnoreCase)
                && Number(match.Groups["ms"].Value) is > 0 and var milliseconds
            )
            {
                heading = (milliseconds / 1e3, Date(match.Groups["date"].Value, "ddd MMM d HH:mm:ss yyyy zzz"));
            }
            else if (!line.Contains("Summary", StringComparison.OrdinalIgnoreCase))
            {
                Skipped++;
            }

            return ended;
        }

        if (Number(ResidencyLine().Match(line).Groups["percent"].Value) is { } percent)
        {
            busyShare = Math.Max(busyShare, percent / 100);
        }

        // The GPU is printed twice, and counts once.
        if (
            heading is not null
            && PowerLine().Match(line) is { Success: true } power
            && Number(power.Groups["value"].Value) is { } value
        )
        {
            watts.TryAdd(
                power.Groups["name"].Value.ToLowerInvariant(),
                power.Groups["milli"].Success ? value / 1e3 : value
            );
        }

        return null;
    }

    private PowermetricsSample? EndTextSample()
    {
        var sample =
            heading is var (seconds, ended) && watts.Count > 0
                ? new PowermetricsSample(seconds, ended, watts) { BusyShare = busyShare }
                : null;
        Skipped += heading is not null && sample is null ? 1 : 0;
        (heading, watts, busyShare) = (null, [], 0);
        return sample;
    }
}
