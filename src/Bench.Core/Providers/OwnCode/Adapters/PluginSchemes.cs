using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;
using Bench.Core.Schemes.Symmetric;
using Bench.Core.Verification;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode.Adapters;

/// <summary>Puts a user's class into the scheme that times and checks its algorithm, once for each variant.</summary>
internal static class PluginSchemes
{
    /// <summary>The type in <c>Bench.Plugins</c> that fits a built-in algorithm; null if none does.</summary>
    public static Type? BaseTypeOf(Algorithm algorithm) =>
        algorithm.Implementations[0] switch
        {
            HashImplementation => typeof(HashPlugin),
            HmacImplementation => typeof(MacPlugin),
            CipherImplementation { Specification.TagBytes: > 0 } => typeof(AeadPlugin),
            CipherImplementation => typeof(CipherPlugin),
            _ when !KnownAnswers.For(algorithm).All(KnownKeys.ArePlainBytes) => null,
            SignatureScheme => typeof(SignaturePlugin),
            KemScheme => typeof(KemPlugin),
            KeyAgreementScheme => typeof(KeyExchangePlugin),
            _ => null,
        };

    /// <summary>For a built-in algorithm, whose first provider gives the variants and is the reference.</summary>
    public static IEnumerable<Implementation> ForKnown(Algorithm algorithm, OwnClass code)
    {
        var first = algorithm.Implementations[0];
        var variants = algorithm.Implementations.Where(one => one.Provider == first.Provider);
        return first switch
        {
            HashImplementation hash => [hash.With(PluginDigests.Factory(code))],
            HmacImplementation => variants
                .Cast<HmacImplementation>()
                .Select(mac => mac.With(PluginDigests.Factory(code))),
            CipherImplementation cipher => Ciphers(cipher.Specification, cipher.Factory, PluginCiphers.Factory(code)),
            KemScheme => [new PluginKem(code, Keys())],
            KeyAgreementScheme => [new PluginKeyExchange(code, Keys(), first)],
            _ => variants
                .Where(one => one.Variant is "" or PluginSignature.MessageVariant)
                .Select(one => new PluginSignature(code, Keys(), (SignatureScheme)one, bySize: one.Variant.Length > 0)),
        };

        KnownKeys Keys() => new(algorithm.Id, [.. KnownAnswers.For(algorithm)], first.Footprint);
    }

    /// <summary>For an algorithm that a plug-in brought. Its first vector gives its sizes.</summary>
    public static IEnumerable<Implementation> ForNew(Algorithm algorithm, OwnClass definition, OwnClass code)
    {
        var vectors = algorithm.OwnVectors!;
        if (code.Is<HashPlugin>() || code.Is<MacPlugin>())
        {
            var own = PluginDigests.Factory(code);
            var hash = new HashAlgorithmDefinition(
                algorithm.Id,
                Size("output"),
                0,
                algorithm.Security,
                PluginDigests.SelfCheck(own)
            );
            if (code.Is<HashPlugin>())
            {
                return [new HashImplementation(hash, own, links: null)];
            }

            var mac = hash with { MacKeyBytes = Size("key") };
            return KeyVariant
                .Choices([])
                .Select(variant => new HmacImplementation(mac, own, variant, algorithm.Security));
        }

        if (code.Is<CipherPlugin>() || code.Is<AeadPlugin>())
        {
            var own = PluginCiphers.Factory(code);
            var specification = new CipherSpecification(
                Size("key"),
                vectors[0].Has("iv") ? Size("iv") : 0,
                0,
                algorithm.Security
            )
            {
                SizeStep = algorithm.Family == Family.BlockCipher ? definition.BlockBytes!.Value : 1,
                TagBytes = code.Is<AeadPlugin>() ? Size("tag") : 0,
            };
            return Ciphers(specification, PluginCiphers.SelfCheck(own), own);
        }

        var footprint = new Dictionary<string, int> { ["key"] = Size("key"), ["public-key"] = Size("publicKey") };
        var keys = new KnownKeys(algorithm.Id, vectors, footprint);
        if (code.Is<SignaturePlugin>())
        {
            footprint["signature"] = Size("output");
            return
            [
                new PluginSignature(code, keys, null, bySize: false),
                new PluginSignature(code, keys, null, bySize: true),
            ];
        }

        if (code.Is<KemPlugin>())
        {
            footprint["ciphertext"] = Size("ciphertext");
            return [new PluginKem(code, keys)];
        }

        return [new PluginKeyExchange(code, keys, reference: null)];

        int Size(string field) =>
            vectors[0].GetBytes(field).Length is > 0 and var length
                ? length
                : throw new BadInputException(
                    $"{vectors[0].Origin}: \"{field}\" is empty. Put a vector of the usual sizes first."
                );
    }

    private static IEnumerable<Implementation> Ciphers(
        CipherSpecification specification,
        CipherFactory reference,
        CipherFactory own
    )
    {
        var plain = specification with { TakesAnyIvLength = false, OffersKeystream = false };
        return CipherImplementation.All(plain, [reference, own]).Where(one => one.Provider == own.Provider);
    }
}
