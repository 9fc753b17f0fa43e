using System.CommandLine;
using Bench.App.Output;

namespace Bench.App.Commands;

/// <summary>One verb of the program.</summary>
internal interface ICommand
{
    /// <summary>Its name, help, arguments and options.</summary>
    Command Describe();

    /// <summary>Results go to standard output, progress and warnings to standard error.</summary>
    /// <returns>An <see cref="ExitCode"/>.</returns>
    int Execute(ParseResult arguments, CancellationToken interrupted);
}
