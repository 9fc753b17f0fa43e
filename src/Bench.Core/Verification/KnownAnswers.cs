using System.Collections.Concurrent;
using System.Text;
using Bench.Core.Abstractions;

namespace Bench.Core.Verification;

/// <summary>
/// The vectors that ship inside the program. A run starts hundreds of workers, each for one algorithm, so only the
/// files that name an algorithm are parsed for it.
/// </summary>
internal static class KnownAnswers
{
    private static readonly EmbeddedFile[] Files =
    [
        .. typeof(KnownAnswers)
            .Assembly.GetManifestResourceNames()
            .Where(name => name.StartsWith("KnownAnswers/", StringComparison.Ordinal))
            .Select(name => new EmbeddedFile(name)),
    ];

    private static readonly ConcurrentDictionary<string, Vector[]> ById = new();

    public static IEnumerable<Vector> All => Files.SelectMany(file => file.Vectors);

    public static IEnumerable<Vector> For(Algorithm algorithm) => algorithm.OwnVectors ?? For(algorithm.KnownAnswersId);

    public static IEnumerable<Vector> For(string id) => ById.GetOrAdd(id, Load);

    /// <summary>True where no independent source stands behind any of the algorithm's vectors.</summary>
    public static bool AreUnconfirmed(Algorithm algorithm) =>
        For(algorithm).Any() && For(algorithm).All(vector => vector.IsUnconfirmed);

    private static Vector[] Load(string id)
    {
        var quotedId = Encoding.UTF8.GetBytes($"\"{id}\"");
        var files = Files.Where(file => file.NamesAlgorithm(quotedId));
        return [.. files.SelectMany(file => file.Vectors).Where(vector => vector.Algorithm == id)];
    }

    private sealed class EmbeddedFile(string name)
    {
        private readonly Lazy<IReadOnlyList<Vector>> vectors = new(() =>
        {
            using var stream = Open(name);
            return VectorFile.Read(stream, name);
        });

        public IReadOnlyList<Vector> Vectors => vectors.Value;

        /// <summary>Searches the text where it lies in the assembly. An id may also stand there as a hash.</summary>
        public unsafe bool NamesAlgorithm(ReadOnlySpan<byte> quotedId)
        {
            using var stream = Open(name);
            var text = new ReadOnlySpan<byte>(stream.PositionPointer, (int)stream.Length);
            for (int at; (at = text.IndexOf(quotedId)) >= 0; text = text[(at + quotedId.Length)..])
            {
                if (text[..at].TrimEnd(": \t\r\n"u8).EndsWith("\"algorithm\""u8))
                {
                    return true;
                }
            }

            return false;
        }

        private static UnmanagedMemoryStream Open(string resource) =>
            (UnmanagedMemoryStream)typeof(KnownAnswers).Assembly.GetManifestResourceStream(resource)!;
    }
}
