using System.Buffers.Binary;
using Bench.Core.Results;
using Org.BouncyCastle.Tls;

namespace Bench.Core.Tls.Replaying;

/// <param name="Type">One of <see cref="WireCount.Types"/>.</param>
/// <param name="Bytes">As on the wire, header included.</param>
internal sealed record WireRecord(TlsSide Sender, string Type, byte[] Bytes)
{
    public const int HeaderBytes = 5;

    public bool IsHandshake => Type is WireCount.Handshake or WireCount.ChangeCipherSpec;

    /// <summary>Copies the records out of bytes that hold only whole ones.</summary>
    /// <param name="type">
    /// What the sender is doing. The header cannot tell, as TLS 1.3 labels every encrypted record as application data.
    /// </param>
    public static List<WireRecord> Split(TlsSide sender, string type, ReadOnlySpan<byte> flight)
    {
        var records = new List<WireRecord>();
        while (!flight.IsEmpty)
        {
            var bytes = flight[..(HeaderBytes + BinaryPrimitives.ReadUInt16BigEndian(flight[3..]))].ToArray();
            var isChangeCipherSpec = bytes[0] == ContentType.change_cipher_spec;
            records.Add(new WireRecord(sender, isChangeCipherSpec ? WireCount.ChangeCipherSpec : type, bytes));
            flight = flight[bytes.Length..];
        }

        return records;
    }

    public static IReadOnlyList<WireCount> Count(IReadOnlyList<WireRecord> all) =>
        [
            .. from sender in Enum.GetValues<TlsSide>()
            from type in WireCount.Types
            let records = all.Where(record => record.Sender == sender && record.Type == type).ToList()
            where records.Count > 0
            select new WireCount(sender, type, records.Count, records.Sum(record => record.Bytes.Length)),
        ];
}
