using System.CommandLine;
using Bench.Core.Analysis.Models.Input;

namespace Bench.App.Reports.Models;

/// <summary>
/// The options of <c>model</c> and <c>advise</c>. They become <see cref="ModelSettings"/>, as a workload file does.
/// </summary>
internal sealed class ModelOptions(IEnumerable<string> names)
{
    public static readonly string[] Source = ["device", "only", "provider", "boundary", "watts", "out"];
    public static readonly string[] RadioCost = ["radio", "send", "receive"];
    public static readonly string[] Base = ["baseline", "baselines", "base-watts"];
    public static readonly string[] Battery = ["battery", "volts"];

    // An empty placeholder makes a flag.
    private static readonly (string Name, string Placeholder, string Help)[] All =
    [
        ("device", "ID", "A published device in place of a run, as hx2790."),
        ("workload", "FILE", "These options as lines of name = value. The command line overrides it."),
        ("file", "FILE", "The protocol: a table of step, algorithm, operation, count and size."),
        ("size", "SIZE", "The size of a message, as 1KiB; some models take a list."),
        ("messages", "N", "Messages in a session; 100 by default."),
        ("every", "DURATION", "One message each DURATION, as 10s. The answer is in per cent of the battery a day."),
        ("direction", "both|send|receive", "Which way the messages go; half each way by default."),
        ("signs", "N", "Messages signed in a session, besides the handshake."),
        ("verifies", "N", "Signed messages verified in a session, besides the handshake."),
        ("role", "client|server", "This device's end; client by default."),
        ("client-auth", "", "The client has a certificate too."),
        (
            "handshake",
            "ephemeral|static|none|tls",
            "Fresh signed keys (the default), the certificate's own key as in SSL, a key shared beforehand, "
                + "or the run's measured TLS handshakes."
        ),
        ("security", "BITS", "The least security level; 128 by default."),
        ("post-quantum", "", "Only quantum-safe and hybrid choices."),
        ("historical", "", "Also rank broken and deprecated algorithms, ECB and modes without authentication."),
        ("top", "N", "List the N cheapest choices in place of the short table; JSON has 100 by default."),
        ("suite", "A+B+C", "Suites, as ecdsa-p256+x25519+aes-128-gcm, with commas between them."),
        (
            "line",
            "NAME=FIXED+PER_BYTE",
            "Cost lines of your own to cross, as 'rsa-rc5=32mJ+1.6uJ,ecc-3des=360mJ+0.9uJ'."
        ),
        ("hash", "ID", "The hash that goes with a bare signature; sha256 by default."),
        ("nodes", "N", "Nodes on the path; 10 by default."),
        ("rekey", "SIZES", "Exchange keys again after this many bytes, as 4KiB,1MiB."),
        ("asymmetric-bits", "N", "Bits that the published sensor handles asymmetrically in a key exchange."),
        (
            "framing",
            "SENT,RECEIVED,RECORD,EXTRA",
            "A protocol's bytes: its handshake each way, its longest record, and what it adds to each record."
        ),
        ("radio", "ID", "Whose radio: own, or that of hx2790, ipaq-h3670 or sensor-mc68328."),
        ("send", "ENERGY", "What your radio spends on a byte sent, as 0.2uJ."),
        ("receive", "ENERGY", "What it spends on a byte received."),
        ("radio-idle", "WATTS", "What it draws while it is on."),
        ("rate", "RATE", "The link's speed, as 5Mbit/s."),
        (
            "battery",
            "CHARGE",
            "A full battery, as 54Wh, 26kJ or 1440mAh, or the file of a Windows battery report; "
                + "the device's own by default."
        ),
        ("volts", "V", "The voltage of a battery given in mAh; 3.7 by default."),
        (
            "baseline",
            "LABEL",
            "The base power: a label given to `baseline`, or a published device's idle, screen, wifi or screen+wifi."
        ),
        ("baselines", "DIR", "Where the baselines are kept; artifacts/baselines by default."),
        ("base-watts", "WATTS", "The whole device's power with no cryptography running."),
        ("by", "joules|time", "The unit; joules where there are any."),
        ("only", "PATTERNS", "Only these algorithms, as aes,chacha20-poly1305,signature."),
        ("provider", "A,B", "Only these providers."),
        ("boundary", "NAME", "Whose joules to use, where a run has several kinds."),
        ("watts", "WATTS", "Assume this power, so that joules are time × watts. They are marked as assumed."),
        ("out", "DIR", "Where the plots go; the run's models folder, or artifacts/models/ID, by default."),
    ];

    private readonly List<Option> options =
    [
        .. All.Where(option => names.Contains(option.Name))
            .Select(option =>
                option.Placeholder.Length == 0
                    ? (Option)new Option<bool>($"--{option.Name}") { Description = option.Help }
                    : new Option<string>($"--{option.Name}")
                    {
                        Description = option.Help,
                        HelpName = option.Placeholder,
                    }
            ),
    ];

    public Command AddTo(Command command)
    {
        options.ForEach(command.Options.Add);
        return command;
    }

    public ModelSettings Read(ParseResult arguments, ModelSettings? over = null)
    {
        var settings = over ?? new ModelSettings();
        foreach (var option in options.Where(option => arguments.GetResult(option) is { Implicit: false }))
        {
            settings.Set(
                option.Name[2..],
                option is Option<bool> flag
                    ? arguments.GetValue(flag).ToString()
                    : arguments.GetValue((Option<string>)option) ?? ""
            );
        }

        return settings;
    }
}
