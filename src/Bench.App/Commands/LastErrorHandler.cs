using System.Runtime.InteropServices;
using Bench.App.Output;

namespace Bench.App.Commands;

/// <summary>Turns an error that nothing foresaw, on any thread, into a short message and an exit code.</summary>
internal static class LastErrorHandler
{
    private const string TraceVariable = "CRYPTOBENCH_STACK_TRACE";

    // SIGXFSZ on Linux and macOS. It ends the process unless it is handled, and then the write fails as any other.
    private const PosixSignal FileTooLarge = (PosixSignal)25;

    /// <summary>
    /// Says what is saved and how to carry on, once a command has begun to save. It follows any error.
    /// </summary>
    public static Func<string?> WayToResume { get; set; } = () => null;

    public static int Guard(Func<int> program)
    {
        AppDomain.CurrentDomain.UnhandledException += (_, crash) =>
            Environment.Exit(Report((Exception)crash.ExceptionObject));
        try
        {
            ConsoleEncoding.Set();
            Console.SetError(new BestEffortWriter(Console.Error));
            if (!OperatingSystem.IsWindows())
            {
                // Never disposed, because the signal is handled on another thread, perhaps after the command has ended.
                GCHandle.Alloc(PosixSignalRegistration.Create(FileTooLarge, signal => signal.Cancel = true));
            }

            return program();
        }
        catch (Exception error)
        {
            return Report(error);
        }
    }

    public static int Fail(string message, int exitCode)
    {
        Console.Error.WriteLine($"error: {message} {WayToResume()}".TrimEnd());
        return exitCode;
    }

    public static string Explain(Exception error)
    {
        var cause = error.GetBaseException();
        var firstLine = cause.Message.Split('\n')[0].Trim();
        return BlockedLibrary.Explain(error)
            ?? (
                cause is OutOfMemoryException
                    ? "There is not enough memory. Close other programs, or use a smaller input."
                    : $"Something unforeseen went wrong ({cause.GetType().Name}: {firstLine}). "
                        + $"For a bug report, set {TraceVariable}=1 and run it again."
            );
    }

    private static int Report(Exception error)
    {
        if (Environment.GetEnvironmentVariable(TraceVariable) == "1")
        {
            Console.Error.WriteLine(error);
        }

        return Fail(Explain(error), ExitCode.Failed);
    }
}
