using System.Numerics;
using System.Runtime.InteropServices;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>
/// The look-up tables of one direction, worked out from their definition. A variant touches only those that it names.
/// </summary>
[StructLayout(LayoutKind.Sequential)]
internal unsafe struct AesTables
{
    public const int BoxBytes = 256;
    public const int TableBytes = 1024;

    public static readonly AesTables* Forward = Build(isInverse: false);
    public static readonly AesTables* Inverse = Build(isInverse: true);

    /// <summary>Substitution and mixing in one step, for each of the four rows.</summary>
    public fixed uint Round[4 * 256];

    /// <summary>Substitution alone, already moved to its row.</summary>
    public fixed uint LastRound[4 * 256];

    public fixed byte Box[256];

    private static AesTables* Build(bool isInverse)
    {
        // Lives as long as the process, aligned so that each table fills whole cache lines.
        var tables = (AesTables*)NativeMemory.AlignedAlloc((nuint)sizeof(AesTables), 128);
        var box = SubstitutionBox();
        for (var plain = 0; plain < 256; plain++)
        {
            var (from, to) = isInverse ? (box[plain], (byte)plain) : ((byte)plain, box[plain]);
            tables->Box[from] = to;
            for (var row = 0; row < 4; row++)
            {
                var placed = (uint)to << (8 * row);
                tables->LastRound[(256 * row) + from] = placed;
                tables->Round[(256 * row) + from] = isInverse ? AesField.InverseMix(placed) : AesField.Mix(placed);
            }
        }

        return tables;
    }

    private static byte[] SubstitutionBox()
    {
        // x + 1 generates the field, so its powers read backwards are their own inverses.
        var powers = new uint[256];
        powers[0] = 1;
        for (var i = 1; i < powers.Length; i++)
        {
            powers[i] = powers[i - 1] ^ AesField.Double(powers[i - 1]);
        }

        var box = new byte[256];
        box[0] = Affine(0);
        for (var i = 0; i < 255; i++)
        {
            box[powers[i]] = Affine(powers[255 - i]);
        }

        return box;
    }

    private static byte Affine(uint value)
    {
        var repeated = value * 0x01010101;
        var sum = 0x63u;
        for (var turn = 0; turn < 5; turn++)
        {
            sum ^= BitOperations.RotateLeft(repeated, turn);
        }

        return (byte)sum;
    }
}
