namespace Bench.App.Output;

/// <summary>Recognises a library that Smart App Control, or a company's policy, would not let Windows load.</summary>
internal static class BlockedLibrary
{
    private const int PolicyViolation = unchecked((int)0x800711C7);

    /// <summary>The cause and the cure; null for any other error.</summary>
    public static string? Explain(Exception? error) =>
        error is null ? null
        : IsBlock(error)
            ? "Windows blocked one of this program's libraries, which are not signed (0x800711C7). That is Smart App "
                + "Control or a company's policy: see Troubleshooting in docs/getting-started.md."
        : Explain(error.InnerException);

    // For a native library, .NET gives the code only inside its message.
    private static bool IsBlock(Exception error) =>
        error.HResult == PolicyViolation || error.Message.Contains("0x800711C7", StringComparison.OrdinalIgnoreCase);
}
