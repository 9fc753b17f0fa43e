using Bench.Core.Abstractions;
using Bench.Plugins;
using unsafe KeyPairFunction = delegate* unmanaged[Cdecl]<byte*, byte*, int>;
using unsafe SignFunction = delegate* unmanaged[Cdecl]<byte*, ulong*, byte*, ulong, byte*, int>;
using unsafe VerifyFunction = delegate* unmanaged[Cdecl]<byte*, ulong, byte*, ulong, byte*, int>;

namespace Bench.Core.Providers.OwnCode.Native;

/// <summary>
/// <c>crypto_sign_keypair(pk, sk)</c>, with PQClean's <c>crypto_sign_signature(sig, siglen, m, mlen, sk)</c> and
/// <c>crypto_sign_verify(sig, siglen, m, mlen, pk)</c> where the library has them. Otherwise it uses SUPERCOP's
/// <c>crypto_sign(sm, smlen, m, mlen, sk)</c> and <c>crypto_sign_open(m, mlen, sm, smlen, pk)</c>, in which the message
/// follows its signature.
/// </summary>
internal sealed unsafe class NativeSignature : SignaturePlugin
{
    private readonly SupercopLibrary library;
    private readonly bool appendsPublicKey;
    private readonly KeyPairFunction keyPair;
    private readonly string signSuffix;
    private readonly SignFunction sign;
    private readonly SignFunction open;
    private readonly VerifyFunction verify;
    private (byte[] Public, byte[] Private) keys = ([], []);
    private byte[] signedMessage = [];
    private byte[] scratch = [];

    /// <param name="appendsPublicKey">The library's secret key is the private key followed by the public key.</param>
    public NativeSignature(SupercopLibrary library, bool appendsPublicKey)
    {
        this.library = library;
        this.appendsPublicKey = appendsPublicKey;
        keyPair = (KeyPairFunction)library.Function("_keypair");
        if (library.Has("_signature"))
        {
            signSuffix = "_signature";
            verify = (VerifyFunction)library.Function("_verify");
        }
        else
        {
            signSuffix = "";
            open = (SignFunction)library.Function("_open");
        }

        sign = (SignFunction)library.Function(signSuffix);
    }

    private bool IsDetached => verify is not null;

    public override void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey)
    {
        Reserve(ref scratch, privateKey.Length + publicKey.Length);
        fixed (
            byte* pk = publicKey,
                sk = scratch
        )
        {
            library.ThrowIfFailed(keyPair(pk, sk), "_keypair");
        }

        scratch.AsSpan(0, privateKey.Length).CopyTo(privateKey);
    }

    public override void SetKeyPair(ReadOnlySpan<byte> publicKey, ReadOnlySpan<byte> privateKey) =>
        keys = (publicKey.ToArray(), appendsPublicKey ? [.. privateKey, .. publicKey] : privateKey.ToArray());

    public override int Sign(ReadOnlySpan<byte> message, Span<byte> signature)
    {
        var attachedBytes = IsDetached ? 0 : message.Length;
        Reserve(ref signedMessage, signature.Length + attachedBytes);
        ulong written = 0;
        fixed (
            byte* sm = signedMessage,
                m = NonNull(message),
                sk = keys.Private
        )
        {
            library.ThrowIfFailed(sign(sm, &written, m, (ulong)message.Length, sk), signSuffix);
        }

        var length = (long)written - attachedBytes;
        WrongAnswerException.ThrowUnless(
            length > 0 && length <= signature.Length,
            "the signature has the wrong length"
        );
        signedMessage.AsSpan(0, (int)length).CopyTo(signature);
        return (int)length;
    }

    public override bool Verify(ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature)
    {
        if (!IsDetached)
        {
            return Open(message, signature);
        }

        fixed (
            byte* sig = NonNull(signature),
                m = NonNull(message),
                pk = keys.Public
        )
        {
            return verify(sig, (ulong)signature.Length, m, (ulong)message.Length, pk) == 0;
        }
    }

    // Pinning an empty span gives a null pointer, which C code need not expect.
    private static ReadOnlySpan<byte> NonNull(ReadOnlySpan<byte> bytes) => bytes.IsEmpty ? [0] : bytes;

    private static void Reserve(ref byte[] buffer, int length)
    {
        if (buffer.Length <= length)
        {
            buffer = new byte[length + 1];
        }
    }

    private bool Open(ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature)
    {
        var length = signature.Length + message.Length;
        Reserve(ref signedMessage, length);
        Reserve(ref scratch, length);
        signature.CopyTo(signedMessage);
        message.CopyTo(signedMessage.AsSpan(signature.Length));
        ulong opened = 0;
        fixed (
            byte* m = scratch,
                sm = signedMessage,
                pk = keys.Public
        )
        {
            return open(m, &opened, sm, (ulong)length, pk) == 0 && opened == (ulong)message.Length;
        }
    }
}
