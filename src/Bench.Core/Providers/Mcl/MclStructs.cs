using System.Runtime.CompilerServices;

namespace Bench.Core.Providers.Mcl;

/// <summary>
/// An opaque <c>mclBnG2</c>, or an <c>mclBnG1</c> in its first half. It means something only in the mode that made it.
/// </summary>
[InlineArray(G2Bytes)]
internal struct MclPoint
{
    public const int G1Bytes = 144,
        G2Bytes = 288;

    private byte first;
}

/// <summary>An opaque <c>mclBnGT</c>.</summary>
[InlineArray(Bytes)]
internal struct MclGtElement
{
    public const int Bytes = 576;

    private byte first;
}
