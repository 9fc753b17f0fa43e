namespace Bench.Testing;

/// <summary>Runs the real <c>cryptobench</c> that the build copied beside the tests.</summary>
public static class Cli
{
    public static string Program { get; } =
        Path.Combine(AppContext.BaseDirectory, OperatingSystem.IsWindows() ? "cryptobench.exe" : "cryptobench");

    public static Finished Run(params string[] arguments) => ChildProcess.Run(Program, arguments);

    public static ChildProcess Start(params string[] arguments) => new(Program, arguments);
}
