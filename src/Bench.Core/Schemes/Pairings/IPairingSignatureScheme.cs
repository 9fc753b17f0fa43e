namespace Bench.Core.Schemes.Pairings;

/// <param name="Secret">Its scalars, one after the other.</param>
/// <param name="Public">Its compressed points, one after the other.</param>
internal sealed record PairingKeyPair(byte[] Secret, byte[] Public);

/// <summary>A signature scheme on an open pairing.</summary>
internal interface IPairingSignatureScheme<TPoint>
{
    PairingKeyPair GenerateKey();

    byte[] Sign(byte[] secret, ReadOnlySpan<byte> message);

    /// <summary>The key's points; null unless each has the group's order.</summary>
    TPoint[]? ReadKey(ReadOnlySpan<byte> publicKey);

    /// <summary>Includes reading the signature, with its subgroup check.</summary>
    bool Verify(TPoint[] key, byte[] message, ReadOnlySpan<byte> signature);
}
