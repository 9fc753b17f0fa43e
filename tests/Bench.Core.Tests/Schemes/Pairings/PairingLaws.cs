using System.Numerics;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.Pairings;
using CsCheck;

namespace Bench.Core.Tests.Schemes.Pairings;

/// <summary>What holds for every pairing, whoever provides it.</summary>
internal static class PairingLaws
{
    /// <summary>Every case comes from the seed, so a failure repeats.</summary>
    public static void ForSeeded<T>(this Gen<T> generator, int count, Action<T> holds)
    {
        var random = new PCG(1, 2011);
        Assert.All(Enumerable.Range(0, count).Select(turn => generator.Generate(random, null, out _)).ToList(), holds);
    }

    public static void AssertBilinear<TPoint, TTarget>(IPairing<TPoint, TTarget> pairing) =>
        Gen.Select(Gen.Byte.Array[0, 40], Scalar(pairing), Scalar(pairing))
            .ForSeeded(3, drawn =>
            {
                var (message, a, b) = drawn;
                var (g1, g2) = (pairing.G1, pairing.G2);
                var (p, q) = (g1.Hash(message), g2.Hash([.. message, 1]));
                var (ap, bq) = (g1.Multiply(p, a), g2.Multiply(q, b));
                var value = pairing.Pair(ap, bq);
                Assert.False(pairing.IsOne(value));
                Assert.False(pairing.AreEqual(value, pairing.Pair(p, bq)));
                Assert.True(pairing.AreEqual(value, pairing.Pair(g1.Multiply(ap, b), q)));
                Assert.True(
                    pairing.AreEqual(
                        pairing.Pair(g1.Add(ap, p), q),
                        pairing.FinalExponentiation(pairing.MillerLoop([p, p], [g2.Multiply(q, a), q]))
                    )
                );
                Assert.True(pairing.IsOne(pairing.FinalExponentiation(pairing.MillerLoop([p, g1.Negate(p)], [q, q]))));
            });

    public static void AssertEncodingsAreStrict<TPoint, TTarget>(IPairing<TPoint, TTarget> pairing) =>
        Gen
            .Byte.Array[0, 40]
            .ForSeeded(4, message =>
            {
                foreach (var group in new[] { pairing.G1, pairing.G2 })
                {
                    var point = group.Hash(message);
                    var bytes = group.Compress(point);
                    Assert.Equal(group.CompressedBytes, bytes.Length);
                    Assert.True(group.IsInfinity(group.Add(group.ReadPoint(bytes), group.Negate(point))));
                    Assert.All<byte[]>(
                        [
                            [],
                            bytes[..^1],
                            [.. bytes, 0],
                            new byte[bytes.Length],
                        ],
                        wrong => Assert.False(group.TryReadFinite(wrong, out _))
                    );
                }

                // About half of these are off the curve. The rest are outside G2, whose cofactor is huge on every curve
                // here.
                var tampered = pairing.G2.Compress(pairing.G2.Hash(message));
                for (var turn = 0; turn < 4; turn++)
                {
                    tampered[10]++;
                    Assert.False(pairing.G2.TryDecompress(tampered, out _));
                }
            });

    public static void AssertScalarsAgreeWithBigInteger<TPoint, TTarget>(IPairing<TPoint, TTarget> pairing)
    {
        var order = Number(pairing.Order);
        Scalar(pairing)
            .Array[4]
            .ForSeeded(20, s =>
                Assert.Equal(
                    1,
                    Number(pairing.InvertSum(s[0], s[1], s[2], s[3])!)
                        * (Number(s[0]) + Number(s[1]) + (Number(s[2]) * Number(s[3])))
                        % order
                )
            );
        Assert.Null(pairing.InvertSum((order - 7).ToByteArray(isUnsigned: true, isBigEndian: true), [1], [2], [3]));
    }

    public static void AssertBonehBoyenRefusesAnotherSpellingOfT<TPoint, TTarget>(IPairing<TPoint, TTarget> pairing)
    {
        var size = pairing.Order.Length;
        var scheme = new BonehBoyen<TPoint, TTarget>(pairing, () => [.. new byte[size - 1], 5], omitsSign: false);
        var key = scheme.GenerateKey();
        var signature = scheme.Sign(key.Secret, [1]);
        Assert.True(scheme.Accepts(key.Public, [1], signature));
        Assert.False(
            scheme.Accepts(
                key.Public,
                [1],
                [.. signature[..^size], .. (Number(pairing.Order) + 5).ToByteArray(isUnsigned: true, isBigEndian: true)]
            )
        );
    }

    private static BigInteger Number(byte[] bytes) => new(bytes, isUnsigned: true, isBigEndian: true);

    private static Gen<byte[]> Scalar<TPoint, TTarget>(IPairing<TPoint, TTarget> pairing) =>
        Gen.Byte.Array[pairing.Order.Length].Where(bytes => Scalars.IsInRange(bytes, pairing.Order));
}
