using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>One provider's ways to run a block cipher in a mode: none if it lacks the mode.</summary>
internal delegate IEnumerable<CipherFactory> BlockCipherFactories(BlockCipherAlgorithm cipher, BlockCipherMode mode);

/// <summary>A block cipher, which makes one catalogue entry with each mode.</summary>
/// <param name="Name">The start of an id.</param>
/// <param name="StateBytes">The round keys, and any tables that depend on the key.</param>
/// <param name="Providers">The first must offer every mode on every device.</param>
internal sealed record BlockCipherAlgorithm(
    string Name,
    int BlockBytes,
    int KeyBytes,
    int StateBytes,
    Security Security,
    params BlockCipherFactories[] Providers
)
{
    private const string EcbLeak = "the ECB mode, whatever the cipher, shows which blocks of a message are equal";

    public IReadOnlyList<BlockCipherMode> Modes { get; init; } = BlockCipherMode.All;

    public IReadOnlyList<string> OtherNames { get; init; } = [];

    /// <inheritdoc cref="CipherSpecification.KeyRange"/>
    public (int Min, int Max) KeyRange { get; init; } = (KeyBytes, KeyBytes);

    /// <inheritdoc cref="CipherSpecification.OtherKeyBits"/>
    public IReadOnlyList<int> OtherKeyBits { get; init; } = [];

    public Algorithm InMode(BlockCipherMode mode)
    {
        var isBrokenOnlyByEcb = mode.Kind == BlockCipherModeKind.Ecb && Security.BrokenBecause is null;
        var security = isBrokenOnlyByEcb ? new Security(Security.Bits, EcbLeak) : Security;
        return new(
            $"{Name}-{mode.Name}",
            Family.BlockCipher,
            security,
            new LazyList<Implementation>(() => Implementations(mode, security))
        )
        {
            Aliases = Aliases(mode),
            BlockCipher = (Name, mode.Name),
        };
    }

    private IReadOnlyList<Implementation> Implementations(BlockCipherMode mode, Security security)
    {
        var isEcb = mode.Kind == BlockCipherModeKind.Ecb;
        var shape = new CipherSpecification(KeyBytes, isEcb ? 0 : BlockBytes, StateBytes, security)
        {
            KeyRange = KeyRange,
            OtherKeyBits = OtherKeyBits,
            SizeStep = mode.NeedsWholeBlocks ? BlockBytes : 1,
            Remark =
                isEcb && security.BrokenBecause != EcbLeak ? "ECB shows which blocks of a message are equal." : null,
        };
        return CipherImplementation.All(shape, [.. Providers.SelectMany(provider => provider(this, mode))]);
    }

    private List<string> Aliases(BlockCipherMode mode)
    {
        List<string> aliases = [];
        foreach (var name in OtherNames)
        {
            aliases.Add($"{name}-{mode.Name}");
        }

        if (mode is { Kind: BlockCipherModeKind.Cfb or BlockCipherModeKind.Ofb, SegmentBytes: null })
        {
            aliases.Add($"{Name}-{mode.Name}{BlockBytes * 8}");
        }

        if (mode is { Kind: BlockCipherModeKind.Ofb, SegmentBytes: null })
        {
            // With a whole block fed back, the two forms of OFB are one.
            aliases.Add($"{Name}-ofb-iso");
            aliases.Add($"{Name}-ofb{BlockBytes * 8}-iso");
        }

        return aliases;
    }
}
