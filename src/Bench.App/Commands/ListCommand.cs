using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports.Listing;
using Bench.Core.Abstractions;
using Bench.Core.Verification;

namespace Bench.App.Commands;

/// <summary><c>list</c>: the catalogue, with what this device cannot run and why.</summary>
internal sealed class ListCommand : ICommand
{
    private readonly Argument<string[]> patterns = PatternArgument.Create();
    private readonly Option<string?> mcl = MclOption.Create();
    private readonly OwnCodeOptions ownCode = new();
    private readonly Option<bool> json = JsonOutput.CreateOption();

    public Command Describe() =>
        new("list", "Show the algorithms, their security and sizes, and what this device cannot run.")
        {
            patterns,
            mcl,
            ownCode.Plugins,
            ownCode.Libraries,
            json,
        };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        MclOption.Apply(arguments.GetValue(mcl));
        using var code = ownCode.Open(arguments, interrupted);
        var survey = new CatalogueAvailability(
            PatternArgument.Select(code.Catalogue, arguments, arguments.GetValue(patterns) ?? [])
        );
        if (arguments.GetValue(json))
        {
            JsonOutput.Print(
                new { Algorithms = survey.Algorithms.Select(algorithm => ToJson(algorithm, survey)), survey.Mcl }
            );
        }
        else
        {
            CatalogueText.Print(survey);
        }

        return ExitCode.Done;
    }

    private static object ToJson(Algorithm algorithm, CatalogueAvailability survey) =>
        new
        {
            algorithm.Id,
            algorithm.Family,
            algorithm.Aliases,
            SecurityBits = algorithm.Security.Bits,
            Broken = algorithm.Security.BrokenBecause is not null,
            algorithm.Security.BrokenBecause,
            Deprecated = algorithm.Security.DeprecatedBecause is not null,
            algorithm.Security.DeprecatedBecause,
            algorithm.Security.QuantumSafe,
            algorithm.Security.NistCategory,
            Unverified = KnownAnswers.AreUnconfirmed(algorithm),
            KnownAnswers = CatalogueAvailability.KnownAnswersOf(algorithm),
            Implementations = algorithm.Implementations.Select(implementation => new
            {
                implementation.Provider,
                implementation.Variant,
                Operations = implementation.Operations.Select(operation => operation.Name),
                Available = survey.ObstacleOf(implementation) is null,
                UnavailableBecause = survey.ObstacleOf(implementation),
                SecurityBits = (implementation.Security ?? algorithm.Security).Bits,
                (implementation.Security ?? algorithm.Security).BrokenBecause,
                (implementation.Security ?? algorithm.Security).DeprecatedBecause,
                FootprintBytes = implementation.Footprint,
                implementation.Remark,
            }),
        };
}
