using System.Buffers.Binary;
using System.IO.Compression;

namespace Bench.App.Reports;

/// <summary>
/// Packs a TrueType file as WOFF 1.0 (W3C), which is its tables compressed one by one, at under half the size.
/// </summary>
internal static class WebFont
{
    private const int HeaderBytes = 44;
    private const int EntryBytes = 20;

    public static byte[] Pack(byte[] trueType)
    {
        int count = BinaryPrimitives.ReadUInt16BigEndian(trueType.AsSpan(4));
        var (directory, tables) = (new List<int>(), new List<byte>());
        var (start, unpackedBytes) = (HeaderBytes + (count * EntryBytes), 12 + (16 * count));
        for (var entry = 12; entry < 12 + (16 * count); entry += 16)
        {
            var (tag, checksum, offset, length) = (Word(entry), Word(entry + 4), Word(entry + 8), Word(entry + 12));
            var stored = CompressIfSmaller(trueType[offset..(offset + length)]);
            directory.AddRange([tag, start + tables.Count, stored.Length, length, checksum]);
            tables.AddRange([.. stored, .. new byte[-stored.Length & 3]]);
            unpackedBytes += (length + 3) & ~3;
        }

        // Signature, flavour, length, table count and unpacked size; the version, metadata and private fields stay
        // zero.
        int[] words =
        [
            0x774F4646,
            Word(0),
            start + tables.Count,
            count << 16,
            unpackedBytes,
            0,
            0,
            0,
            0,
            0,
            0,
            .. directory,
        ];
        return
        [
            .. words.SelectMany(word =>
                new[] { (byte)(word >> 24), (byte)(word >> 16), (byte)(word >> 8), (byte)word }
            ),
            .. tables,
        ];

        int Word(int offset) => BinaryPrimitives.ReadInt32BigEndian(trueType.AsSpan(offset));
    }

    private static byte[] CompressIfSmaller(byte[] table)
    {
        using var packed = new MemoryStream();
        using (var zlib = new ZLibStream(packed, CompressionLevel.Optimal, leaveOpen: true))
        {
            zlib.Write(table);
        }

        return packed.Length < table.Length ? packed.ToArray() : table;
    }
}
