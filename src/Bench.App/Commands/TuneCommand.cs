using System.CommandLine;
using Bench.App.Output;
using Bench.App.Reports;
using Bench.App.Running;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Schemes.KeyDerivation;

namespace Bench.App.Commands;

/// <summary><c>tune</c>: the strongest costs of a password hash that fit a time budget on this device.</summary>
internal sealed class TuneCommand : ICommand
{
    private static readonly QuantityParser Budget = QuantityParser.Seconds with
    {
        Example = "500ms",
        Min = 0.001,
        Max = 10,
        Range = "1 ms to 10 s",
    };

    private static readonly QuantityParser Memory = QuantityParser.Size with
    {
        Example = "256MiB",
        Min = 1 << 20,
        Max = PasswordHashDefinition.MaxMemoryBytes,
        Range = "1 MiB to 1 GiB, as in 256MiB",
    };

    private readonly Argument<string[]> patterns = new("PATTERN")
    {
        Description = "Password hashes: argon2id, scrypt, bcrypt or pbkdf2-sha256. None means all.",
    };
    private readonly Option<string> budget = new("--budget")
    {
        Description = "The longest that one hash may take.",
        DefaultValueFactory = _ => Budget.Example,
    };
    private readonly Option<string> memory = new("--memory")
    {
        Description = "The most memory that one hash may use; at most 1GiB.",
        DefaultValueFactory = _ => Memory.Example,
    };
    private readonly Option<string[]> providers = new("--provider") { Description = "Providers, as bc,sodium." };
    private readonly Option<bool> json = JsonOutput.CreateOption();

    public Command Describe() =>
        new("tune", "Find the strongest costs of a password hash that fit a time budget on this device.")
        {
            patterns,
            budget,
            memory,
            providers,
            json,
        };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        var budgetSeconds = Budget.Parse(arguments.GetValue(budget)!, budget.Name);
        var memoryBytes = (int)Memory.Parse(arguments.GetValue(memory)!, memory.Name);
        var tuner = new PasswordHashTuner(budgetSeconds, memoryBytes, interrupted);
        var results = new List<TunedCosts>();
        foreach (var (algorithm, implementation) in Select(arguments))
        {
            Console.Error.WriteLine($"Timing {algorithm.Id} from {implementation.Provider}");
            results.Add(tuner.Tune(algorithm, (PasswordHashDefinition)algorithm.SettableVariants!, implementation));
        }

        if (arguments.GetValue(json))
        {
            JsonOutput.Print(
                new
                {
                    BudgetSeconds = budgetSeconds,
                    MemoryLimitBytes = memoryBytes,
                    Results = results,
                }
            );
        }
        else
        {
            TuningText.Print(results, budgetSeconds, memoryBytes);
        }

        var hasFailed = results.Exists(result => result.Status == CaseStatus.Failed);
        return hasFailed || results.TrueForAll(result => result.Variant is null) ? ExitCode.Failed : ExitCode.Done;
    }

    private List<(Algorithm, Implementation)> Select(ParseResult arguments)
    {
        var catalogue = Catalogue.Builtin;
        string[] names = arguments.GetValue(patterns) is { Length: > 0 } typed ? typed : [Family.PasswordHash];
        var algorithms = PatternArgument.Select(catalogue, arguments, names);
        if (algorithms.FirstOrDefault(one => one.SettableVariants is not PasswordHashDefinition) is { } other)
        {
            throw new BadInputException(
                $"{other.Id} has no cost to tune. `cryptobench list {Family.PasswordHash}` shows those that have."
            );
        }

        var filter = new CaseFilter
        {
            Providers = [.. (arguments.GetValue(providers) ?? []).SelectMany(list => list.Split(','))],
        };
        var entries = catalogue.SelectCases(names, filter).Select(catalogue.Resolve);
        return [.. entries.Select(entry => (entry.Algorithm, entry.Implementation))];
    }
}
