using System.Numerics;
using System.Security.Cryptography;

namespace Bench.Core.Schemes.Pairings;

/// <summary>Where a scheme gets its secrets: the random generator, or a known answer.</summary>
internal delegate byte[] ScalarSource();

/// <summary>Big-endian numbers from 1 to the order less 1.</summary>
internal static class Scalars
{
    public static bool IsInRange(ReadOnlySpan<byte> scalar, ReadOnlySpan<byte> order) =>
        scalar.Length == order.Length && scalar.SequenceCompareTo(order) < 0 && scalar.ContainsAnyExcept((byte)0);

    public static ScalarSource Random(byte[] order) =>
        () =>
        {
            var scalar = new byte[order.Length];
            do
            {
                RandomNumberGenerator.Fill(scalar);
                scalar[0] &= (byte)(BitOperations.RoundUpToPowerOf2(order[0] + 1u) - 1);
            } while (!IsInRange(scalar, order));
            return scalar;
        };

    /// <summary>Hands out the scalars that the bytes hold, in turn.</summary>
    public static ScalarSource Replay(byte[] scalars, byte[] order)
    {
        var queue = new Queue<byte[]>(scalars.Chunk(order.Length));
        return () =>
            queue.TryDequeue(out var scalar) && IsInRange(scalar, order)
                ? scalar
                : throw new ArgumentException(
                    $"a secret must be {order.Length} bytes, above zero and below the group's order"
                );
    }
}
