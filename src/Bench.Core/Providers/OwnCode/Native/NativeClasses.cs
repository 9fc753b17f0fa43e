using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode.Native;

/// <summary>Makes a C library look like a plug-in's class.</summary>
internal static class NativeClasses
{
    private const string RawKeyRemark = "The library takes the raw key in each call, so key set-up is always included.";

    /// <param name="baseType">The type in <c>Bench.Plugins</c> that fits the algorithm; null if none does.</param>
    /// <returns>The class, and the stem of the symbols that it calls.</returns>
    public static (OwnClass Code, string Stem) Bind(
        string path,
        NativeBinding binding,
        Algorithm algorithm,
        Type? baseType
    )
    {
        SupercopLibrary.ThrowIfForeign(path);

        // SUPERCOP's secret keys for EdDSA end with the public key.
        var isEdDsa = algorithm.Id is "ed25519" or "ed448";
        (string Stem, Func<SupercopLibrary, object> Create) kind = baseType?.Name switch
        {
            nameof(HashPlugin) => ("crypto_hash", library => new NativeHash(library)),
            nameof(AeadPlugin) => ("crypto_aead", library => new NativeAead(library)),
            nameof(KemPlugin) => ("crypto_kem", library => new NativeKem(library)),
            nameof(SignaturePlugin) when algorithm.Signature?.SignsDigest != true => (
                "crypto_sign",
                library => new NativeSignature(library, appendsPublicKey: isEdDsa)
            ),
            _ => throw new BadInputException(
                $"--native cannot take {algorithm.Id}. It takes hashes, AEADs, KEMs, and signatures other than RSA, "
                    + $"DSA and ECDSA.{(baseType is null ? "" : " Call the library from a plug-in.")}"
            ),
        };

        var stem = binding.Symbol ?? kind.Stem;
        var opened = new SupercopLibrary(path, stem);
        var origin = PlainText.Of(Path.GetFileName(path));
        var code = new OwnClass(algorithm.Id, binding.Provider, origin, baseType!, () => kind.Create(opened))
        {
            IsNative = true,
            Remark = baseType == typeof(AeadPlugin) ? RawKeyRemark : null,
        };
        return (code, stem);
    }
}
