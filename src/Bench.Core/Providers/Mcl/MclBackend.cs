namespace Bench.Core.Providers.Mcl;

/// <summary>One of the two providers that run mcl. Nothing is loaded before it is asked for.</summary>
internal abstract class MclBackend
{
    public static MclBackend Native { get; } =
        new MclNativeBackend(() =>
            MclLibraryLocator.Find(Environment.GetEnvironmentVariable(MclLibraryLocator.Variable))
        );

    public static MclBackend Wasm { get; } = new MclWasmBackend();

    public static IReadOnlyList<MclBackend> All { get; } = [Native, Wasm];

    public abstract string Provider { get; }

    /// <summary>A sentence that says what code runs.</summary>
    public abstract string Remark { get; }

    /// <summary>What to record in a run; null if it is unavailable.</summary>
    public abstract string? Version { get; }

    /// <summary>One sentence for each provider: what was found, or why nothing was and the cure.</summary>
    public static IReadOnlyDictionary<string, string> DescribeAvailability() =>
        All.ToDictionary(
            backend => backend.Provider,
            backend => backend.GetUnavailableReason() ?? $"found {backend.Version}"
        );

    public abstract string? GetUnavailableReason();

    /// <summary>An instance that stays in this mode until it is given back.</summary>
    public abstract IMclInstance Rent(MclMode mode);

    public abstract void Return(IMclInstance instance, MclMode mode);
}
