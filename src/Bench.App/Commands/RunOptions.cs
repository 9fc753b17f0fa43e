using System.CommandLine;
using System.CommandLine.Parsing;
using System.Globalization;
using Bench.App.Running;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Tls;

namespace Bench.App.Commands;

/// <summary>The options of <c>run</c> that make up a plan.</summary>
internal sealed class RunOptions
{
    private const int MostThreads = 1024;

    private readonly Argument<string[]> patterns = new("PATTERN")
    {
        Description =
            "Algorithms: an id (aes-128-gcm), its first words (aes), a family (hash), a wildcard ('*-cbc'), or all. None runs the default list.",
    };
    private readonly Option<string[]> operations = List("--op", "Operations, as encrypt,decrypt.");
    private readonly Option<string[]> providers = List("--provider", $"Providers: {string.Join(", ", Provider.All)}.");
    private readonly Option<string[]> variants = List(
        "--variant",
        "Variants, as e=3, 'tables=1;unroll=*', default or all."
    );
    private readonly Option<string[]> sizes = List("--size", "Message sizes, as 20,1KiB,4MiB,50KB; at most 1GiB.");
    private readonly Option<string[]> threads = List("--threads", "Numbers of threads, as 1,2,4.");
    private readonly Option<string[]> calls = List(
        "--calls",
        "How to call: hot (in a loop), after-idle (after a rest) or first (in a new process)."
    );
    private readonly Option<string> effort = new("--effort")
    {
        HelpName = "quick|normal|thorough",
        Description = "How often and how long each case is launched; quick by default.",
    };
    private readonly Option<string> window = new("--window")
    {
        HelpName = "SECONDS",
        Description = "The length of each metered window, which is otherwise planned.",
    };
    private readonly Option<string> precision = new("--precision")
    {
        HelpName = "PERCENT",
        Description = "The energy interval to plan for; 5 by default.",
    };
    private readonly Option<string> cores = new("--cores")
    {
        HelpName = "performance|efficiency|LIST",
        Description = "Pin the worker to these cores; a list reads 0,2,4-7.",
    };
    private readonly Option<bool> noIntrinsics = new("--no-intrinsics")
    {
        Description = "Switch the runtime's hardware paths off. Native providers are not affected.",
    };
    private readonly Option<string> shard = new("--shard")
    {
        HelpName = "I/N",
        Description = "Run part I of N of the plan; `report` joins the parts from identical devices.",
    };

    private readonly Option<string> seed = new("--seed")
    {
        HelpName = "N",
        Description = "Repeat the order of an earlier run's launches; its run.json has the seed.",
    };

    private Option[] Options =>
        [
            operations,
            providers,
            variants,
            sizes,
            threads,
            calls,
            effort,
            window,
            precision,
            cores,
            noIntrinsics,
            shard,
            seed,
        ];

    public StudyOptions Studies { get; } = new();

    public void AddTo(Command command)
    {
        command.Arguments.Add(patterns);
        Studies.AddTo(command);
        Array.ForEach(Options, command.Options.Add);
    }

    public int Seed(ParseResult arguments) =>
        arguments.GetValue(seed) switch
        {
            null => Random.Shared.Next(),
            var text when int.TryParse(text, CultureInfo.InvariantCulture, out var number) && number >= 0 => number,
            var text => throw new BadInputException(
                $"--seed takes a whole number from 0 to {int.MaxValue}, and '{text}' is not one."
            ),
        };

    /// <summary>The values of the plan's own options are kept. Any other may be a path, an address or a password.</summary>
    public Invocation Invocation(ParseResult arguments, RunPlan plan)
    {
        List<string> words = [arguments.CommandResult.Command.Name, .. arguments.GetValue(patterns) ?? []];
        foreach (var given in arguments.CommandResult.Children.OfType<OptionResult>().Where(one => !one.Implicit))
        {
            var name = given.Option.Name;
            words.AddRange(
                given.Tokens.Count == 0 ? [name] : given.Tokens.SelectMany(token => new[] { name, Kept(token.Value) })
            );

            string Kept(string value) =>
                Options.Contains(given.Option) || Studies.IsStudy(given.Option) ? value
                : name == "--energy" ? plan.Energy
                : Privacy.Withheld;
        }

        return new Invocation(words, RunEnvironment.Commit, RunEnvironment.WorkerVariables(plan.NoIntrinsics));
    }

    /// <param name="resumed">The plan being resumed, which supplies whatever was not typed again.</param>
    /// <param name="ownAlgorithms">Those of the user's own code. Any replace the default list.</param>
    public RunPlan Plan(
        Catalogue catalogue,
        ParseResult arguments,
        string energy,
        RunPlan? resumed = null,
        IReadOnlyList<string>? ownAlgorithms = null
    )
    {
        var names = arguments.GetValue(patterns) ?? [];
        if (Array.Find(names, name => name.StartsWith('-')) is { } stray)
        {
            var known = arguments.CommandResult.Command.Options.Select(option => option.Name);
            throw new BadInputException(
                $"`run` has no option '{stray}'. Nearest: {string.Join(", ", Spelling.Nearest(stray, known, 2))}. See `cryptobench run --help`."
            );
        }

        var filter = new CaseFilter
        {
            Operations = [.. Items(arguments, operations).SelectMany(TlsOperation.BothSides)],
            Providers = Items(arguments, providers),
            Variants = Items(arguments, variants),
            Sizes = [.. Items(arguments, sizes).Select(ByteSize.Parse)],
            Threads = [.. Items(arguments, threads).Select(ThreadCount)],
            Calls = [.. Items(arguments, calls).Select(CallPatterns.Parse)],
        };
        EchoIfDoubtful(arguments, sizes, size => ByteSize.Format(ByteSize.Parse(size)));
        EchoIfDoubtful(arguments, threads, count => $"{ThreadCount(count)}");
        if (filter.Calls.Count > 0 && (Studies.NamesStudy(arguments) || resumed?.Study is not null))
        {
            throw new BadInputException("A study calls its operations as its paper did. Leave out --calls.");
        }

        var selects =
            names.Length > 0
            || Studies.NamesStudy(arguments)
            || new[] { operations, providers, variants, sizes, threads, calls }.Any(option =>
                arguments.GetResult(option) is { Implicit: false }
            );
        var wanted = names.Length > 0 ? names : ownAlgorithms ?? [];
        var start = resumed ?? new RunPlan([], Effort.Quick.Name, energy);
        var plan =
            selects || resumed is null
                ? Studies.Select(arguments, start, names, filter)
                    ?? start with
                    {
                        Cases = catalogue.SelectCases(wanted, filter),
                        IsDefaultSelection = wanted.Count == 0,
                    }
                : resumed;
        return new ShardPlanner(catalogue).Apply(
            plan,
            arguments.GetValue(shard),
            isWhole: !ReferenceEquals(plan, resumed)
        ) with
        {
            Energy = energy,
            MetersAll = Studies.MetersAll(arguments, plan),
            Effort = Effort.Parse(arguments.GetValue(effort) ?? plan.Effort).Name,
            WindowSeconds = NumberOption.Read(arguments, window, "seconds", 0.1, 86_400) ?? plan.WindowSeconds,
            PrecisionPercent = NumberOption.Read(arguments, precision, "percent", 0.1, 50) ?? plan.PrecisionPercent,
            Cores = arguments.GetValue(cores) ?? plan.Cores,
            NoIntrinsics = arguments.GetValue(noIntrinsics) || plan.NoIntrinsics,
        };
    }

    public static Option<string[]> List(string name, string description) =>
        new(name) { HelpName = "A,B", Description = description };

    public static string[] Items(ParseResult arguments, Option<string[]> option)
    {
        var values = arguments.GetValue(option) ?? [];
        var items = values
            .SelectMany(value =>
                value.Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries)
            )
            .ToArray();
        return items.Length > 0 || values.Length == 0
            ? items
            : throw new BadInputException($"{option.Name} has no value. {option.Description}");
    }

    private static void EchoIfDoubtful(ParseResult arguments, Option<string[]> option, Func<string, string> show)
    {
        var echoes = (arguments.GetValue(option) ?? []).Select(list => DoubtfulCommas.Echo(option.Name, list, show));
        foreach (var echo in echoes.OfType<string>())
        {
            Progress.Say(echo);
        }
    }

    private static int ThreadCount(string text) =>
        int.TryParse(text, CultureInfo.InvariantCulture, out var count) && count is >= 1 and <= MostThreads
            ? count
            : throw new BadInputException(
                $"--threads takes whole numbers from 1 to {MostThreads}, as in 1,2,4, and '{text}' is not one."
            );
}
