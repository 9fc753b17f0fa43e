using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports.Exporting;
using Bench.App.Running;
using Bench.App.Running.Metering;
using Bench.App.Running.Switching;
using Bench.Benchmarks;
using Bench.Core.Analysis.Importing;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Energy;
using Bench.Energy.Diagnosing;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.ConsoleArguments;
using BenchmarkDotNet.ConsoleArguments.ListBenchmarks;
using BenchmarkDotNet.Exporters.Json;
using BenchmarkDotNet.Loggers;
using BenchmarkDotNet.Reports;
using BenchmarkDotNet.Running;

namespace Bench.App.Commands;

/// <summary><c>bdn</c>: BenchmarkDotNet's own runner over the catalogue.</summary>
internal sealed class BdnCommand : ICommand
{
    // A first build on a small device takes longer than the usual two minutes.
    private static readonly TimeSpan BuildTimeout = TimeSpan.FromMinutes(10);

    private readonly Argument<string[]> handedOn = new("ARGS")
    {
        Description = "BenchmarkDotNet's options, as --filter, --job and --memory. `bdn -- --help` lists them.",
    };
    private readonly Option<string[]> sizes = RunOptions.List("--size", "Message sizes, as for run.");
    private readonly Option<string[]> variants = RunOptions.List("--variant", "Variants, as for run.");
    private readonly Option<string> energy = new("--energy")
    {
        HelpName = "SOURCE",
        Description =
            $"Add the energy diagnoser, on auto or a source as for run. {EnergyProblem.SourceVariable} does too.",
    };
    private readonly Option<string?> mcl = MclOption.Create();
    private readonly OwnCodeOptions ownCode = new();

    public Command Describe() =>
        new("bdn", "Run the catalogue's cases with BenchmarkDotNet's own runner, jobs and exporters.")
        {
            handedOn,
            sizes,
            variants,
            energy,
            mcl,
            ownCode.Plugins,
            ownCode.Libraries,
        };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var words = arguments.GetValue(handedOn) ?? [];
        var log = new AccumulationLogger();
        var (isParsed, parsed, options) = ConfigParser.Parse(words, log);
        if (!isParsed)
        {
            return ExplainUsage(words, log.GetLog());
        }

        var source = Source(arguments);
        var toolchain = new ToolchainChoice(options, Environment.CurrentDirectory);
        var measures = options is { ListBenchmarkCaseMode: ListBenchmarkCaseMode.Disabled, PrintInformation: false };
        MclOption.Apply(arguments.GetValue(mcl));
        BenchmarkCatalogue.Include(ownCode.Sources(arguments));

        // The workers that check the user's code end before anything is timed.
        Catalogue catalogue;
        var hasFailed = false;
        using (var code = ownCode.Open(arguments, interrupted))
        {
            catalogue = code.Catalogue;
            var cases = BenchmarkSelection.Match(catalogue, Wanted(arguments), parsed);
            if (measures)
            {
                toolchain.ThrowIfImpossible();
                (var count, hasFailed) = BenchmarkSelection.KeepRunnable(code, cases);
                if (count == 0)
                {
                    Progress.Say("No case is left to time.");
                    return hasFailed ? ExitCode.Failed : ExitCode.Done;
                }

                Progress.Say($"{Prose.Count(count, "case")}. {toolchain.Explanation}");
            }
        }

        // BenchmarkDotNet cannot be cancelled, but ends its own child when this process exits.
        using var onInterrupt = interrupted.Register(() => Environment.Exit(ExitCode.Interrupted));
        var config = Config(catalogue, toolchain, parsed, source);
        var summaries = BenchmarkSwitcher.FromTypes(BenchmarkCatalogue.Classes).Run(words, config).ToList();
        if (measures && summaries.Count == 0)
        {
            throw new BadInputException("No benchmark was chosen. Select some, as with --filter '*xtea-ecb*'.");
        }

        var faults = measures ? Faults(summaries, source).ToList() : [];
        faults.ForEach(fault => Progress.Say($"error: {fault}"));
        return hasFailed || faults.Count > 0 ? ExitCode.Failed : ExitCode.Done;
    }

    private static int ExplainUsage(string[] words, string text)
    {
        var wasAsked = words.Contains("--help") || words.Contains("--version");
        (wasAsked ? Console.Out : Console.Error).Write(text);
        return wasAsked
            ? ExitCode.Done
            : throw new BadInputException("BenchmarkDotNet refused the arguments, as it says above.");
    }

    private static ManualConfig Config(Catalogue catalogue, ToolchainChoice toolchain, IConfig parsed, string? source)
    {
        var status = new TextColumn("Status", benchmark =>
            TextColumn.Status(BenchmarkIdentity.Of(catalogue, CatalogueConfig.CaseOf(benchmark)))
        )
        {
            Legend = "What the catalogue says of the algorithm; `cryptobench list` gives the reasons",
        };
        var config = ManualConfig
            .Create(DefaultConfig.Instance)
            .AddJob(toolchain.Mutator())
            .AddColumn(status)
            .WithSummaryStyle(BenchmarkDotNetReports.Style)
            .WithBuildTimeout(BuildTimeout);

        // This is what `report` and `compare` read.
        if (!parsed.GetExporters().OfType<JsonExporter>().Any())
        {
            config.AddExporter(JsonExporter.Full);
        }

        return source is null ? config : ManualConfig.Union(config, new EnergyDiagnoserAttribute(source).Config);
    }

    private static IEnumerable<string> Faults(List<Summary> summaries, string? source)
    {
        var reports = summaries.SelectMany(summary => summary.Reports).ToList();
        var failed = reports.Count(report => !report.Success || report.ResultStatistics is null);
        if (failed > 0 || summaries.Exists(summary => summary.HasCriticalValidationErrors))
        {
            yield return "Some benchmarks gave no result. BenchmarkDotNet's log above says why.";
        }

        foreach (var id in BenchmarkCatalogue.EndedWrong.Distinct())
        {
            yield return $"The last result of {id} was wrong, so its figures mean nothing.";
        }

        var namesSource = source is not (null or EnergyChoice.Auto);
        if (namesSource && reports.TrueForAll(report => EnergyMetric.Joules.In(report) is null))
        {
            yield return "The energy source gave no joules. The warnings below the table say why.";
        }
    }

    /// <summary>Null for times only.</summary>
    private string? Source(ParseResult arguments)
    {
        var text = arguments.GetValue(energy) ?? Environment.GetEnvironmentVariable(EnergyProblem.SourceVariable);
        if (string.IsNullOrWhiteSpace(text) || EnergyChoice.Parse(text).Spec.Name == EnergyChoice.None)
        {
            return null;
        }

        return EnergyChoice.ParseSource(text).Name == EnergyChoice.Auto ? EnergyChoice.Auto : text;
    }

    private CaseFilter Wanted(ParseResult arguments) =>
        new()
        {
            Sizes = [.. RunOptions.Items(arguments, sizes).Select(ByteSize.Parse)],
            Variants = RunOptions.Items(arguments, variants),
        };
}
