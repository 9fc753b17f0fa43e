using System.Runtime.InteropServices;

namespace Bench.Core.Schemes;

/// <summary>Inputs that look random, and are the same in every run and for every provider.</summary>
internal static class SampleData
{
    /// <summary>
    /// Enough that the branch predictor cannot learn the key schedule's branches, as it does for one key.
    /// </summary>
    public const int RotatingKeyCount = 256;

    /// <summary>Made by SplitMix64, so that <see cref="IsMessage"/> can recognise a huge one without a copy.</summary>
    public static byte[] Message(int length) => Bytes(length, stream: 0);

    public static byte[] Iv(int length) => Bytes(length, stream: 1);

    public static byte[][] Keys(int length, int count) =>
        [.. Enumerable.Range(2, count).Select(stream => Bytes(length, stream))];

    /// <summary>Messages and operands for the public-key schemes, the pairings and TLS.</summary>
    public static byte[][] Inputs(int count, int length)
    {
        var random = new Random(length);
        var inputs = new byte[count][];
        for (var i = 0; i < count; i++)
        {
            inputs[i] = new byte[length];
            random.NextBytes(inputs[i]);
        }

        return inputs;
    }

    public static bool IsMessage(ReadOnlySpan<byte> bytes)
    {
        Span<byte> expected = stackalloc byte[4096];
        for (var at = 0; at < bytes.Length; at += expected.Length)
        {
            var part = bytes.Slice(at, Math.Min(expected.Length, bytes.Length - at));
            Fill(expected, (ulong)at / sizeof(ulong));
            if (!expected.StartsWith(part))
            {
                return false;
            }
        }

        return true;
    }

    private static byte[] Bytes(int length, int stream)
    {
        var bytes = new byte[length];
        Fill(bytes, (ulong)stream << 32);
        return bytes;
    }

    private static void Fill(Span<byte> bytes, ulong position)
    {
        foreach (ref var word in MemoryMarshal.Cast<byte, ulong>(bytes))
        {
            word = Mix(++position);
        }

        var tail = bytes[(bytes.Length & -sizeof(ulong))..];
        BitConverter.GetBytes(Mix(++position)).AsSpan(0, tail.Length).CopyTo(tail);
    }

    private static ulong Mix(ulong position)
    {
        var value = position * 0x9e3779b97f4a7c15;
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }
}
