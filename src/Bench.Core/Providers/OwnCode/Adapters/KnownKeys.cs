using Bench.Core.Abstractions;
using Bench.Core.Providers.BouncyCastle;
using Bench.Core.Schemes.PublicKey;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.OwnCode.Adapters;

/// <summary>A key pair as a user's code takes and gives it.</summary>
internal sealed record EncodedKeyPair(byte[] Public, byte[] Private);

/// <summary>A public-key algorithm's known answers, and the sizes that its keys have.</summary>
internal sealed record KnownKeys(string Id, IReadOnlyList<Vector> Vectors, IReadOnlyDictionary<string, int> Footprint)
{
    public int PublicKeyBytes => Footprint["public-key"];

    public int PrivateKeyBytes => Footprint["key"];

    /// <summary>The length of a shared secret.</summary>
    public int OutputBytes { get; } = Vectors[0].Output.Length;

    /// <summary>False where a key is several numbers, as in RSA, or each vector states a group.</summary>
    public static bool ArePlainBytes(Vector vector) => vector.Has("publicKey") && !vector.Has("p");

    public EncodedKeyPair Blank() => new(new byte[PublicKeyBytes], new byte[PrivateKeyBytes]);

    /// <summary>A half that the vector lacks is empty.</summary>
    public EncodedKeyPair Of(Vector vector)
    {
        var privateKey = PublicKeyScheme.HasPrivateKey(vector) ? Whole(PrivateKey(vector), PrivateKeyBytes) : [];
        if (vector.Has("publicKey"))
        {
            return new(Whole(vector.GetBytes("publicKey"), PublicKeyBytes), privateKey);
        }

        // ML-KEM's private key ends with the public key, its hash and a seed (FIPS 203, algorithm 16).
        const int HashAndSeedBytes = 64;
        var isMLKem = ParameterSet.MLKem.Any(set => set.Id == Id);
        return new(isMLKem ? privateKey[..^HashAndSeedBytes][^PublicKeyBytes..] : [], privateKey);
    }

    // C code reads a whole key, however short the array.
    private static byte[] Whole(byte[] key, int length) =>
        key.Length == length
            ? key
            : throw new UnsupportedVectorException("a plug-in or a library is given only keys of the usual length");

    private byte[] PrivateKey(Vector vector)
    {
        if (vector.Has("key"))
        {
            var key = vector.GetBytes("key");
            return vector.Has("curve") ? UnsignedInteger.ToFixedWidth(key, PrivateKeyBytes) : key;
        }

        return Expand(vector.GetBytes("seed"));
    }

    private byte[] Expand(byte[] seed)
    {
        if (ParameterSet.MLKem.FirstOrDefault(set => set.Id == Id) is { } kem)
        {
            var key = MLKemPrivateKeyParameters.FromSeed(BouncyCastleParameterSets.Find<MLKemParameters>(kem), seed);
            return key.GetEncoded();
        }

        if (ParameterSet.MLDsa.FirstOrDefault(set => set.Id == Id) is { } dsa)
        {
            var key = MLDsaPrivateKeyParameters.FromSeed(BouncyCastleParameterSets.Find<MLDsaParameters>(dsa), seed);
            return key.GetEncoded();
        }

        throw new UnsupportedVectorException("a plug-in or a library is given a whole private key, not a seed");
    }
}
