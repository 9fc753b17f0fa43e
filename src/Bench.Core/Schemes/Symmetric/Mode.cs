namespace Bench.Core.Schemes.Symmetric;

internal enum ModeKind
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
internal sealed record Mode(string Name, ModeKind Kind, int? SegmentBytes = null)
{
    public static Mode Ecb { get; } = new("ecb", ModeKind.Ecb);

    public static Mode Cbc { get; } = new("cbc", ModeKind.Cbc);

    public static Mode Ctr { get; } = new("ctr", ModeKind.Ctr);

    public static IReadOnlyList<Mode> All { get; } =
    [
        Ecb,
        Cbc,
        Ctr,
        new("cfb", ModeKind.Cfb),
        .. Short("cfb", "", ModeKind.Cfb),
        new("ofb", ModeKind.Ofb),
        .. Short("ofb", "", ModeKind.Ofb),
        .. Short("ofb", "-iso", ModeKind.IsoOfb),
    ];

    /// <summary>
    /// These need whole blocks, and the cipher's inverse to decrypt. The other modes make a keystream.
    /// </summary>
    public bool EnciphersMessage => Kind is ModeKind.Ecb or ModeKind.Cbc;

    private static Mode[] Short(string stem, string suffix, ModeKind kind) =>
        [new($"{stem}8{suffix}", kind, 1), new($"{stem}16{suffix}", kind, 2), new($"{stem}32{suffix}", kind, 4)];
}
