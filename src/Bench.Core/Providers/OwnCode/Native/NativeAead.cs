using System.Runtime.InteropServices;
using Bench.Core.Abstractions;
using Bench.Plugins;
using unsafe DecryptFunction = delegate* unmanaged[Cdecl]<
    byte*,
    ulong*,
    byte*,
    byte*,
    ulong,
    byte*,
    ulong,
    byte*,
    byte*,
    int>;
using unsafe EncryptFunction = delegate* unmanaged[Cdecl]<
    byte*,
    ulong*,
    byte*,
    ulong,
    byte*,
    ulong,
    byte*,
    byte*,
    byte*,
    int>;

namespace Bench.Core.Providers.OwnCode.Native;

/// <summary>
/// <c>crypto_aead_encrypt(c, clen, m, mlen, ad, adlen, nsec, npub, k)</c> and
/// <c>crypto_aead_decrypt(m, mlen, nsec, c, clen, ad, adlen, npub, k)</c>.
/// </summary>
internal sealed unsafe class NativeAead(SupercopLibrary library) : AeadPlugin
{
    private readonly EncryptFunction encrypt = (EncryptFunction)library.Function("_encrypt");
    private readonly DecryptFunction decrypt = (DecryptFunction)library.Function("_decrypt");
    private byte[] currentKey = [];

    public override void SetKey(ReadOnlySpan<byte> key)
    {
        Array.Resize(ref currentKey, key.Length);
        key.CopyTo(currentKey);
    }

    public override void Encrypt(
        ReadOnlySpan<byte> nonce,
        ReadOnlySpan<byte> associatedData,
        ReadOnlySpan<byte> plaintext,
        Span<byte> ciphertext
    )
    {
        ulong written = 0;
        fixed (
            byte* c = ciphertext,
                npub = nonce,
                k = currentKey
        )
        fixed (
            byte* m = &MemoryMarshal.GetReference(plaintext),
                ad = &MemoryMarshal.GetReference(associatedData)
        )
        {
            var status = encrypt(
                c,
                &written,
                m,
                (ulong)plaintext.Length,
                ad,
                (ulong)associatedData.Length,
                null,
                npub,
                k
            );
            library.ThrowIfFailed(status, "_encrypt");
        }

        WrongAnswerException.ThrowUnless(written == (ulong)ciphertext.Length, "the ciphertext has the wrong length");
    }

    public override bool Decrypt(
        ReadOnlySpan<byte> nonce,
        ReadOnlySpan<byte> associatedData,
        ReadOnlySpan<byte> ciphertext,
        Span<byte> plaintext
    )
    {
        ulong written = 0;
        int status;
        fixed (
            byte* c = ciphertext,
                npub = nonce,
                k = currentKey
        )
        fixed (
            byte* m = &MemoryMarshal.GetReference(plaintext),
                ad = &MemoryMarshal.GetReference(associatedData)
        )
        {
            status = decrypt(m, &written, null, c, (ulong)ciphertext.Length, ad, (ulong)associatedData.Length, npub, k);
        }

        var hasRightLength = written == (ulong)plaintext.Length;
        WrongAnswerException.ThrowUnless(status != 0 || hasRightLength, "the decrypted text has the wrong length");
        return status == 0;
    }
}
