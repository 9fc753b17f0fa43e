using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports.Models;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Primitives;

namespace Bench.App.Commands;

/// <summary><c>model</c>: one of the studies' models, on a saved run or a published device.</summary>
internal sealed class ModelCommand : ICommand
{
    private static readonly IModel[] Models =
    [
        new LinearModel(),
        new CrossoverModel(),
        new SignaturesModel(),
        new ShareModel(),
        new RadioModel(),
        new RoutingModel(),
        new BatteryModel(),
        new ChargeModel(),
        new ProtocolModel(),
    ];

    private readonly Argument<string?> name = new("NAME")
    {
        Description = string.Join('\n', Models.Select(model => $"{model.Name}: {model.Title}")),
        Arity = ArgumentArity.ZeroOrOne,
    };
    private readonly Argument<string?> saved = new("RUN")
    {
        Description = "A run's folder, or its run.json. Leave it out with --device.",
        Arity = ArgumentArity.ZeroOrOne,
    };
    private readonly EncodingOption encoding = new();
    private readonly Option<bool> json = JsonOutput.CreateOption();
    private readonly ModelOptions options = new([.. ModelOptions.Source, .. Models.SelectMany(model => model.Options)]);

    public Command Describe() =>
        options.AddTo(
            new("model", "Apply a model to a run or a published device: table, plot and JSON.")
            {
                name,
                saved,
                json,
                encoding,
            }
        );

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var wanted = arguments.GetValue(name);
        var model = Array.Find(Models, model => model.Name.Equals(wanted, StringComparison.OrdinalIgnoreCase))
            ?? throw new BadInputException(
                $"{(wanted is null ? "Name a model" : $"There is no model {UserTable.Quoted(wanted)}")}. "
                    + $"The models are {string.Join(", ", Models.Select(model => model.Name))}."
            );
        var settings = options.Read(arguments, over: new ModelSettings { FileEncoding = encoding.Read(arguments) });
        if (settings.Names.Except([.. ModelOptions.Source, .. model.Options]).FirstOrDefault() is { } stray)
        {
            throw new BadInputException(
                $"The model {model.Name} does not use --{stray}. It takes "
                    + $"{string.Join(", ", model.Options.Concat(ModelOptions.Source).Select(option => $"--{option}"))}."
            );
        }

        Presenter.Show(arguments.GetValue(saved), settings, arguments.GetValue(json), inputs =>
        {
            var output = model.Evaluate(inputs);
            return output with { Fields = output.Fields.Prepend(new("model", model.Name)).ToDictionary() };
        });
        return ExitCode.Done;
    }
}
