using System.CommandLine;

namespace Bench.App.Commands;

/// <summary>The examples in <c>--help</c>. Each belongs to the command that it starts with, and reads the same in every shell.</summary>
internal static class Examples
{
    private static readonly (string Arguments, string Purpose)[] FirstSteps =
    [
        ("doctor", "See what this device can measure, and what would disturb a run."),
        ("", "Measure the default list; the report lands in artifacts/runs."),
        ("run --help", "The options and examples of one command."),
    ];

    private static readonly (string Arguments, string Purpose)[] OfCommands =
    [
        ("advise my-run --every 10s", "Whether the choice matters to the battery, at one message in ten seconds."),
        ("advise my-run", "The cheapest safe signature, key exchange and cipher for a typical session."),
        (
            "advise my-run --role server --size 200 --messages 1500",
            "The same for a server that handles many short messages."
        ),
        ("attach my-run meter.csv", "Give a run made with --energy external its joules from the meter's recording."),
        ("baseline --label \"screen off\" --delay 10", "Measure idle power, starting in ten seconds."),
        ("baseline --list", "Show the saved baselines."),
        ("battery-report", "On Windows: make a report and read it."),
        ("battery-report report.xml --json", "Read a saved report, on any system."),
        ("bdn -f \"*xtea-ecb/encrypt*\" -j short", "BenchmarkDotNet's own short job on XTEA."),
        ("bdn -f \"*Hashes*sha256/*\" -m --size 1KiB --energy auto", "SHA-256 with allocations and joules."),
        ("compare old-run new-run --fail-above 10", "Exit with 1 on a large regression between two saved runs."),
        (
            "compare --interleave old-build new-build sha256 --size 16KiB",
            "Show a change of a few percent between two builds."
        ),
        ("doctor", "The device, its energy sources, and what to change before a run."),
        ("doctor --self-test", "Cross-check the sources, and save the readings for a bug report."),
        ("exec -- openssl dgst -sha256 big.iso", "The time and joules of hashing a file."),
        ("exec --energy none --json -- node derive-key.mjs", "A script's time alone, as JSON."),
        ("list", "The whole catalogue."),
        ("list ecdsa --json", "Every ECDSA curve, for a script."),
        ("model linear my-run", "Each algorithm's fixed cost and cost per byte."),
        ("model routing --device hx2790 --nodes 10 --size 256", "Signed routing on a published device."),
        ("peer", "Listen on this computer alone, to try the radio step out."),
        ("peer --listen 192.168.1.20", "Serve the device under test, on this computer's own address."),
        ("report my-run --out paper", "Render a run again, into another folder."),
        ("report laptop tablet --out both", "Two devices side by side."),
        (
            "run aes-128-gcm chacha20-poly1305 --op encrypt --size 1KiB,1MiB",
            "Two ciphers at two sizes, from every provider."
        ),
        (
            "run ecdsa-p256 rsa-3072 --op sign,verify --effort normal --out my-run",
            "Intervals that cover the spread between processes."
        ),
        ("run all --energy none --dry-run", "How long the whole catalogue would take, times only."),
        ("run --study hager2005", "Repeat a paper, and set this device beside its published figures."),
        ("run --plugin MyPlugin.dll", "Your own .NET code, beside the catalogue's providers of the same algorithms."),
        ("run --native sha256=libmine.so,symbol=my_sha256", "The same for a C library."),
        ("run --resume", "Finish the latest interrupted run."),
        ("trace meter.csv", "The duration, energy and mean power of a recording."),
        ("trace current.csv --volts 3.3", "A recording of current alone."),
        ("tune", "The strongest costs of each password hash that take at most 500 ms here."),
        ("tune argon2id --budget 250ms --memory 64MiB", "The same for a busy server, within limits of your own."),
        ("verify", "Check every provider against the built-in known answers."),
        ("verify aes --vectors mine.json", "Check AES against your own."),
    ];

    public static IEnumerable<(string Arguments, string Purpose)> Of(Command command) =>
        command is RootCommand
            ? FirstSteps
            : OfCommands.Where(example =>
                $"{example.Arguments} ".StartsWith(Prefix(command), StringComparison.Ordinal)
            );

    private static string Prefix(Command? command) =>
        command is null or RootCommand
            ? ""
            : $"{Prefix(command.Parents.OfType<Command>().FirstOrDefault())}{command.Name} ";
}
