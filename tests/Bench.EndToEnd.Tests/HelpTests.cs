using System.CommandLine;
using Bench.App.Commands;

namespace Bench.EndToEnd.Tests;

public sealed class HelpTests
{
    [Fact]
    public void Every_command_has_examples_and_each_parses()
    {
        var root = new RootCommand();
        foreach (
            var type in typeof(ICommand)
                .Assembly.GetTypes()
                .Where(type => type.IsClass && type.IsAssignableTo(typeof(ICommand)))
        )
        {
            var command = ((ICommand)Activator.CreateInstance(type)!).Describe();
            command.SetAction(_ => 0);
            root.Subcommands.Add(command);
        }

        Assert.All(
            root.Subcommands.Where(command => !command.Hidden)
                .SelectMany(command => command.Subcommands.Prepend(command)),
            command =>
            {
                Assert.True(Examples.Of(command).Any(), $"Add an example of `{command.Name}` to Examples.cs.");
                foreach (var parsed in Examples.Of(command).Select(example => root.Parse(example.Arguments)))
                {
                    Assert.Empty(parsed.Errors);

                    // A list of patterns would swallow a misspelt option.
                    Assert.DoesNotContain(parsed.Tokens, token =>
                        token.Type == System.CommandLine.Parsing.TokenType.Argument
                        && token.Value.StartsWith("--", StringComparison.Ordinal)
                    );
                }
            }
        );
    }

    [Theory]
    [InlineData("--help", "cryptobench doctor")]
    [InlineData("attach --help", "cryptobench attach ")]
    public void Help_ends_with_examples(string arguments, string example)
    {
        var help = Cli.Run(arguments.Split(' '));

        Assert.Equal((0, ""), (help.ExitCode, help.Error));
        Assert.Matches($"(?s)Usage:.*Examples:.*{example}", help.Output);
    }

    [Fact]
    public void The_version_is_the_packages()
    {
        var version = typeof(ICommand).Assembly.GetName().Version!.ToString(3);

        Assert.StartsWith(version, Cli.Run("--version").Output, StringComparison.Ordinal);
    }
}
