using System.Buffers.Binary;
using System.Numerics;

namespace Bench.Core.Providers.Builtin.Rijndael;

internal interface IAesSubstitution
{
    static abstract uint SubWord(uint word);
}

/// <summary>KeyExpansion of FIPS 197, on little-endian words.</summary>
internal static unsafe class AesKeySchedule
{
    public const int MaxWords = 60;

    /// <returns>The number of rounds.</returns>
    public static int Expand<TBox>(ReadOnlySpan<byte> key, uint* words)
        where TBox : struct, IAesSubstitution
    {
        var keyWords = key.Length / 4;
        var rounds = keyWords + 6;
        var word = 0u;
        for (var i = 0; i < keyWords; i++)
        {
            words[i] = word = BinaryPrimitives.ReadUInt32LittleEndian(key[(4 * i)..]);
        }

        var constant = 1u;
        for (int i = keyWords, place = 0; i < 4 * (rounds + 1); i++)
        {
            if (place == 0)
            {
                word = BitOperations.RotateRight(TBox.SubWord(word), 8) ^ constant;
                constant = AesField.Double(constant);
            }
            else if (place == 4 && keyWords == 8)
            {
                word = TBox.SubWord(word);
            }

            words[i] = word ^= words[i - keyWords];
            place = place + 1 == keyWords ? 0 : place + 1;
        }

        return rounds;
    }
}
