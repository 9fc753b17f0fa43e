namespace Bench.Core.Primitives;

/// <summary>How an operation is called when it is timed.</summary>
internal enum CallPattern
{
    /// <summary>Again and again, with no pause.</summary>
    Hot,

    /// <summary>Once after a rest, with the caches and the clock as the rest left them.</summary>
    AfterIdle,

    /// <summary>For the first time in a new process, with loading, compiling and key set-up.</summary>
    First,
}

/// <summary>A call pattern as the last setting of a case's variant. The hot loop has none.</summary>
internal static class CallPatterns
{
    /// <summary>The rest before a call of <see cref="CallPattern.AfterIdle"/>.</summary>
    public const double RestSeconds = 0.2;

    private const string Setting = "calls=";

    private static readonly string[] Names = ["hot", "after-idle", "first"];

    public static string Name(this CallPattern calls) => Names[(int)calls];

    public static CallPattern Parse(string name) =>
        Array.FindIndex(Names, known => Spelling.Normalise(known) == Spelling.Normalise(name)) is >= 0 and var index
            ? (CallPattern)index
            : throw new BadInputException(
                $"--calls takes {string.Join(", ", Names)}, and '{PlainText.Of(name)}' is none of them."
            );

    public static bool IsNamedIn(string variant) => variant.Contains(Setting, StringComparison.OrdinalIgnoreCase);

    public static CallPattern Of(string variant) =>
        variant[(variant.LastIndexOf(';') + 1)..] switch
        {
            Setting + "after-idle" => CallPattern.AfterIdle,
            Setting + "first" => CallPattern.First,
            _ => CallPattern.Hot,
        };

    /// <summary>The same variant of the implementation, called in another way.</summary>
    public static string Apply(string variant, CallPattern calls)
    {
        var own = Of(variant) == CallPattern.Hot ? variant : variant[..Math.Max(0, variant.LastIndexOf(';'))];
        return calls == CallPattern.Hot ? own : $"{own};{Setting}{calls.Name()}".TrimStart(';');
    }
}
