namespace Bench.App.Output;

internal static class ExitCode
{
    public const int Done = 0;

    /// <summary>A vector, a case, a requested source or a threshold failed.</summary>
    public const int Failed = 1;
    public const int BadInput = 2;
    public const int Interrupted = 130;
}
