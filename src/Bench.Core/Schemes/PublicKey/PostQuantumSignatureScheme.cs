using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>ML-DSA, SLH-DSA or Falcon in one parameter set. Each hashes the message itself.</summary>
internal abstract class PostQuantumSignatureScheme(string provider, ParameterSet set, bool bySize)
    : SignatureScheme(provider, set.Id, bySize ? "input=message" : "", bySize)
{
    public override IReadOnlyDictionary<string, int> Footprint => set.Footprint("signature");

    protected ParameterSet Set => set;

    protected sealed override bool SignsSlowly => ParameterSet.SlhDsa.Contains(set);

    public override void CheckKnownAnswer(Vector vector)
    {
        if (!TestsKeyGeneration(vector))
        {
            var lacksPublicKey = HasPrivateKey(vector) && !vector.Has("publicKey");
            base.CheckKnownAnswer(lacksPublicKey ? vector.With("publicKey", DerivePublicKey(vector)) : vector);
            return;
        }

        UnsupportedVectorException.ThrowIf(!Offers(Keygen), "this variant generates no keys");
        WrongAnswerException.ThrowIfDifferent("the public key", vector.GetBytes("publicKey"), DerivePublicKey(vector));
    }

    /// <summary>From the vector's seed, which must also give its private key; failing that, from that key.</summary>
    protected virtual byte[] DerivePublicKey(Vector vector) =>
        throw new UnsupportedVectorException("no provider here derives this algorithm's keys from a given one");

    protected static byte[] ContextOf(Vector vector) => vector.Has("context") ? vector.GetBytes("context") : [];
}
