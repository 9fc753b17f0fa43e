using System.CommandLine;
using System.CommandLine.Parsing;
using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.App.Commands;

/// <summary>Says what is wrong with a command line that did not parse, and what was most likely meant.</summary>
internal static class Usage
{
    // How --help shows a value that names a file or a folder.
    private static readonly string[] PathPlaceholders = ["FILE", "DIR", "PATH", "RUN", "OLD", "NEW"];

    /// <summary>A script gives an empty path where its variable is not set.</summary>
    public static void ThrowIfPathIsEmpty(ParseResult parsed)
    {
        foreach (var given in parsed.CommandResult.Children)
        {
            var (name, placeholder) = given switch
            {
                OptionResult { Option: var option } => (option.Name, option.HelpName),
                ArgumentResult { Argument: var argument } => (argument.Name, argument.Name),
                _ => default,
            };
            var isPath = PathPlaceholders.Contains(placeholder?.Split('.', '|')[0]);
            if (isPath && given.Tokens.Any(token => string.IsNullOrWhiteSpace(token.Value)))
            {
                throw new BadInputException($"{name} is empty. Give it a path; in a script, check its variable.");
            }
        }
    }

    public static string Explain(ParseResult parsed, string[] args)
    {
        var command = parsed.CommandResult.Command;
        if (command is RootCommand)
        {
            return args[0].StartsWith('-') || Catalogue.Builtin.Find(args[0]) is not null
                ? $"Name a command before '{args[0]}', as in `cryptobench run {args[0]}`. See `cryptobench --help`."
                : $"There is no command '{args[0]}'. Nearest: {Nearest(args[0], command.Subcommands)}. See `cryptobench --help`.";
        }

        var cause =
            parsed.UnmatchedTokens.FirstOrDefault(token => token.StartsWith("--", StringComparison.Ordinal))
                is { } option
            && command.Options.Count > 0
                ? $"`{command.Name}` has no option '{option}'. Nearest: {Nearest(option, command.Options)}."
                : parsed.Errors[0].Message;
        return $"{cause} See `cryptobench {command.Name} --help`.";
    }

    private static string Nearest(string typed, IEnumerable<Symbol> known) =>
        string.Join(", ", Spelling.Nearest(typed, known.Where(one => !one.Hidden).Select(one => one.Name), 2));
}
