using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>
/// NIST's Monte Carlo test of a hash (SHAVS, section 6.4). The vector's input is the seed, and its output is every
/// thousandth digest. Its <c>monteCarlo</c> says how many of the last digests make the next message.
/// </summary>
internal static class HashMonteCarlo
{
    private const int Steps = 1000;

    public static void Check(Vector vector, Digest hash, int digestBytes)
    {
        var (seed, checkpoints, digestsPerMessage) = (vector.Input, vector.Output, vector.GetInt32("monteCarlo"));

        // ACVP's alternate version cuts or pads every message to the length of the first seed.
        var isAlternate = vector.Has("mctVersion") && vector.GetString("mctVersion") == "alternate";
        var messageBytes = isAlternate ? seed.Length : digestsPerMessage * digestBytes;
        UnsupportedVectorException.ThrowIf(
            digestsPerMessage is not (1 or 3) || (!isAlternate && seed.Length != digestBytes),
            "its seed or steps are not those of a known Monte Carlo test"
        );
        WrongAnswerException.ThrowUnless(checkpoints.Length > 0, "the digest is empty");

        var message = new byte[messageBytes];
        foreach (var checkpoint in checkpoints.Chunk(digestBytes))
        {
            var recent = new Queue<byte[]>(Enumerable.Repeat(seed, digestsPerMessage));
            for (var step = 0; step < Steps; step++)
            {
                Fill(message, recent);
                seed = new byte[digestBytes];
                hash.Compute(message, seed);
                recent.Dequeue();
                recent.Enqueue(seed);
            }

            WrongAnswerException.ThrowIfDifferent("the digest after 1000 steps", checkpoint, seed);
        }
    }

    private static void Fill(Span<byte> message, Queue<byte[]> parts)
    {
        foreach (var part in parts)
        {
            var count = Math.Min(part.Length, message.Length);
            part.AsSpan(0, count).CopyTo(message);
            message = message[count..];
        }

        message.Clear();
    }
}
