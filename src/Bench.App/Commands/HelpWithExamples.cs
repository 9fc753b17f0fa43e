using System.CommandLine;
using System.CommandLine.Help;
using System.CommandLine.Invocation;

namespace Bench.App.Commands;

/// <summary>The usual help, followed by the command's <see cref="Examples"/>.</summary>
internal sealed class HelpWithExamples(SynchronousCommandLineAction usual) : SynchronousCommandLineAction
{
    public override bool ClearsParseErrors => true;

    public static void AddTo(RootCommand root)
    {
        var help = root.Options.OfType<HelpOption>().Single();
        help.Action = new HelpWithExamples((SynchronousCommandLineAction)help.Action!);
    }

    public override int Invoke(ParseResult parseResult)
    {
        var exitCode = usual.Invoke(parseResult);
        var output = parseResult.InvocationConfiguration.Output;
        output.WriteLine("Examples:");
        foreach (var (arguments, purpose) in Examples.Of(parseResult.CommandResult.Command))
        {
            output.WriteLine($"  cryptobench {arguments}".TrimEnd());
            output.WriteLine($"      {purpose}");
        }

        return exitCode;
    }
}
