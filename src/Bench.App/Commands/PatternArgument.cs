using System.CommandLine;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.App.Commands;

/// <summary>The algorithms that <c>list</c> and <c>verify</c> are about.</summary>
internal static class PatternArgument
{
    public static Argument<string[]> Create() =>
        new("PATTERN")
        {
            Description =
                "Algorithms: an id (aes-128-gcm), its first words (aes), a family (hash) or a wildcard ('*-cbc'). None means all.",
        };

    public static IReadOnlyList<Algorithm> Select(
        Catalogue catalogue,
        ParseResult arguments,
        IReadOnlyCollection<string> patterns
    )
    {
        if (patterns.FirstOrDefault(pattern => pattern.StartsWith('-')) is { } stray)
        {
            var command = arguments.CommandResult.Command;
            var nearest = Spelling.Nearest(stray, command.Options.Select(option => option.Name), 2);
            throw new BadInputException(
                $"`{command.Name}` has no option '{stray}'. Nearest: {string.Join(", ", nearest)}. See `cryptobench {command.Name} --help`."
            );
        }

        return catalogue.Match(patterns);
    }
}
