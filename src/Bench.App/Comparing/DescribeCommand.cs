using System.CommandLine;
using System.Text.Json;
using Bench.App.Commands;
using Bench.App.Running;

namespace Bench.App.Comparing;

/// <summary>Tells another build's <c>compare --interleave</c> which runtime and libraries this one has.</summary>
internal sealed class DescribeCommand : ICommand
{
    public Command Describe() => new(Build.DescribeVerb) { Hidden = true };

    public int Execute(ParseResult arguments, CancellationToken interrupted)
    {
        Console.Out.WriteLine(JsonSerializer.Serialize(new BuildIdentity(RunEnvironment.Describe(), RunEnvironment.Runtime, RunEnvironment.Libraries([]))));
        return ExitCode.Done;
    }
}
