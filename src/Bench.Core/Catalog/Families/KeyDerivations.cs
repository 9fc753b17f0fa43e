using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Providers.Sodium;
using Bench.Core.Providers.SystemLibrary;
using Bench.Core.Schemes.KeyDerivation;

namespace Bench.Core.Catalog.Families;

/// <summary>HKDF and the password hashes. The minimums are those of OWASP's Password Storage Cheat Sheet.</summary>
internal static class KeyDerivations
{
    private const int MaxRepeats = 1024;

    // A password hash is as strong as the password, so it has no level in bits.
    private static readonly Security OfPassword = new(Bits: null);

    public static IEnumerable<Algorithm> All() =>
        [
            new KdfDefinition(
                "hkdf-sha256",
                outputBytes: 32,
                [BouncyCastleKdf.HkdfSha256, SystemKdf.HkdfSha256, SodiumKdf.HkdfSha256]
            ).AsAlgorithm(new(256)),
            Argon2id().AsAlgorithm(OfPassword),
            Scrypt().AsAlgorithm(OfPassword),
            Bcrypt().AsAlgorithm(OfPassword),
            Pbkdf2().AsAlgorithm(OfPassword) with
            {
                Aliases = ["pbkdf2-hmac-sha256"],
            },
        ];

    private static PasswordHashDefinition Argon2id() =>
        new("argon2id", outputBytes: 32, BouncyCastleKdf.Argon2id, SodiumKdf.Argon2id)
        {
            Parameters =
            [
                new("m", "memory in KiB", 8, PasswordHashDefinition.MaxMemoryBytes >> 10) { IsKibibytes = true },
                new("t", "passes", 1, MaxRepeats),
                new("p", "lanes", 1, 255),
            ],
            Minimums =
            [
                [19_456, 2, 1],
                [47_104, 1, 1],
                [12_288, 3, 1],
                [9_216, 4, 1],
                [7_168, 5, 1],
            ],
            MemoryBytes = costs => 1024L * costs["m"],
            Work = costs => 1024.0 * costs["m"] * costs["t"],
            Limit = (8.0 * (1 << 30), "8 GiB for memory times passes"),
            GetBrokenRule = costs => costs["m"] < 8 * costs["p"] ? "m must be at least 8 times p" : null,
            Steps = Argon2Steps,
        };

    private static PasswordHashDefinition Scrypt() =>
        new("scrypt", outputBytes: 32, BouncyCastleKdf.Scrypt, SodiumKdf.Scrypt)
        {
            Parameters =
            [
                new("n", "blocks of memory", 2, 1 << 22) { IsPowerOfTwo = true },
                new("r", "block size in 128 bytes", 1, 256),
                new("p", "repeats", 1, MaxRepeats),
            ],
            Minimums =
            [
                [1 << 17, 8, 1],
                [1 << 16, 8, 2],
                [1 << 15, 8, 3],
                [1 << 14, 8, 5],
                [1 << 13, 8, 10],
            ],
            MemoryBytes = costs => 128L * costs["n"] * costs["r"],
            Work = costs => 128.0 * costs["n"] * costs["r"] * costs["p"],
            Limit = (2.0 * (1 << 30), "2 GiB for memory times p"),
            GetBrokenRule = costs =>
                costs["r"] == 1 && costs["n"] >= 1 << 16 ? "with r=1, n must be under 65536" : null,
            Steps = ScryptSteps,
        };

    // Its 24 bytes are cut to 23 in every stored hash.
    private static PasswordHashDefinition Bcrypt() =>
        new("bcrypt", outputBytes: 23, BouncyCastleKdf.Bcrypt)
        {
            Parameters = [new("cost", "the logarithm of the rounds", 4, 17)],
            Minimums =
            [
                [10],
            ],
            MemoryBytes = _ => 4168,
            Work = costs => 1 << costs["cost"],
            Steps = _ => Enumerable.Range(4, 28).Select(cost => new[] { cost }),
        };

    // Its memory is HMAC's state.
    private static PasswordHashDefinition Pbkdf2() =>
        new("pbkdf2-sha256", outputBytes: 32, BouncyCastleKdf.Pbkdf2Sha256, SystemKdf.Pbkdf2Sha256)
        {
            Parameters = [new("iterations", "calls of HMAC", 1, 10_000_000)],
            Minimums =
            [
                [600_000],
            ],
            MemoryBytes = _ => 3 * 96,
            Work = costs => costs["iterations"],
            Steps = _ => RoundNumbers(from: 100).Select(iterations => new[] { iterations }),
        };

    // As RFC 9106, section 4, advises: as much memory as can be had, and only then more passes.
    private static IEnumerable<int[]> Argon2Steps(int memoryBytes)
    {
        var mostKibibytes = memoryBytes >> 10;
        var growing = RoundNumbers(from: 1).Select(mebibytes => mebibytes << 10).TakeWhile(m => m < mostKibibytes);
        var repeating = Enumerable.Range(1, MaxRepeats).Select(passes => new[] { mostKibibytes, passes, 1 });
        return growing.Select(m => new[] { m, 1, 1 }).Concat(repeating);
    }

    // With r=8, a block is 1 KiB.
    private static IEnumerable<int[]> ScryptSteps(int memoryBytes)
    {
        var mostBits = int.Log2(memoryBytes >> 10);
        var growing = Enumerable.Range(8, 30).TakeWhile(bits => bits < mostBits);
        var repeating = Enumerable.Range(1, MaxRepeats).Select(repeats => new[] { 1 << mostBits, 8, repeats });
        return growing.Select(bits => new[] { 1 << bits, 8, 1 }).Concat(repeating);
    }

    // Numbers of two significant digits, about 5 % apart: closer ones could not be told apart by their times.
    private static IEnumerable<int> RoundNumbers(int from)
    {
        for (var unit = 1; ; unit *= 10)
        {
            for (var digits = unit == 1 ? 1 : 10; digits < 100; digits += digits < 20 ? 1 : (digits < 50 ? 2 : 5))
            {
                if (digits * unit >= from)
                {
                    yield return digits * unit;
                }
            }
        }
    }
}
