using System.Runtime.InteropServices;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Catalog;

/// <summary>
/// BouncyCastle has intrinsics for x86 only, so on ARM64 some of its figures are far from the hardware's.
/// </summary>
internal static class BouncyCastleIntrinsics
{
    // What uses AES, GHASH, ChaCha, Salsa20, BLAKE2, a binary field, or the field of Curve25519 or Curve448.
    private static readonly string[] Patterns =
    [
        "aes-*",
        "*chacha20*",
        "blake2*",
        "scrypt",
        "*-sect*",
        "x25519",
        "ed25519",
        "ed448",
        "tls*-aes128*",
        "tls*-ecc163-*",
    ];

    private static readonly HashSet<string> Affected =
    [
        .. Catalogue.Builtin.Match(Patterns).Select(algorithm => algorithm.Id),
    ];

    /// <summary>Null for a case that loses nothing on this architecture.</summary>
    public static Note? NoteFor(BenchCase benchCase, Architecture architecture) =>
        architecture == Architecture.Arm64
        && benchCase.Provider == Provider.BouncyCastle
        && Affected.Contains(benchCase.Algorithm)
            ? new Note(
                Note.NoArmIntrinsics,
                "BouncyCastle uses the processor's cryptographic and vector instructions on x86 only, so this is its "
                    + "portable code, and says little about what this processor can do"
            )
            : null;
}
