using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>A hash function, which makes a catalogue entry alone, in a chain and under HMAC.</summary>
/// <param name="StateBytes">The chaining value and the buffer for a block.</param>
/// <param name="Security">Against collisions.</param>
internal sealed record HashAlgorithmDefinition(
    string Id,
    int DigestBytes,
    int StateBytes,
    Security Security,
    params DigestFactory[] Factories
)
{
    private const int DefaultChainLength = 1000;

    // From none to the 128 bits of the published study, then one block of most hashes, then a key that each must hash
    // first.
    private static readonly int[] HmacKeyBits = [0, 32, 64, 96, 128, 512, 2048];

    public int? TableBytes { get; init; }

    /// <summary>The key length of its MAC's default variant.</summary>
    public int MacKeyBytes { get; init; } = DigestBytes;

    /// <summary>Its output has any length. <see cref="DigestBytes"/> is the one that is timed.</summary>
    public bool IsExtendable { get; init; }

    public IReadOnlyList<string> Aliases { get; init; } = [];

    public Algorithm AsHash() => new(Id, Family.Hash, Security, HashImplementations(links: null)) { Aliases = Aliases };

    public Algorithm AsHashChain() =>
        new($"{Id}-chain", Family.Hash, Security, HashImplementations(DefaultChainLength));

    /// <param name="security">HMAC does not rest on collision resistance, so it has its own.</param>
    public Algorithm AsHmac(Security security) =>
        new(
            $"hmac-{Id}",
            Family.Mac,
            security,
            new LazyList<Implementation>(() =>
                [
                    .. from keyVariant in KeyVariant.Choices([.. HmacKeyBits.Where(bits => bits != DigestBytes * 8)])
                    from source in Factories
                    select new HmacImplementation(this, source, keyVariant, security),
                ]
            )
        );

    /// <summary>Another provider that this device has; failing that, the same one.</summary>
    public Digest CreateReferenceImplementation(DigestFactory source, Func<DigestFactory, Digest> create)
    {
        var reference = Factories.FirstOrDefault(other => other != source && IsAvailable(other));
        return create(reference ?? source);

        bool IsAvailable(DigestFactory other) =>
            Availability.GetUnavailableReason(() => create(other).Dispose()) is null;
    }

    private LazyList<Implementation> HashImplementations(int? links) =>
        new(() => [.. Factories.Select(source => new HashImplementation(this, source, links))]);
}
