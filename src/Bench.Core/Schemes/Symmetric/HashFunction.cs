using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>A hash function, which makes a catalogue entry alone, in a chain and under HMAC.</summary>
/// <param name="StateBytes">The chaining value and the buffer for a block.</param>
/// <param name="Security">Against collisions.</param>
internal sealed record HashFunction(
    string Id,
    int DigestBytes,
    int StateBytes,
    Security Security,
    params DigestSource[] Sources
)
{
    private const int UsualLinks = 1000;

    // From none to the 128 bits of the published study, then one block of most hashes, then a key that each must hash
    // first.
    private static readonly int[] HmacKeyBits = [0, 32, 64, 96, 128, 512, 2048];

    public int? TableBytes { get; init; }

    public IReadOnlyList<string> Aliases { get; init; } = [];

    public Algorithm Plain() => new(Id, Family.Hash, Security, Hashing(links: null)) { Aliases = Aliases };

    public Algorithm Chain() => new($"{Id}-chain", Family.Hash, Security, Hashing(UsualLinks));

    /// <param name="security">HMAC does not rest on collision resistance, so it has its own.</param>
    public Algorithm Hmac(Security security) =>
        new(
            $"hmac-{Id}",
            Family.Mac,
            security,
            new DeferredList<Implementation>(() =>
                [
                    .. from keying in KeyVariant.Choices([.. HmacKeyBits.Where(bits => bits != DigestBytes * 8)])
                    from source in Sources
                    select new HmacImplementation(this, source, keying, security),
                ]
            )
        );

    /// <summary>Another provider that this device has; failing that, the same one.</summary>
    public Digest CreateWitness(DigestSource source, Func<DigestSource, Digest> create)
    {
        var reference = Sources.FirstOrDefault(other => other != source && IsAvailable(other));
        return create(reference ?? source);

        bool IsAvailable(DigestSource other) =>
            Availability.GetUnavailableReason(() => create(other).Dispose()) is null;
    }

    private DeferredList<Implementation> Hashing(int? links) =>
        new(() => [.. Sources.Select(source => new HashImplementation(this, source, links))]);
}
