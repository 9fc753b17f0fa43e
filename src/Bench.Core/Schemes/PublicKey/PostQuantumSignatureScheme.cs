using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>ML-DSA, SLH-DSA or Falcon in one parameter set. Each hashes the message itself.</summary>
internal abstract class PostQuantumSignatureScheme(string provider, ParameterSet set, bool bySize)
    : SignatureScheme(provider, set.Id, bySize ? "input=message" : "", bySize)
{
    public override IReadOnlyDictionary<string, int> Footprint => set.Footprint("signature");

    protected ParameterSet Set => set;

    protected sealed override bool SignsSlowly => ParameterSet.SlhDsa.Contains(set);

    protected static byte[] ContextOf(Vector vector) => vector.Has("context") ? vector.GetBytes("context") : [];
}
