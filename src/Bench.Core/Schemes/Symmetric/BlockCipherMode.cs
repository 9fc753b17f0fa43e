namespace Bench.Core.Schemes.Symmetric;

internal enum BlockCipherModeKind
{
    Ecb,
    Cbc,
    Ctr,
    Cfb,

    /// <summary>FIPS 81: a short segment of the output is shifted into the register.</summary>
    Ofb,

    /// <summary>ISO/IEC 10116: the whole output block goes back, however little of it is used.</summary>
    IsoOfb,
}

/// <summary>A mode of operation, without padding.</summary>
/// <param name="Name">The end of an id.</param>
/// <param name="SegmentBytes">What one block operation covers in a feedback mode; null for a whole block.</param>
internal sealed record BlockCipherMode(string Name, BlockCipherModeKind Kind, int? SegmentBytes = null)
{
    public static BlockCipherMode Ecb { get; } = new("ecb", BlockCipherModeKind.Ecb);

    public static BlockCipherMode Cbc { get; } = new("cbc", BlockCipherModeKind.Cbc);

    public static BlockCipherMode Ctr { get; } = new("ctr", BlockCipherModeKind.Ctr);

    public static IReadOnlyList<BlockCipherMode> All { get; } =
    [
        Ecb,
        Cbc,
        Ctr,
        new("cfb", BlockCipherModeKind.Cfb),
        .. ShortSegmentModes("cfb", "", BlockCipherModeKind.Cfb),
        new("ofb", BlockCipherModeKind.Ofb),
        .. ShortSegmentModes("ofb", "", BlockCipherModeKind.Ofb),
        .. ShortSegmentModes("ofb", "-iso", BlockCipherModeKind.IsoOfb),
    ];

    /// <summary>
    /// These need whole blocks, and the cipher's inverse to decrypt. The other modes make a keystream.
    /// </summary>
    public bool NeedsWholeBlocks => Kind is BlockCipherModeKind.Ecb or BlockCipherModeKind.Cbc;

    private static BlockCipherMode[] ShortSegmentModes(string stem, string suffix, BlockCipherModeKind kind) =>
        [new($"{stem}8{suffix}", kind, 1), new($"{stem}16{suffix}", kind, 2), new($"{stem}32{suffix}", kind, 4)];
}
