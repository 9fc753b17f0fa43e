using Bench.Core.Abstractions;

namespace Bench.Core.Tests.Schemes.Pairings;

/// <summary>Gives every provider's pairing one type, and makes a call go wrong on request.</summary>
internal sealed class PairingProxy<TPoint, TTarget>(IPairing<TPoint, TTarget> inner) : IPairing<object, object>
    where TPoint : notnull
    where TTarget : notnull
{
    public bool MessagesAreScalars { get; init; }

    /// <summary>Is given the name of each method that is called. A wrong result is still in its group.</summary>
    public Func<string, bool> GoesWrong { get; init; } = _ => false;

    public IPairingGroup<object> G1 => new Group(inner.G1, GoesWrong);

    public IPairingGroup<object> G2 => new Group(inner.G2, GoesWrong);

    public byte[] Order => inner.Order;

    public object Pair(in object p, in object q) =>
        GoesWrong(nameof(Pair)) ? inner.FinalExponentiation(OtherLoop()) : inner.Pair((TPoint)p, (TPoint)q);

    public object MillerLoop(ReadOnlySpan<object> ps, ReadOnlySpan<object> qs) =>
        GoesWrong(nameof(MillerLoop))
            ? OtherLoop()
            : inner.MillerLoop([.. ps.ToArray().Cast<TPoint>()], [.. qs.ToArray().Cast<TPoint>()]);

    public object FinalExponentiation(in object value) =>
        inner.FinalExponentiation(GoesWrong(nameof(FinalExponentiation)) ? OtherLoop() : (TTarget)value);

    public bool IsOne(in object value) => inner.IsOne((TTarget)value);

    public bool AreEqual(in object a, in object b) => inner.AreEqual((TTarget)a, (TTarget)b);

    public byte[] Encode(in object value) => inner.Encode((TTarget)value);

    public bool TryReadOperands(ReadOnlySpan<byte> bytes, out object p, out object q)
    {
        var isValid = inner.TryReadOperands(bytes, out var first, out var second);
        (p, q) = (first, second);
        return isValid;
    }

    public byte[] HashToScalar(ReadOnlySpan<byte> message) =>
        MessagesAreScalars ? message.ToArray() : inner.HashToScalar(message);

    public byte[]? InvertSum(ReadOnlySpan<byte> a, ReadOnlySpan<byte> b, ReadOnlySpan<byte> c, ReadOnlySpan<byte> d) =>
        inner.InvertSum(a, b, c, d);

    public void Dispose() => inner.Dispose();

    private TTarget OtherLoop() => inner.MillerLoop([inner.G1.Negate(inner.G1.Generator)], [inner.G2.Generator]);

    private sealed class Group(IPairingGroup<TPoint> inner, Func<string, bool> goesWrong) : IPairingGroup<object>
    {
        public object Generator => inner.Generator;

        public int CompressedBytes => inner.CompressedBytes;

        public object Hash(ReadOnlySpan<byte> message) => After(nameof(Hash), inner.Hash(message));

        public object Multiply(in object point, ReadOnlySpan<byte> scalar) =>
            After(nameof(Multiply), inner.Multiply((TPoint)point, scalar));

        public object Add(in object a, in object b) => After(nameof(Add), inner.Add((TPoint)a, (TPoint)b));

        public object Negate(in object point) => inner.Negate((TPoint)point);

        public bool IsInfinity(in object point) => inner.IsInfinity((TPoint)point);

        public byte[] Compress(in object point) => inner.Compress(After(nameof(Compress), (TPoint)point));

        public bool TryDecompress(ReadOnlySpan<byte> bytes, out object point)
        {
            var isValid = inner.TryDecompress(bytes, out var read);
            point = After(nameof(TryDecompress), read);
            return isValid;
        }

        private TPoint After(string method, TPoint point) =>
            goesWrong(method) ? inner.Add(point, inner.Generator) : point;
    }
}
