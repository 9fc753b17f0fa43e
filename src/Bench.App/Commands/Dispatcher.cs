using System.CommandLine;
using System.Runtime.InteropServices;
using Bench.App.Output;
using Bench.Core.Primitives;
using Bench.Energy;

namespace Bench.App.Commands;

/// <summary>Parses the arguments, runs one command, and turns errors into messages and exit codes.</summary>
internal static class Dispatcher
{
    // In the order of --help: measuring, then what is made of saved runs, then other programs' files.
    private static ICommand[] Commands() =>
        [
            new RunCommand(),
            new ListCommand(),
            new VerifyCommand(),
            new DoctorCommand(),
            new BaselineCommand(),
            new TuneCommand(),
            new BdnCommand(),
            new ExecCommand(),
            new PeerCommand(),
            new ReportCommand(),
            new CompareCommand(),
            new ModelCommand(),
            new AdviseCommand(),
            new TraceCommand(),
            new AttachCommand(),
            new BatteryReportCommand(),
        ];

    public static int Run(string[] args)
    {
        var root = new RootCommand("Measures what cryptography costs in time and in battery.");
        foreach (var command in Commands())
        {
            var description = command.Describe();
            description.SetAction(arguments => Execute(command, arguments));
            root.Subcommands.Add(description);
        }

        HelpWithExamples.AddTo(root);
        var parsed = root.Parse(
            args.Length == 0 ? ["run"] : args,
            new ParserConfiguration { ResponseFileTokenReplacer = null }
        );
        if (parsed.Errors.Count > 0)
        {
            return LastErrorHandler.Fail(Usage.Explain(parsed, args), ExitCode.BadInput);
        }

        return parsed.Invoke(new InvocationConfiguration { EnableDefaultExceptionHandler = false });
    }

    private static int Execute(ICommand command, ParseResult arguments)
    {
        using var interruption = new CancellationTokenSource();
        using var onInterrupt = PosixSignalRegistration.Create(PosixSignal.SIGINT, Interrupt);
        using var onTerminate = PosixSignalRegistration.Create(PosixSignal.SIGTERM, Interrupt);
        try
        {
            Usage.ThrowIfPathIsEmpty(arguments);
            return command.Execute(arguments, interruption.Token);
        }
        catch (OperationCanceledException) when (interruption.IsCancellationRequested)
        {
            Console.Error.WriteLine($"Interrupted. {LastErrorHandler.WayToResume()}".TrimEnd());
            return ExitCode.Interrupted;
        }
        catch (Exception error)
            when (error is BadInputException or EnergyInputException or IOException or UnauthorizedAccessException)
        {
            return LastErrorHandler.Fail(EnergyMessages.For(error), ExitCode.BadInput);
        }
        catch (EnergySourceException error)
        {
            return LastErrorHandler.Fail(EnergyMessages.For(error), ExitCode.Failed);
        }

        // The first signal asks for a clean stop; a second ends the process at once.
        void Interrupt(PosixSignalContext signal)
        {
            signal.Cancel = !interruption.IsCancellationRequested;
            interruption.Cancel();
        }
    }
}
