using System.Buffers.Binary;
using System.Runtime.CompilerServices;
using Bench.Core.Schemes.Symmetric;

namespace Bench.Core.Providers.Builtin.Rijndael;

/// <summary>
/// AES by table look-up, one block at a time, as the studies built it. It uses no vector instructions.
/// </summary>
internal sealed unsafe class TableAes(TableAesBlock block, BlockCipherModeKind mode, bool encrypts, byte[] iv)
    : AesCipher(mode, encrypts, iv)
{
    protected override int Expand(byte[] key, uint* keys) => AesKeySchedule.Expand<Box>(key, keys);

    protected override void InvertRoundKey(uint* key, bool isOuter)
    {
        (key[1], key[3]) = (key[3], key[1]);
        for (var i = 0; i < 4 && !isOuter; i++)
        {
            key[i] = AesField.InverseMix(key[i]);
        }
    }

    protected override void ProcessBlocks(byte* input, byte* output, nint blocks, byte* chain, uint* keys)
    {
        var tables = IsInverse ? AesTables.Inverse : AesTables.Forward;
        nint second = IsInverse ? 3 : 1;
        var (from, to, register) = ((nint)input, (nint)output, (nint)chain);
        for (var end = from + (blocks * BlockBytes); from < end; from += BlockBytes, to += BlockBytes)
        {
            if (Mode == BlockCipherModeKind.Cbc && Encrypts)
            {
                Xor(to, from, register);
            }

            var source = Mode switch
            {
                BlockCipherModeKind.Ecb => from,
                BlockCipherModeKind.Cbc => Encrypts ? to : from,
                _ => register,
            };
            var target = Mode == BlockCipherModeKind.Ofb ? register : to;
            block.Transform((uint*)source, (uint*)target, keys, Rounds, tables, second);
            switch (Mode)
            {
                case BlockCipherModeKind.Cbc when Encrypts:
                    register = to;
                    break;
                case BlockCipherModeKind.Cbc:
                    Xor(to, to, register);
                    register = from;
                    break;
                case BlockCipherModeKind.Cfb:
                    Xor(to, to, from);
                    register = Encrypts ? to : from;
                    break;
                case BlockCipherModeKind.Ofb:
                    Xor(to, from, register);
                    break;
                case BlockCipherModeKind.Ctr:
                    Xor(to, to, from);
                    Increment((uint*)register);
                    break;
            }
        }

        Unsafe.WriteUnaligned(chain, Unsafe.ReadUnaligned<UInt128>((void*)register));
    }

    // Word by word, as the rounds store them: a wider load would wait for the stores to retire.
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static void Xor(nint target, nint left, nint right)
    {
        ((uint*)target)[0] = ((uint*)left)[0] ^ ((uint*)right)[0];
        ((uint*)target)[1] = ((uint*)left)[1] ^ ((uint*)right)[1];
        ((uint*)target)[2] = ((uint*)left)[2] ^ ((uint*)right)[2];
        ((uint*)target)[3] = ((uint*)left)[3] ^ ((uint*)right)[3];
    }

    private static void Increment(uint* counter)
    {
        for (var i = 3; i >= 0; i--)
        {
            counter[i] = BinaryPrimitives.ReverseEndianness(BinaryPrimitives.ReverseEndianness(counter[i]) + 1);
            if (counter[i] != 0)
            {
                return;
            }
        }
    }

    private struct Box : IAesSubstitution
    {
        public static uint SubWord(uint word)
        {
            var box = AesTables.Forward->Box;
            return box[(byte)word]
                | ((uint)box[(byte)(word >> 8)] << 8)
                | ((uint)box[(byte)(word >> 16)] << 16)
                | ((uint)box[word >> 24] << 24);
        }
    }
}
