using Bench.Core.Primitives;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>One parameter set of a post-quantum scheme, with its encoded sizes.</summary>
/// <param name="OutputBytes">The signature or the ciphertext.</param>
internal sealed record ParameterSet(string Id, int NistCategory, int KeyBytes, int PublicKeyBytes, int OutputBytes)
{
    /// <summary>FIPS 203, table 3.</summary>
    public static IReadOnlyList<ParameterSet> MLKem { get; } =
    [
        new("ml-kem-512", 1, 1632, 800, 768),
        new("ml-kem-768", 3, 2400, 1184, 1088),
        new("ml-kem-1024", 5, 3168, 1568, 1568),
    ];

    /// <summary>FIPS 204, table 2.</summary>
    public static IReadOnlyList<ParameterSet> MLDsa { get; } =
    [
        new("ml-dsa-44", 2, 2560, 1312, 2420),
        new("ml-dsa-65", 3, 4032, 1952, 3309),
        new("ml-dsa-87", 5, 4896, 2592, 4627),
    ];

    public static IReadOnlyList<ParameterSet> SlhDsaSha2 { get; } = SlhDsaWith("sha2");

    /// <summary>FIPS 205, table 2.</summary>
    public static IReadOnlyList<ParameterSet> SlhDsa { get; } = [.. SlhDsaSha2, .. SlhDsaWith("shake")];

    /// <summary>Falcon 1.2, table 3.3. Its signatures vary in length; these are the padded sizes.</summary>
    public static IReadOnlyList<ParameterSet> Falcon { get; } =
    [new("falcon-512", 1, 1281, 897, 666), new("falcon-1024", 5, 2305, 1793, 1280)];

    /// <summary>The bits are those of the AES key or the hash collision that defines the category.</summary>
    public Security Security =>
        new(
            NistCategory switch
            {
                <= 2 => 128,
                <= 4 => 192,
                _ => 256,
            }
        )
        {
            NistCategory = NistCategory,
            QuantumSafe = true,
        };

    /// <param name="output">The name of the scheme's output: <c>signature</c> or <c>ciphertext</c>.</param>
    public Dictionary<string, int> Footprint(string output) =>
        new()
        {
            ["key"] = KeyBytes,
            ["public-key"] = PublicKeyBytes,
            [output] = OutputBytes,
        };

    private static ParameterSet[] SlhDsaWith(string hash) =>
        [
            new($"slh-dsa-{hash}-128s", 1, 64, 32, 7856),
            new($"slh-dsa-{hash}-128f", 1, 64, 32, 17088),
            new($"slh-dsa-{hash}-192s", 3, 96, 48, 16224),
            new($"slh-dsa-{hash}-192f", 3, 96, 48, 35664),
            new($"slh-dsa-{hash}-256s", 5, 128, 64, 29792),
            new($"slh-dsa-{hash}-256f", 5, 128, 64, 49856),
        ];
}
