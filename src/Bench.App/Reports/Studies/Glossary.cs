using System.Text.RegularExpressions;
using Bench.Core.Analysis.Studies;

namespace Bench.App.Reports.Studies;

/// <summary>The abbreviations that a study uses, spelled out.</summary>
internal static partial class Glossary
{
    private static readonly (string Term, string Meaning)[] Terms =
    [
        ("3DES", "Triple DES: DES three times over, with three keys"),
        ("AES", "Advanced Encryption Standard, today's usual block cipher"),
        ("BB", "Boneh-Boyen, a signature that is checked with a pairing of elliptic-curve points"),
        ("BLS", "Boneh-Lynn-Shacham, a signature that is checked with a pairing of elliptic-curve points"),
        ("CAST5", "A block cipher of 1996, named after Carlisle Adams and Stafford Tavares"),
        ("CBC", "Cipher block chaining: each block is mixed with the one encrypted before it"),
        ("CFB", "Cipher feedback: the last encrypted bytes make the key stream for the next"),
        ("DES", "Data Encryption Standard, the block cipher that AES replaced"),
        ("DESX", "DES with further key material mixed in before and after"),
        ("DH", "Diffie-Hellman, a way for two parties to agree on a key"),
        ("DSA", "Digital Signature Algorithm"),
        ("ECB", "Electronic codebook: each block is encrypted by itself"),
        ("ECC", "Elliptic-curve cryptography"),
        ("ECDH", "Diffie-Hellman key agreement on an elliptic curve"),
        ("ECDSA", "The Digital Signature Algorithm on an elliptic curve"),
        ("GCM", "Galois/counter mode, which encrypts and authenticates"),
        ("HMAC", "Hash-based message authentication code"),
        ("IDEA", "International Data Encryption Algorithm, a block cipher"),
        ("KiB", "1,024 bytes"),
        ("MD2", "Message Digest 2, a hash function"),
        ("MD4", "Message Digest 4, a hash function"),
        ("MD5", "Message Digest 5, a hash function"),
        ("MiB", "1,048,576 bytes"),
        ("OFB", "Output feedback: the cipher makes a key stream from its own output"),
        ("PBC", "The Pairing-Based Cryptography library, in C"),
        ("PDA", "Personal digital assistant, a handheld computer"),
        ("RC2", "Rivest Cipher 2, a block cipher"),
        ("RC4", "Rivest Cipher 4, a stream cipher"),
        ("RC5", "Rivest Cipher 5, a block cipher"),
        ("RSA", "Rivest-Shamir-Adleman, public-key encryption and signatures. The number is the key's length in bits"),
        ("SEAL", "Software-optimized Encryption Algorithm, a stream cipher"),
        ("SHA", "Secure Hash Algorithm"),
        ("SSC2", "A stream cipher designed for wireless handsets"),
        ("SSL", "Secure Sockets Layer, the protocol behind secure web pages before TLS"),
        ("TLS", "Transport Layer Security, the successor of SSL"),
        ("wNAF", "Windowed non-adjacent form, a way to multiply a curve point with a table"),
        ("XTEA", "Extended Tiny Encryption Algorithm, a block cipher"),
    ];

    private static readonly (string Term, string Meaning)[] Providers =
    [
        ("bc", "BouncyCastle, a cryptographic library in C#"),
        ("builtin", "This project's own C#, for what the libraries lack"),
        ("system", "The operating system's library: OpenSSL on Linux, CNG on Windows, Apple's on macOS"),
    ];

    public static PlainTable Of(Study study)
    {
        string[] texts =
        [
            study.Question,
            .. study.Claims.Select(claim => claim.Text),
            .. study.Figures.SelectMany(paperFigure => paperFigure.Rows).Select(row => row.Name),
            .. study.Followed,
            .. study.Departures,
        ];
        var words = Word().Matches(string.Join(' ', texts)).Select(word => word.Value).ToHashSet();
        var used = Terms.Where(entry => words.Contains(entry.Term)).Concat(Providers);
        return new PlainTable(
            "Abbreviations",
            ["Term", "Meaning"],
            [.. used.Select(entry => new[] { entry.Term, entry.Meaning })]
        );
    }

    [GeneratedRegex(@"\w+")]
    private static partial Regex Word();
}
