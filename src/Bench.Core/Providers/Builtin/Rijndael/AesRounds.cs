using System.Runtime.CompilerServices;
using static System.Numerics.BitOperations;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>
/// One round on four columns. With columns 1 and 3 exchanged, InvShiftRows is ShiftRows, so decryption runs the same
/// code on other tables.
/// The columns are written out because the JIT stops inlining deeper calls part-way through fourteen rounds.
/// </summary>
internal unsafe interface IAesRound
{
    static abstract void Apply(ref uint s0, ref uint s1, ref uint s2, ref uint s3, uint* key, AesTables* tables);
}

/// <summary>The S-box, then MixColumns by arithmetic.</summary>
internal unsafe struct ComputedRound : IAesRound
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Apply(ref uint s0, ref uint s1, ref uint s2, ref uint s3, uint* key, AesTables* tables)
    {
        var box = tables->Box;
        var n0 =
            box[(byte)s0]
            ^ ((uint)box[(byte)(s1 >> 8)] << 8)
            ^ ((uint)box[(byte)(s2 >> 16)] << 16)
            ^ ((uint)box[s3 >> 24] << 24);
        var n1 =
            box[(byte)s1]
            ^ ((uint)box[(byte)(s2 >> 8)] << 8)
            ^ ((uint)box[(byte)(s3 >> 16)] << 16)
            ^ ((uint)box[s0 >> 24] << 24);
        var n2 =
            box[(byte)s2]
            ^ ((uint)box[(byte)(s3 >> 8)] << 8)
            ^ ((uint)box[(byte)(s0 >> 16)] << 16)
            ^ ((uint)box[s1 >> 24] << 24);
        var n3 =
            box[(byte)s3]
            ^ ((uint)box[(byte)(s0 >> 8)] << 8)
            ^ ((uint)box[(byte)(s1 >> 16)] << 16)
            ^ ((uint)box[s2 >> 24] << 24);
        s0 = AesField.Mix(n0) ^ key[0];
        s1 = AesField.Mix(n1) ^ key[1];
        s2 = AesField.Mix(n2) ^ key[2];
        s3 = AesField.Mix(n3) ^ key[3];
    }
}

/// <summary>The inverse S-box, then InvMixColumns by arithmetic.</summary>
internal unsafe struct ComputedInverseRound : IAesRound
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Apply(ref uint s0, ref uint s1, ref uint s2, ref uint s3, uint* key, AesTables* tables)
    {
        var box = tables->Box;
        var n0 =
            box[(byte)s0]
            ^ ((uint)box[(byte)(s1 >> 8)] << 8)
            ^ ((uint)box[(byte)(s2 >> 16)] << 16)
            ^ ((uint)box[s3 >> 24] << 24);
        var n1 =
            box[(byte)s1]
            ^ ((uint)box[(byte)(s2 >> 8)] << 8)
            ^ ((uint)box[(byte)(s3 >> 16)] << 16)
            ^ ((uint)box[s0 >> 24] << 24);
        var n2 =
            box[(byte)s2]
            ^ ((uint)box[(byte)(s3 >> 8)] << 8)
            ^ ((uint)box[(byte)(s0 >> 16)] << 16)
            ^ ((uint)box[s1 >> 24] << 24);
        var n3 =
            box[(byte)s3]
            ^ ((uint)box[(byte)(s0 >> 8)] << 8)
            ^ ((uint)box[(byte)(s1 >> 16)] << 16)
            ^ ((uint)box[s2 >> 24] << 24);
        s0 = AesField.Mix(AesField.BeforeInverseMix(n0)) ^ key[0];
        s1 = AesField.Mix(AesField.BeforeInverseMix(n1)) ^ key[1];
        s2 = AesField.Mix(AesField.BeforeInverseMix(n2)) ^ key[2];
        s3 = AesField.Mix(AesField.BeforeInverseMix(n3)) ^ key[3];
    }
}

/// <summary>The first row's table, rotated for the other rows.</summary>
internal unsafe struct OneTableRound : IAesRound
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Apply(ref uint s0, ref uint s1, ref uint s2, ref uint s3, uint* key, AesTables* tables)
    {
        var t = tables->Round;
        var n0 =
            t[(byte)s0]
            ^ RotateLeft(t[(byte)(s1 >> 8)], 8)
            ^ RotateLeft(t[(byte)(s2 >> 16)], 16)
            ^ RotateLeft(t[s3 >> 24], 24);
        var n1 =
            t[(byte)s1]
            ^ RotateLeft(t[(byte)(s2 >> 8)], 8)
            ^ RotateLeft(t[(byte)(s3 >> 16)], 16)
            ^ RotateLeft(t[s0 >> 24], 24);
        var n2 =
            t[(byte)s2]
            ^ RotateLeft(t[(byte)(s3 >> 8)], 8)
            ^ RotateLeft(t[(byte)(s0 >> 16)], 16)
            ^ RotateLeft(t[s1 >> 24], 24);
        var n3 =
            t[(byte)s3]
            ^ RotateLeft(t[(byte)(s0 >> 8)], 8)
            ^ RotateLeft(t[(byte)(s1 >> 16)], 16)
            ^ RotateLeft(t[s2 >> 24], 24);
        s0 = n0 ^ key[0];
        s1 = n1 ^ key[1];
        s2 = n2 ^ key[2];
        s3 = n3 ^ key[3];
    }
}

/// <summary>A table for each row.</summary>
internal unsafe struct FourTableRound : IAesRound
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Apply(ref uint s0, ref uint s1, ref uint s2, ref uint s3, uint* key, AesTables* tables)
    {
        var t = tables->Round;
        var n0 = t[(byte)s0] ^ (t + 256)[(byte)(s1 >> 8)] ^ (t + 512)[(byte)(s2 >> 16)] ^ (t + 768)[s3 >> 24];
        var n1 = t[(byte)s1] ^ (t + 256)[(byte)(s2 >> 8)] ^ (t + 512)[(byte)(s3 >> 16)] ^ (t + 768)[s0 >> 24];
        var n2 = t[(byte)s2] ^ (t + 256)[(byte)(s3 >> 8)] ^ (t + 512)[(byte)(s0 >> 16)] ^ (t + 768)[s1 >> 24];
        var n3 = t[(byte)s3] ^ (t + 256)[(byte)(s0 >> 8)] ^ (t + 512)[(byte)(s1 >> 16)] ^ (t + 768)[s2 >> 24];
        s0 = n0 ^ key[0];
        s1 = n1 ^ key[1];
        s2 = n2 ^ key[2];
        s3 = n3 ^ key[3];
    }
}

/// <summary>The last round, from the S-box.</summary>
internal unsafe struct BoxLastRound : IAesRound
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Apply(ref uint s0, ref uint s1, ref uint s2, ref uint s3, uint* key, AesTables* tables)
    {
        var box = tables->Box;
        var n0 =
            box[(byte)s0]
            ^ ((uint)box[(byte)(s1 >> 8)] << 8)
            ^ ((uint)box[(byte)(s2 >> 16)] << 16)
            ^ ((uint)box[s3 >> 24] << 24);
        var n1 =
            box[(byte)s1]
            ^ ((uint)box[(byte)(s2 >> 8)] << 8)
            ^ ((uint)box[(byte)(s3 >> 16)] << 16)
            ^ ((uint)box[s0 >> 24] << 24);
        var n2 =
            box[(byte)s2]
            ^ ((uint)box[(byte)(s3 >> 8)] << 8)
            ^ ((uint)box[(byte)(s0 >> 16)] << 16)
            ^ ((uint)box[s1 >> 24] << 24);
        var n3 =
            box[(byte)s3]
            ^ ((uint)box[(byte)(s0 >> 8)] << 8)
            ^ ((uint)box[(byte)(s1 >> 16)] << 16)
            ^ ((uint)box[s2 >> 24] << 24);
        s0 = n0 ^ key[0];
        s1 = n1 ^ key[1];
        s2 = n2 ^ key[2];
        s3 = n3 ^ key[3];
    }
}

/// <summary>The last round, from a table for each row.</summary>
internal unsafe struct FourTableLastRound : IAesRound
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Apply(ref uint s0, ref uint s1, ref uint s2, ref uint s3, uint* key, AesTables* tables)
    {
        var t = tables->LastRound;
        var n0 = t[(byte)s0] ^ (t + 256)[(byte)(s1 >> 8)] ^ (t + 512)[(byte)(s2 >> 16)] ^ (t + 768)[s3 >> 24];
        var n1 = t[(byte)s1] ^ (t + 256)[(byte)(s2 >> 8)] ^ (t + 512)[(byte)(s3 >> 16)] ^ (t + 768)[s0 >> 24];
        var n2 = t[(byte)s2] ^ (t + 256)[(byte)(s3 >> 8)] ^ (t + 512)[(byte)(s0 >> 16)] ^ (t + 768)[s1 >> 24];
        var n3 = t[(byte)s3] ^ (t + 256)[(byte)(s0 >> 8)] ^ (t + 512)[(byte)(s1 >> 16)] ^ (t + 768)[s2 >> 24];
        s0 = n0 ^ key[0];
        s1 = n1 ^ key[1];
        s2 = n2 ^ key[2];
        s3 = n3 ^ key[3];
    }
}
