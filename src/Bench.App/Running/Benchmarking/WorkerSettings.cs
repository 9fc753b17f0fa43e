using System.Globalization;

namespace Bench.App.Running.Benchmarking;

/// <summary>The runtime's settings in a worker. The runtime reads their numbers as hexadecimal.</summary>
internal static class WorkerSettings
{
    /// <summary>A third of the runtime's own number, so that a slow operation reaches the same final code sooner.</summary>
    public const int CallsBeforeRecompiling = 10;

    // The usual 100 ms would be most of a launch. With no delay at all, the worker's own start-up code is optimised too,
    // and the operation's code waits behind it.
    private const int CountingDelayMilliseconds = 5;

    // The default follows the cache size, and can be so large that a short case times page faults and no collection.
    private const int YoungGenerationBytes = 8 << 20;

    /// <param name="isTuned">False leaves compiling and collecting as in any program, which a first call needs.</param>
    public static void ApplyTo(IDictionary<string, string?> environment, bool noIntrinsics, bool isTuned = true)
    {
        if (noIntrinsics)
        {
            environment["DOTNET_EnableHWIntrinsic"] = "0";
        }

        if (!isTuned)
        {
            return;
        }

        environment["DOTNET_TC_CallCountThreshold"] = Hexadecimal(CallsBeforeRecompiling);
        environment["DOTNET_TC_CallCountingDelayMs"] = Hexadecimal(CountingDelayMilliseconds);
        environment["DOTNET_TC_DelaySingleProcMultiplier"] = "1";
        environment.TryAdd("DOTNET_GCgen0size", Hexadecimal(YoungGenerationBytes));
        environment.TryAdd("DOTNET_gcConcurrent", "0");
    }

    private static string Hexadecimal(int number) => number.ToString("x", CultureInfo.InvariantCulture);
}
