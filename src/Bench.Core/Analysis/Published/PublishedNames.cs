namespace Bench.Core.Analysis.Published;

/// <summary>Which of a paper's names stand for a case of the catalogue.</summary>
internal static class PublishedNames
{
    // They say how a case is timed or keyed, which each paper fixes once for all its figures.
    private static readonly string[] SettingsOfMethod =
    [
        "setup=",
        "e=",
        "hash=",
        "engine=",
        "key=",
        "parameters=",
        "exponent=full",
        "operand=",
    ];

    private static readonly Dictionary<string, string> AesInEcb = (
        from cipher in new[] { "aes-128", "aes-192", "aes-256" }
        from mode in new[] { "ecb", "cbc", "cfb", "ofb" }
        select ($"{cipher}-{mode}", $"{cipher}-ecb")
    ).ToDictionary();

    private static readonly Dictionary<string, string> DesInCfb = (
        from cipher in new[] { "des", "3des", "desx" }
        from width in new[] { "", "16", "32" }
        from standard in new[] { "", "-iso" }
        select ($"{cipher}-ofb{width}{standard}", $"{cipher}-cfb{width}")
    ).ToDictionary();

    /// <summary>Whether it is AES in one of the modes that the papers measure.</summary>
    public static bool IsAes(string algorithm) => AesInEcb.ContainsKey(algorithm);

    /// <summary>AES sets up its key alike in every mode, and the data files that cost under ECB.</summary>
    public static string ForKeySetup(string algorithm) => AesInEcb.GetValueOrDefault(algorithm, algorithm);

    /// <summary>The catalogue's usual id for a value's algorithm.</summary>
    public static string Algorithm(PublishedValue value) =>
        value.Algorithm switch
        {
            "aes-128" or "aes-192" or "aes-256" => $"{value.Algorithm}-ecb",
            "rc5" => $"rc5-w64-r{value.Variant.Split("rounds=")[1]}-ecb",
            "hmac" => "hmac-sha1",
            "ecdsa-secp224r1" => "ecdsa-p224",

            // The paper gives field sizes only. Random curves exist at all five of them, Koblitz curves do not.
            "ecdsa-sect163" or "ecdh-sect163" => $"{value.Algorithm}r2",
            "ecdsa-sect193" or "ecdsa-sect233" or "ecdsa-sect283" or "ecdsa-sect409" => $"{value.Algorithm}r1",
            var name => name.Replace("-cfb64", "-cfb", StringComparison.Ordinal),
        };

    public static string Operation(PublishedValue value) =>
        value.Operation == "key-exchange" ? "agree" : value.Operation;

    public static string Variant(PublishedValue value) =>
        value.Variant switch
        {
            "no-hash" or "with-hash" or "exponent-bits=512" => "",
            "exponent-bits<=8" => "exponent=8-bit",
            var variant => string.Join(
                ';',
                variant
                    .Split(';')
                    .Where(setting =>
                        setting != "key-bits=128" && !setting.StartsWith("rounds=", StringComparison.Ordinal)
                    )
            ),
        };

    /// <summary>A catalogue variant without the settings that no paper varies.</summary>
    public static string WithoutMethodSettings(string variant) =>
        string.Join(
            ';',
            variant
                .Split(';')
                .Where(setting => !SettingsOfMethod.Any(start => setting.StartsWith(start, StringComparison.Ordinal)))
        );

    /// <summary>
    /// Wong and others print one figure for all feedback modes of a width, which the data files under CFB.
    /// </summary>
    public static string FiledUnder(string algorithm) => DesInCfb.GetValueOrDefault(algorithm, algorithm);
}
