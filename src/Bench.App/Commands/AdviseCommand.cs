using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports.Models;
using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models.Input;

namespace Bench.App.Commands;

/// <summary><c>advise</c>: the cheapest safe choice for a workload.</summary>
internal sealed class AdviseCommand : ICommand
{
    // A file describes the work. It names no folder to read or write.
    private static readonly string[] Workload =
    [
        "size",
        "messages",
        "every",
        "direction",
        "signs",
        "verifies",
        "role",
        "client-auth",
        "handshake",
        "security",
        "post-quantum",
        "historical",
        .. ModelOptions.RadioCost,
        .. ModelOptions.Battery,
        "base-watts",
        "baseline",
        "by",
        "only",
        "provider",
    ];

    private readonly Argument<string?> saved = new("RUN")
    {
        Description = "A run's folder, or its run.json. Leave it out with --device.",
        Arity = ArgumentArity.ZeroOrOne,
    };
    private readonly EncodingOption encoding = new();
    private readonly Option<bool> json = JsonOutput.CreateOption();
    private readonly ModelOptions options = new([
        .. ModelOptions.Source,
        .. ModelOptions.Base,
        .. Workload,
        "workload",
        "top",
    ]);

    public Command Describe() =>
        options.AddTo(
            new("advise", "Rank the safe choices of algorithms for a workload, by joules or by time.")
            {
                saved,
                json,
                encoding,
            }
        );

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var settings = new ModelSettings { FileEncoding = encoding.Read(arguments) };
        if (options.Read(arguments).Text("workload") is { } file)
        {
            WorkloadFile.ReadInto(settings, file, Workload);
        }

        options.Read(arguments, over: settings);
        Presenter.Show(arguments.GetValue(saved), settings, arguments.GetValue(json), AdviceView.Of);
        return ExitCode.Done;
    }
}
