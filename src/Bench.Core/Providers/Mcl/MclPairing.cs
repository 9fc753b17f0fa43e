using System.Globalization;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Security.Cryptography;
using System.Text;
using Bench.Core.Abstractions;

namespace Bench.Core.Providers.Mcl;

/// <summary>Our binding over mcl's C interface, the same for the native library and the WebAssembly module.</summary>
internal sealed class MclPairing : IPairing<MclPoint, MclGtElement>
{
    private readonly MclSession mcl;
    private readonly bool isStandard;
    private readonly MclGroup g1,
        g2;
    private readonly MclFunction pair,
        millerLoop,
        millerLoops,
        finalPower,
        isOne,
        isEqual,
        serializeTarget;
    private readonly MclFunction addScalars,
        multiplyScalars,
        invertScalar,
        isZeroScalar,
        serializeScalar;

    public MclPairing(MclBackend backend, MclParameters curve)
    {
        mcl = new MclSession(backend, curve.Mode);
        try
        {
            var bind = mcl.Instance.Function;
            isStandard = curve.Mode.IsStandard;
            g1 = new MclGroup(mcl, "mclBnG1_", MclPoint.G1Bytes, curve.Sizes.G1, curve.G1);
            g2 = new MclGroup(mcl, "mclBnG2_", MclPoint.G2Bytes, curve.Sizes.G2, curve.G2);
            (pair, finalPower) = (bind("mclBn_pairing"), bind("mclBn_finalExp"));
            (millerLoop, millerLoops) = (bind("mclBn_millerLoop"), bind("mclBn_millerLoopVec"));
            (isOne, isEqual, serializeTarget) = (
                bind("mclBnGT_isOne"),
                bind("mclBnGT_isEqual"),
                bind("mclBnGT_serialize")
            );
            (addScalars, multiplyScalars, invertScalar) = (
                bind("mclBnFr_add"),
                bind("mclBnFr_mul"),
                bind("mclBnFr_inv")
            );
            (isZeroScalar, serializeScalar) = (bind("mclBnFr_isZero"), bind("mclBnFr_serialize"));
            var digits = mcl.Result.Bytes(bind("mclBn_getCurveOrder")(mcl.Result.Address, MclGtElement.Bytes));
            Order = BigInteger
                .Parse(Encoding.ASCII.GetString(digits), CultureInfo.InvariantCulture)
                .ToByteArray(isUnsigned: true, isBigEndian: true);
        }
        catch
        {
            mcl.Dispose();
            throw;
        }
    }

    public IPairingGroup<MclPoint> G1 => g1;

    public IPairingGroup<MclPoint> G2 => g2;

    public byte[] Order { get; }

    public MclGtElement Pair(in MclPoint p, in MclPoint q)
    {
        pair(mcl.Result.Address, g1.Put(mcl.First, p), g2.Put(mcl.Second, q));
        return TakeResult();
    }

    public MclGtElement MillerLoop(ReadOnlySpan<MclPoint> ps, ReadOnlySpan<MclPoint> qs)
    {
        (ps.Length == 1 ? millerLoop : millerLoops)(
            mcl.Result.Address,
            g1.Put(mcl.First, ps),
            g2.Put(mcl.Second, qs),
            ps.Length
        );
        return TakeResult();
    }

    public MclGtElement FinalExponentiation(in MclGtElement value)
    {
        finalPower(mcl.Result.Address, mcl.First.Put(value));
        return TakeResult();
    }

    public bool IsOne(in MclGtElement value) => isOne(mcl.First.Put(value)) == 1;

    public bool AreEqual(in MclGtElement a, in MclGtElement b) => isEqual(mcl.First.Put(a), mcl.Second.Put(b)) == 1;

    /// <summary>The twelve coefficients in the tower's order. ZCash's encoding would swap each pair of them.</summary>
    public byte[] Encode(in MclGtElement value)
    {
        var bytes = mcl.Serialize(serializeTarget, mcl.First.Put(value));
        var coefficients = bytes.Chunk(bytes.Length / 12).ToArray();
        return isStandard ? [.. Enumerable.Range(0, 12).SelectMany(index => coefficients[index ^ 1])] : bytes;
    }

    public bool TryReadOperands(ReadOnlySpan<byte> bytes, out MclPoint p, out MclPoint q)
    {
        var split = Math.Min(bytes.Length, g1.CompressedBytes);
        return G1.TryReadFinite(bytes[..split], out p) & G2.TryReadFinite(bytes[split..], out q);
    }

    public byte[] HashToScalar(ReadOnlySpan<byte> message) =>
        TakeScalar(mcl.PutScalar(mcl.Second, SHA256.HashData(message)));

    public byte[]? InvertSum(ReadOnlySpan<byte> a, ReadOnlySpan<byte> b, ReadOnlySpan<byte> c, ReadOnlySpan<byte> d)
    {
        var sum = mcl.PutScalar(mcl.Result, c);
        multiplyScalars(sum, sum, mcl.PutScalar(mcl.Second, d));
        addScalars(sum, sum, mcl.PutScalar(mcl.Second, a));
        addScalars(sum, sum, mcl.PutScalar(mcl.Second, b));
        if (isZeroScalar(sum) == 1)
        {
            return null;
        }

        invertScalar(mcl.Second.Address, sum);
        return TakeScalar(mcl.Second.Address);
    }

    public void Dispose() => mcl.Dispose();

    private byte[] TakeScalar(nint address)
    {
        var bytes = mcl.Serialize(serializeScalar, address);
        if (!isStandard)
        {
            Array.Reverse(bytes);
        }

        return bytes;
    }

    private MclGtElement TakeResult() => MemoryMarshal.Read<MclGtElement>(mcl.Result.Bytes(MclGtElement.Bytes));
}
