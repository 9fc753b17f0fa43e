using System.Text;
using Bench.Core.Abstractions;

namespace Bench.Core.Providers.Mcl;

/// <summary>The <c>mclBnG1_</c> or the <c>mclBnG2_</c> functions.</summary>
internal sealed class MclGroup : IPairingGroup<MclPoint>
{
    private readonly MclSession mcl;
    private readonly int structBytes;
    private readonly byte[] tag;
    private readonly Lazy<MclPoint> generator;
    private readonly MclFunction hash,
        multiply,
        add,
        negate,
        isZero,
        serialize,
        deserialize;

    public MclGroup(
        MclSession session,
        string prefix,
        int structBytes,
        int compressedBytes,
        MclGroupParameters parameters
    )
    {
        (mcl, this.structBytes, CompressedBytes) = (session, structBytes, compressedBytes);
        tag = Encoding.ASCII.GetBytes(parameters.HashTag ?? "");
        hash = Bind(parameters.HashTag is null ? "hashAndMapTo" : "hashAndMapToWithDst");
        (multiply, add, negate, isZero) = (Bind("mul"), Bind("add"), Bind("neg"), Bind("isZero"));
        (serialize, deserialize) = (Bind("serialize"), Bind("deserialize"));
        generator = new Lazy<MclPoint>(() => ReadGenerator(parameters.Generator));

        MclFunction Bind(string name) => session.Instance.Function(prefix + name);
    }

    public MclPoint Generator => generator.Value;

    public int CompressedBytes { get; }

    public MclPoint Hash(ReadOnlySpan<byte> message)
    {
        MclSession.Require(
            hash(mcl.Result.Address, mcl.First.Put(message), message.Length, mcl.Second.Put(tag), tag.Length) == 0,
            "hash to a point"
        );
        return TakeResult();
    }

    public MclPoint Multiply(in MclPoint point, ReadOnlySpan<byte> scalar)
    {
        var factor = mcl.PutScalar(mcl.Second, scalar);
        multiply(mcl.Result.Address, Put(mcl.First, point), factor);
        return TakeResult();
    }

    public MclPoint Add(in MclPoint a, in MclPoint b)
    {
        add(mcl.Result.Address, Put(mcl.First, a), Put(mcl.Second, b));
        return TakeResult();
    }

    public MclPoint Negate(in MclPoint point)
    {
        negate(mcl.Result.Address, Put(mcl.First, point));
        return TakeResult();
    }

    public bool IsInfinity(in MclPoint point) => isZero(Put(mcl.First, point)) == 1;

    public byte[] Compress(in MclPoint point) => mcl.Serialize(serialize, Put(mcl.First, point));

    public bool TryDecompress(ReadOnlySpan<byte> bytes, out MclPoint point)
    {
        var isValid =
            bytes.Length == CompressedBytes
            && deserialize(mcl.Result.Address, mcl.First.Put(bytes), bytes.Length) == bytes.Length;
        point = isValid ? TakeResult() : default;
        return isValid;
    }

    public nint Put(MclBuffer buffer, in MclPoint point) => buffer.Put(point[..structBytes]);

    /// <summary>Lays the points out as a C array.</summary>
    public nint Put(MclBuffer buffer, ReadOnlySpan<MclPoint> points)
    {
        var packed = buffer.Bytes(points.Length * structBytes);
        for (var i = 0; i < points.Length; i++)
        {
            points[i][..structBytes].CopyTo(packed[(i * structBytes)..]);
        }

        return buffer.Address;
    }

    private MclPoint ReadGenerator(string? hex)
    {
        if (hex is null)
        {
            return Hash("Crypto.Bench generator"u8);
        }

        MclSession.Require(TryDecompress(Convert.FromHexString(hex), out var point), "read the standard generator");
        return point;
    }

    private MclPoint TakeResult()
    {
        MclPoint point = default;
        mcl.Result.Bytes(structBytes).CopyTo(point);
        return point;
    }
}
