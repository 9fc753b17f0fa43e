using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics;
using Arm = System.Runtime.Intrinsics.Arm.Aes;
using Block = System.Runtime.Intrinsics.Vector128<byte>;
using X86 = System.Runtime.Intrinsics.X86.Aes;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>
/// The rounds of one direction. x86 adds a key at the end of its instruction and ARM at the start,
/// so the cipher is cut where both have used the same keys: the first, each middle one, and the last two.
/// </summary>
internal interface IAesInstructions
{
    static abstract Block First(Block block, Block key);

    static abstract Block Middle(Block block, Block key);

    static abstract Block Last(Block block, Block key, Block lastKey);
}

internal struct ForwardInstructions : IAesInstructions, IAesSubstitution
{
    public static bool IsSupported => X86.IsSupported || Arm.IsSupported;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Block First(Block block, Block key) =>
        X86.IsSupported ? block ^ key : Arm.MixColumns(Arm.Encrypt(block, key));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Block Middle(Block block, Block key) =>
        X86.IsSupported ? X86.Encrypt(block, key) : Arm.MixColumns(Arm.Encrypt(block, key));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Block Last(Block block, Block key, Block lastKey) =>
        X86.IsSupported ? X86.EncryptLast(X86.Encrypt(block, key), lastKey) : Arm.Encrypt(block, key) ^ lastKey;

    /// <summary>With four equal columns ShiftRows changes nothing, which leaves the S-box.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static uint SubWord(uint word)
    {
        var columns = Vector128.Create(word).AsByte();
        return (X86.IsSupported ? X86.EncryptLast(columns, Block.Zero) : Arm.Encrypt(columns, Block.Zero))
            .AsUInt32()
            .ToScalar();
    }
}

internal struct InverseInstructions : IAesInstructions
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Block First(Block block, Block key) =>
        X86.IsSupported ? block ^ key : Arm.InverseMixColumns(Arm.Decrypt(block, key));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Block Middle(Block block, Block key) =>
        X86.IsSupported ? X86.Decrypt(block, key) : Arm.InverseMixColumns(Arm.Decrypt(block, key));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static Block Last(Block block, Block key, Block lastKey) =>
        X86.IsSupported ? X86.DecryptLast(X86.Decrypt(block, key), lastKey) : Arm.Decrypt(block, key) ^ lastKey;

    public static Block Unmix(Block key) => X86.IsSupported ? X86.InverseMixColumns(key) : Arm.InverseMixColumns(key);
}
