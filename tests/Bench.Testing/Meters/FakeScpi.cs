using System.Collections.Concurrent;
using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

namespace Bench.Testing.Meters;

/// <summary>
/// An instrument that takes lines. It answers only the commands that it was given, and queues an error for any other.
/// </summary>
public abstract class FakeScpi : FakeMeter
{
    /// <summary>The shunt and the supply of the published studies.</summary>
    public const string Wiring = "shunt=0.025,volts=4.1";
    protected const string Number = @"([-+]?[0-9.]+(?:E[-+]?[0-9]+)?)";
    private const double VoltsPerWatt = 0.025 / 4.1;

    private static readonly ConcurrentDictionary<string, Regex> Patterns = [];

    private readonly List<(Regex Pattern, Func<string[], string?> Act)> commands = [];
    private readonly Queue<int> errors = [];

    protected FakeScpi(FakeLoad load, string? identity, string errorQuery = @"SYST:ERR\?")
        : base(load)
    {
        Answer(errorQuery, _ => errors.TryDequeue(out var error) ? Text($"{error},\"Error\"") : "0,\"No error\"");
        if (identity is not null)
        {
            Answer(@"\*IDN\?", _ => identity);
            Accept(@"\*CLS", _ => errors.Clear());
        }
    }

    protected string LineEnd { get; init; } = "\n";

    protected double Range { get; set; } = 10;

    /// <summary>Carries out one command, and gives its reply if it has one.</summary>
    internal string? Execute(string line)
    {
        foreach (var (pattern, act) in commands)
        {
            if (pattern.Match(line) is { Success: true } match)
            {
                return act([.. match.Groups.Values.Skip(1).Select(group => group.Value)]);
            }
        }

        Reject(line);
        return Fail(-113);
    }

    protected static double Value(string text) => double.Parse(text, CultureInfo.InvariantCulture);

    protected static string Scientific(double value) => string.Create(15, value, static (text, value) =>
        {
            // As +1.23456789E-02. By hand, since a soak test writes millions and a format string is ten times slower.
            var exponent = value == 0 ? 0 : (int)Math.Floor(Math.Log10(Math.Abs(value)) + 1e-9);
            ((long)Math.Round(Math.Abs(value) * Math.Pow(10, 8 - exponent))).TryFormat(
                text[2..],
                out _,
                "D9",
                CultureInfo.InvariantCulture
            );
            (text[0], text[1], text[2]) = (value < 0 ? '-' : '+', text[2], '.');
            (text[11], text[12], text[13], text[14]) = (
                'E',
                exponent < 0 ? '-' : '+',
                (char)('0' + (Math.Abs(exponent) / 10)),
                (char)('0' + (Math.Abs(exponent) % 10))
            );
        });

    protected void Answer(string pattern, Func<string[], string?> act) =>
        commands.Add((Patterns.GetOrAdd(pattern, text => new Regex($"^:?{text}$", RegexOptions.IgnoreCase)), act));

    protected void Accept(string pattern, Action<string[]>? act = null) => Answer(pattern, arguments =>
        {
            act?.Invoke(arguments);
            return null;
        });

    /// <summary>A setting that is refused outside its limits.</summary>
    protected void Setting(string header, Func<double, bool> allowed, Action<double> set) =>
        Accept(header.Replace("#", Number, StringComparison.Ordinal), arguments =>
            (allowed(Value(arguments[0])) ? set : _ => Fail(-222))(Value(arguments[0]))
        );

    protected string? Fail(int error)
    {
        errors.Enqueue(error);
        return null;
    }

    /// <summary>What the meter reads across the shunt: every range ends at 120 %.</summary>
    protected double ShuntVolts(double watts) =>
        IsOverloaded || Math.Abs(watts * VoltsPerWatt) > 1.2 * Range ? 9.9e37 : watts * VoltsPerWatt;

    protected override int Consume(byte[] bytes)
    {
        var length = Array.IndexOf(bytes, (byte)'\n') + 1;
        if (length > 0 && Execute(Encoding.ASCII.GetString(bytes, 0, length).TrimEnd()) is { } reply)
        {
            Say(reply + LineEnd);
        }

        return length;
    }
}
