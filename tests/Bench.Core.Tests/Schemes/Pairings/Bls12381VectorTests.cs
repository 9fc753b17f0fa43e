using System.Numerics;
using System.Text;
using System.Text.Json;

namespace Bench.Core.Tests.Schemes.Pairings;

/// <summary>The shared vectors for pairings and hashing.</summary>
public sealed class Bls12381VectorTests : Bls12381Tests
{
    private static readonly BigInteger P = Number(
        Convert.FromHexString(
            "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab"
        )
    );

    [Theory]
    [MemberData(nameof(Providers))]
    public void Pairings_are_the_cubes_of_py_eccs(string provider)
    {
        using var pairing = Open(provider);
        Assert.All(PairingVectors.Read("bls12_381_pairing.json").Cases("cases"), entry =>
        {
            var (p, q) = (
                pairing.G1.Multiply(pairing.G1.Generator, entry.Hex("a")),
                pairing.G2.Multiply(pairing.G2.Generator, entry.Hex("b"))
            );
            Assert.Equal(entry.Hex("aG1", "compressed"), pairing.G1.Compress(p));
            Assert.Equal(entry.Hex("bG2", "compressed"), pairing.G2.Compress(q));
            Assert.Equal(
                entry.HexList("e_cubed").SelectMany(coefficient => coefficient),
                pairing.Encode(pairing.Pair(p, q))
            );
        });
    }

    [Theory]
    [MemberData(nameof(Providers))]
    public void Hashing_takes_any_tag(string provider)
    {
        Open(provider).Dispose();
        Assert.All(PairingVectors.Read("bls12_381_hash_to_curve.json").Cases("cases"), entry =>
            Assert.Equal(
                entry.Hex("point", "compressed"),
                Hash(provider, entry.Text("group"), entry.Text("dst"), entry.Hex("msg"))
            )
        );
    }

    [Theory]
    [MemberData(nameof(Providers))]
    public void Hashing_follows_RFC_9380(string provider)
    {
        foreach (var group in new[] { "G1", "G2" })
        {
            var file = PairingVectors.Read($"rfc9380/BLS12381{group}_XMD_SHA-256_SSWU_RO.json");
            foreach (var entry in file.Cases("vectors"))
            {
                Assert.Equal(
                    Compress(entry.At("P")),
                    Hash(provider, group, file.Text("dst"), Encoding.ASCII.GetBytes(entry.Text("msg")))
                );
            }
        }

        foreach (var entry in PairingVectors.Read("ethereum_bls.json").Cases("hash_to_G2"))
        {
            var message = Encoding.ASCII.GetBytes(entry.Text("input", "msg"));
            Assert.Equal(
                Compress(entry.At("output")),
                Hash(provider, "G2", "QUUX-V01-CS02-with-BLS12381G2_XMD:SHA-256_SSWU_RO_", message)
            );
        }
    }

    private static byte[] Hash(string provider, string groupName, string tag, byte[] message)
    {
        using var pairing = Open(provider, tag);
        var group = groupName == "G1" ? pairing.G1 : pairing.G2;
        return group.Compress(group.Hash(message));
    }

    private static BigInteger Number(byte[] bytes) => new(bytes, isUnsigned: true, isBigEndian: true);

    // ZCash's form of a point whose coordinates are written "c0" or "c0,c1".
    private static byte[] Compress(JsonElement point)
    {
        byte[] x = [.. HighFirst("x").SelectMany(part => part)];
        x[0] |= Number(HighFirst("y")[0]) > P / 2 ? (byte)0xa0 : (byte)0x80;
        return x;

        byte[][] HighFirst(string name) =>
            [.. point.Text(name).Split(',').Select(part => Convert.FromHexString(part[2..])).Reverse()];
    }
}
