using System.Text.Json;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Catalog.Families;
using Bench.Core.Primitives;
using Bench.Core.Schemes.Symmetric;
using Bench.Core.Verification;
using CsCheck;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Security;

namespace Bench.Core.Tests.Schemes.Symmetric;

/// <summary>
/// Seeded properties. One provider's answer to random input becomes a vector, which every provider and variant must
/// pass in both directions.
/// </summary>
public class AgreementTests
{
    public static TheoryData<string> CipherFamilies => [Family.BlockCipher, Family.StreamCipher, Family.Aead];

    [Theory]
    [MemberData(nameof(CipherFamilies))]
    public void Every_cipher_agrees_on_random_input_and_decrypts_it(string family)
    {
        var random = new PCG(stream: 1, seed: 2006);
        foreach (var algorithm in SymmetricAlgorithms.All().Where(algorithm => algorithm.Family == family))
        {
            var lengths = Gen.Int[0, family == Family.BlockCipher ? 150 : 9_000];
            AssertCiphersAgree(
                algorithm.Id,
                Enumerable.Range(0, family == Family.BlockCipher ? 2 : 12).Select(_ => Draw(lengths, random)),
                random
            );
        }
    }

    [Theory]
    [InlineData("aes-128-ecb")]
    [InlineData("aes-192-cbc")]
    [InlineData("aes-256-ctr")]
    [InlineData("aes-128-cfb")]
    [InlineData("aes-128-ofb")]
    [InlineData("aes-256-xts")]
    [InlineData("ssc2")]
    public void Builtin_ciphers_agree_at_every_length_past_two_pipelines(string id) =>
        AssertCiphersAgree(
            id,
            Enumerable.Range(0, 300).Where(length => length < 20 || length % 16 is 0 or 1 or 15),
            new PCG(stream: 1, seed: 2001)
        );

    [Fact]
    public void The_counter_carries_wherever_it_falls_among_the_blocks_in_flight()
    {
        for (var blocksToCarry = 1; blocksToCarry <= 18; blocksToCarry++)
        {
            foreach (var highHalf in new byte[] { 0x12, 0xff })
            {
                byte[] iv =
                [
                    .. Enumerable.Repeat(highHalf, 8),
                    .. Enumerable.Repeat((byte)0xff, 7),
                    (byte)(256 - blocksToCarry),
                ];
                AssertAllPass(
                    "aes-128-ctr",
                    CipherVector("aes-128-ctr", new byte[16], new CipherParameters(iv, []), new byte[275])
                );
            }
        }
    }

    [Fact]
    public void Hashes_and_macs_agree_on_random_input()
    {
        var random = new PCG(stream: 1, seed: 2011);
        foreach (var name in new[] { "md5", "sha1", "sha256", "sha384", "sha512" })
        {
            for (var trial = 0; trial < 20; trial++)
            {
                var (key, input) = (Draw(Gen.Byte.Array[0, 200], random), Draw(Gen.Byte.Array[0, 400], random));
                var (digest, tag) = (DigestUtilities.CalculateDigest(name, input), Hmac(name, key, input));
                AssertAllPass(name, VectorOf(new() { ["input"] = input, ["output"] = digest }));
                AssertAllPass(
                    $"hmac-{name}",
                    VectorOf(
                        new()
                        {
                            ["key"] = key,
                            ["input"] = input,
                            ["output"] = tag,
                        }
                    )
                );
            }
        }
    }

    private static byte[] Hmac(string hash, byte[] key, byte[] input) =>
        MacUtilities.CalculateMac($"HMAC-{hash}", new KeyParameter(key), input);

    private static T Draw<T>(Gen<T> values, PCG random) => values.Generate(random, null, out _);

    private static CipherImplementation FirstOf(string id) =>
        (CipherImplementation)Catalogue.Builtin.Find(id)!.Implementations[0];

    private static void AssertCiphersAgree(string id, IEnumerable<int> lengths, PCG random)
    {
        var shape = FirstOf(id).Specification;
        var allowed = lengths.Select(length =>
            shape.StealsCiphertext ? Math.Max(length, shape.SizeStep) : length - (length % shape.SizeStep)
        );
        foreach (var length in allowed.Distinct())
        {
            // Half the trials keep the usual lengths, which are all that some providers take.
            var isUsual = Draw(Gen.Bool, random);
            var key = Draw(
                isUsual ? Gen.Byte.Array[shape.KeyBytes] : Gen.Byte.Array[shape.KeyRange.Min, shape.KeyRange.Max],
                random
            );
            var iv = Draw(
                shape.TakesAnyIvLength && !isUsual ? Gen.Byte.Array[1, 64] : Gen.Byte.Array[shape.IvBytes],
                random
            );
            if (FirstOf(id).Factory.IsUnsupported?.Invoke(key, iv) == true)
            {
                iv = Draw(Gen.Byte.Array[shape.IvBytes], random);
            }

            var aad = shape.TagBytes > 0 ? Draw(Gen.Byte.Array[0, 600], random) : [];
            AssertAllPass(
                id,
                CipherVector(id, key, new CipherParameters(iv, aad), Draw(Gen.Byte.Array[length], random))
            );
        }
    }

    private static Vector CipherVector(string id, byte[] key, CipherParameters cipherParameters, byte[] input)
    {
        var first = FirstOf(id);
        var output = new byte[input.Length + first.Specification.TagBytes];
        using var cipher = first.Factory.Create(CipherDirection.Encrypt, cipherParameters);
        cipher.SetKey(key);
        cipher.Process(input, output);
        return VectorOf(
            new()
            {
                ["key"] = key,
                ["iv"] = cipherParameters.Iv,
                ["aad"] = cipherParameters.Aad,
                ["input"] = input,
                ["output"] = output[..input.Length],
                ["tag"] = output[input.Length..],
            }
        );
    }

    private static Vector VectorOf(Dictionary<string, byte[]> fields)
    {
        var json = JsonSerializer.SerializeToElement(
            fields.ToDictionary(field => field.Key, field => Convert.ToHexString(field.Value))
        );
        return new Vector(json, json.GetRawText());
    }

    private static void AssertAllPass(string id, Vector vector)
    {
        var accepting = Available.Of(id).Where(each => each.Accepts(vector)).ToList();
        Assert.NotEmpty(accepting);
        foreach (var implementation in accepting)
        {
            var fault = KnownAnswerTest.GetFailureReason(implementation, vector);
            Assert.True(fault is null, $"{id} {implementation.Provider} {implementation.Variant}: {fault}");
        }
    }
}
