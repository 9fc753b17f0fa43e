using System.Collections.Concurrent;
using System.Text.RegularExpressions;

namespace Bench.App.Reports.Content;

/// <summary>Spells an algorithm's id as its standard does. One of no known kind, as a plug-in's, stays.</summary>
internal static partial class AlgorithmNames
{
    // Applied in this order to the id in capitals.
    private static readonly (string Pattern, string Spelling)[] Rules =
    [
        (@"(?<=^(TLS|SSL).*)-", " "),
        (@"^TLS1(\d)", "TLS 1.$1"),
        (@"^SSL3", "SSL 3.0"),
        (@" (AES|RSA|ECC)(\d+)", " $1-$2"),
        (@"(\d)GCM", "$1-GCM"),
        (@"MLDSA", "ML-DSA-"),
        (@"[- ]P(224|256|384|521)\b", " P-$1"),
        (@"-SEC([PT]\d+[KR]\d)", " sec$1"),
        (@"(?<= sec)P", "p"),
        (@"(?<= sec)T", "t"),
        (@"(?<=\d)K(?=\d)", "k"),
        (@"(?<=\d)R(?=\d)", "r"),
        (@"\bSHA(0|1|224|256|384|512)\b", "SHA-$1"),
        (@"(?<=^(SLH.*\d|BLAKE2))S\b", "s"),
        (@"(?<=^SLH.*\d)F$", "f"),
        (@"^BLAKE2B", "BLAKE2b"),
        (@"CHACHA", "ChaCha"),
        (@"POLY", "Poly"),
        (@"^ARGON2ID", "Argon2id"),
        (@"^ASCON", "Ascon"),
        (@"^BLOWFISH", "Blowfish"),
        (@"^FALCON", "Falcon"),
        (@"^ED(?=\d)", "Ed"),
        (@"^SEAL3", "SEAL 3.0"),
        (@"^3DES-2KEY", "Two-key 3DES"),
        (@"(?<=^RC5.*-)R", "r"),
        (@"(?<=^RC5-)W", "w"),
        (@"-CHAIN$", " chain"),
        (@"^BLS-", "BLS on "),
        (@"^BB-", "Boneh-Boyen on "),
        (@"^PAIRING-", "Pairing on "),
        (@"TYPEA$", "Type A"),
        (@"ALT-BN128$", "alt_bn128"),
        (@"^BIGINT-(\d+)", "$1-bit integers"),
        (@"^ECMUL", "Curve"),
    ];

    private static readonly Regex[] Patterns = [.. Rules.Select(rule => new Regex(rule.Pattern))];
    private static readonly ConcurrentDictionary<string, string> Spelled = new();

    public static string Of(string id) => KnownKind().IsMatch(id) ? Spelled.GetOrAdd(id, Spell) : id;

    private static string Spell(string id)
    {
        var name = id.ToUpperInvariant();
        for (var index = 0; index < Rules.Length; index++)
        {
            name = Patterns[index].Replace(name, Rules[index].Spelling);
        }

        return name;
    }

    [GeneratedRegex(
        "^(aes|3?desx?|rc|blowfish|xtea|idea|cast|seal|ssc|x?chacha|ascon|md|sha|shake|blake|blake2[bs]|hmac|hkdf|"
            + "pbkdf|argon2id|rsa|dsa|ecdsa|ed|ml|slh|falcon|bls|bb|dh|ecdh|x25519|pairing|bigint|ecmul|ssl|tls)"
            + "[0-9]*(-[a-z0-9]+)*$"
    )]
    private static partial Regex KnownKind();
}
