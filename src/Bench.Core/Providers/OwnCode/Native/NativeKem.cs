using Bench.Plugins;
using unsafe KemFunction = delegate* unmanaged[Cdecl]<byte*, byte*, byte*, int>;
using unsafe KeyPairFunction = delegate* unmanaged[Cdecl]<byte*, byte*, int>;

namespace Bench.Core.Providers.OwnCode.Native;

/// <summary>
/// <c>crypto_kem_keypair(pk, sk)</c>, <c>crypto_kem_enc(ct, ss, pk)</c> and <c>crypto_kem_dec(ss, ct, sk)</c>.
/// </summary>
internal sealed unsafe class NativeKem(SupercopLibrary library) : KemPlugin
{
    private readonly KeyPairFunction keyPair = (KeyPairFunction)library.Function("_keypair");
    private readonly KemFunction encapsulate = (KemFunction)library.Function("_enc");
    private readonly KemFunction decapsulate = (KemFunction)library.Function("_dec");
    private (byte[] Public, byte[] Private) keys = ([], []);

    public override void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey)
    {
        fixed (
            byte* pk = publicKey,
                sk = privateKey
        )
        {
            library.ThrowIfFailed(keyPair(pk, sk), "_keypair");
        }
    }

    public override void SetKeyPair(ReadOnlySpan<byte> publicKey, ReadOnlySpan<byte> privateKey) =>
        keys = (publicKey.ToArray(), privateKey.ToArray());

    public override void Encapsulate(Span<byte> ciphertext, Span<byte> secret)
    {
        fixed (
            byte* ct = ciphertext,
                ss = secret,
                pk = keys.Public
        )
        {
            library.ThrowIfFailed(encapsulate(ct, ss, pk), "_enc");
        }
    }

    public override void Decapsulate(ReadOnlySpan<byte> ciphertext, Span<byte> secret)
    {
        fixed (
            byte* ss = secret,
                ct = ciphertext,
                sk = keys.Private
        )
        {
            // Some schemes report a wrong ciphertext, where others give an unrelated secret.
            if (decapsulate(ss, ct, sk) != 0)
            {
                secret.Clear();
            }
        }
    }
}
