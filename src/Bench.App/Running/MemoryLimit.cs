using Bench.Core.Catalog;
using Bench.Core.Primitives;

namespace Bench.App.Running;

/// <summary>Refuses a plan before it starts, where a case would swap or have its worker killed.</summary>
internal static class MemoryLimit
{
    private const double Gibibyte = 1 << 30;

    /// <summary>The device's memory, or the share of a container's that .NET will use.</summary>
    public static long OfThisDevice => GC.GetGCMemoryInfo().TotalAvailableMemoryBytes;

    public static void ThrowIfExceeded(Catalogue catalogue, IEnumerable<BenchCase> cases, long limitBytes)
    {
        foreach (var sameImplementation in cases.GroupBy(benchCase => benchCase.ImplementationId))
        {
            var (algorithm, implementation, _) = catalogue.Resolve(sameImplementation.First());
            var isPasswordHash = algorithm.Family == Family.PasswordHash;
            var workingBytes = isPasswordHash ? implementation.Footprint.GetValueOrDefault("memory") : 0;
            var largest = sameImplementation.MaxBy(Bytes)!;
            if (Bytes(largest) > limitBytes)
            {
                throw new BadInputException(
                    $"{largest.Label} needs {Bytes(largest) / Gibibyte:0.#} GiB of memory, and this device has "
                        + $"{limitBytes / Gibibyte:0.#} GiB. Use fewer --threads, or "
                        + (isPasswordHash ? "less memory in --variant." : "a smaller --size.")
                );
            }

            long Bytes(BenchCase one) =>
                one.Threads * (workingBytes + (Buffers(algorithm.Family) * (one.SizeBytes ?? 0)));
        }
    }

    // Each thread has its own message. A cipher has an output beside it, and a third buffer to check the result.
    private static long Buffers(string family) =>
        family is Family.BlockCipher or Family.StreamCipher or Family.Aead or Family.Tls ? 3 : 1;
}
