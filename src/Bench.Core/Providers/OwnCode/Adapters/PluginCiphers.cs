using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode.Adapters;

/// <summary>A user's cipher or AEAD as a <see cref="Cipher"/>.</summary>
internal static class PluginCiphers
{
    public static CipherFactory Factory(OwnClass code) =>
        new(code.Provider, (direction, parameters) =>
            code.Is<AeadPlugin>()
                ? new Aead(code.New<AeadPlugin>(), direction == CipherDirection.Encrypt, parameters)
                : new Unauthenticated(code.New<CipherPlugin>(), direction == CipherDirection.Encrypt, parameters.Iv)
        );

    /// <summary>Stands in for the reference implementation of a new algorithm, which has none.</summary>
    public static CipherFactory SelfCheck(CipherFactory own) =>
        new("", (direction, parameters) => new WholeMessageCheck(own.Create(direction, parameters)));

    private sealed class Unauthenticated(CipherPlugin plugin, bool encrypts, byte[] iv) : Cipher
    {
        public override void SetKey(byte[] key) => plugin.SetKey(key, encrypts);

        public override void Process(byte[] input, byte[] output)
        {
            if (encrypts)
            {
                plugin.Encrypt(iv, input, output);
            }
            else
            {
                plugin.Decrypt(iv, input, output);
            }
        }
    }

    private sealed class Aead(AeadPlugin plugin, bool encrypts, CipherParameters parameters) : Cipher
    {
        public override void SetKey(byte[] key) => plugin.SetKey(key);

        public override void Process(byte[] input, byte[] output)
        {
            if (encrypts)
            {
                plugin.Encrypt(parameters.Iv, parameters.Aad, input, output);
            }
            else if (!plugin.Decrypt(parameters.Iv, parameters.Aad, input, output))
            {
                throw new AuthenticationTagMismatchException();
            }
        }
    }

    // Code that only copies part of a message would survive a round trip.
    private sealed class WholeMessageCheck(Cipher cipher) : Cipher
    {
        private const int PieceBytes = 16;

        public override void SetKey(byte[] key) => cipher.SetKey(key);

        public override void Process(byte[] input, byte[] output)
        {
            cipher.Process(input, output);
            for (var at = 0; at + PieceBytes <= Math.Min(input.Length, output.Length); at += PieceBytes)
            {
                if (input.AsSpan(at, PieceBytes).SequenceEqual(output.AsSpan(at, PieceBytes)))
                {
                    throw new WrongAnswerException($"the ciphertext equals the plaintext from byte {at}");
                }
            }
        }
    }
}
