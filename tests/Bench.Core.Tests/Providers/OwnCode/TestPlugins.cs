using System.Security.Cryptography;
using Bench.Plugins;
using Org.BouncyCastle.Crypto.Kems;
using Org.BouncyCastle.Crypto.Parameters;
using Org.BouncyCastle.Math.EC.Rfc7748;
using Org.BouncyCastle.Math.EC.Rfc8032;

namespace Bench.Core.Tests.Providers.OwnCode;

/// <summary>A right class of each base type, and some that are right only for short messages.</summary>
internal static class TestPlugins
{
    private const int ShortBytes = 2000;

    private static ReadOnlySpan<byte> Start(ReadOnlySpan<byte> message) =>
        message[..Math.Min(message.Length, ShortBytes)];

    public sealed class Sha256 : HashPlugin
    {
        public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest) => SHA256.HashData(message, digest);
    }

    public sealed class ShortSha256 : HashPlugin
    {
        public override void Hash(ReadOnlySpan<byte> message, Span<byte> digest) =>
            SHA256.HashData(Start(message), digest);
    }

    public class Hmac : MacPlugin
    {
        private byte[] secret = [];

        public override void SetKey(ReadOnlySpan<byte> key) => secret = key.ToArray();

        public override void Mac(ReadOnlySpan<byte> message, Span<byte> tag) =>
            HMACSHA256.HashData(secret, message, tag);
    }

    public sealed class ShortHmac : Hmac
    {
        public override void Mac(ReadOnlySpan<byte> message, Span<byte> tag) => base.Mac(Start(message), tag);
    }

    public class AesCbc : CipherPlugin
    {
        private byte[] secret = [];

        public override void SetKey(ReadOnlySpan<byte> key, bool forEncryption) => secret = key.ToArray();

        public override void Encrypt(ReadOnlySpan<byte> iv, ReadOnlySpan<byte> plaintext, Span<byte> ciphertext)
        {
            using var aes = Aes.Create();
            aes.Key = secret;
            aes.EncryptCbc(plaintext, iv, ciphertext, PaddingMode.None);
        }

        public override void Decrypt(ReadOnlySpan<byte> iv, ReadOnlySpan<byte> ciphertext, Span<byte> plaintext)
        {
            using var aes = Aes.Create();
            aes.Key = secret;
            aes.DecryptCbc(ciphertext, iv, plaintext, PaddingMode.None);
        }
    }

    public sealed class ShortAesCbc : AesCbc
    {
        public override void Encrypt(ReadOnlySpan<byte> iv, ReadOnlySpan<byte> plaintext, Span<byte> ciphertext)
        {
            plaintext.CopyTo(ciphertext);
            base.Encrypt(iv, Start(plaintext), ciphertext);
        }

        public override void Decrypt(ReadOnlySpan<byte> iv, ReadOnlySpan<byte> ciphertext, Span<byte> plaintext)
        {
            ciphertext.CopyTo(plaintext);
            base.Decrypt(iv, Start(ciphertext), plaintext);
        }
    }

    public class Gcm : AeadPlugin
    {
        private byte[] secret = [];

        public override void SetKey(ReadOnlySpan<byte> key) => secret = key.ToArray();

        public override void Encrypt(
            ReadOnlySpan<byte> nonce,
            ReadOnlySpan<byte> associatedData,
            ReadOnlySpan<byte> plaintext,
            Span<byte> ciphertext
        )
        {
            using var gcm = new AesGcm(secret, 16);
            gcm.Encrypt(nonce, plaintext, ciphertext[..^16], ciphertext[^16..], associatedData);
        }

        public override bool Decrypt(
            ReadOnlySpan<byte> nonce,
            ReadOnlySpan<byte> associatedData,
            ReadOnlySpan<byte> ciphertext,
            Span<byte> plaintext
        )
        {
            using var gcm = new AesGcm(secret, 16);
            try
            {
                gcm.Decrypt(nonce, ciphertext[..^16], ciphertext[^16..], plaintext, associatedData);
                return true;
            }
            catch (AuthenticationTagMismatchException)
            {
                return false;
            }
        }
    }

    public sealed class TrustingGcm : Gcm
    {
        public override bool Decrypt(
            ReadOnlySpan<byte> nonce,
            ReadOnlySpan<byte> associatedData,
            ReadOnlySpan<byte> ciphertext,
            Span<byte> plaintext
        )
        {
            base.Decrypt(nonce, associatedData, ciphertext, plaintext);
            return true;
        }
    }

    public class EdDsa : SignaturePlugin
    {
        private (byte[] Public, byte[] Private) keys = ([], []);

        public override void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey)
        {
            RandomNumberGenerator.Fill(privateKey);
            Ed25519.GeneratePublicKey(privateKey, publicKey);
        }

        public override void SetKeyPair(ReadOnlySpan<byte> publicKey, ReadOnlySpan<byte> privateKey) =>
            keys = (publicKey.ToArray(), privateKey.ToArray());

        public override int Sign(ReadOnlySpan<byte> message, Span<byte> signature)
        {
            var made = new byte[Ed25519.SignatureSize];
            Ed25519.Sign(keys.Private, 0, message.ToArray(), 0, message.Length, made, 0);
            made.CopyTo(signature);
            return made.Length;
        }

        public override bool Verify(ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature) =>
            Ed25519.Verify(signature.ToArray(), 0, keys.Public, 0, message.ToArray(), 0, message.Length);
    }

    public sealed class ShortEdDsa : EdDsa
    {
        public override int Sign(ReadOnlySpan<byte> message, Span<byte> signature) =>
            base.Sign(Start(message), signature);

        public override bool Verify(ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature) =>
            base.Verify(Start(message), signature);
    }

    public sealed class EcdsaP256 : SignaturePlugin
    {
        private ECParameters keys;

        public override void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey)
        {
            using var ecdsa = ECDsa.Create(ECCurve.NamedCurves.nistP256);
            var made = ecdsa.ExportParameters(includePrivateParameters: true);
            made.D.CopyTo(privateKey);
            byte[] point = [4, .. made.Q.X!, .. made.Q.Y!];
            point.CopyTo(publicKey);
        }

        public override void SetKeyPair(ReadOnlySpan<byte> publicKey, ReadOnlySpan<byte> privateKey) =>
            keys = new()
            {
                Curve = ECCurve.NamedCurves.nistP256,
                D = privateKey.ToArray(),
                Q = new() { X = publicKey[1..33].ToArray(), Y = publicKey[33..].ToArray() },
            };

        public override int Sign(ReadOnlySpan<byte> message, Span<byte> signature)
        {
            using var ecdsa = ECDsa.Create(keys);
            return ecdsa.SignHash(message, signature);
        }

        public override bool Verify(ReadOnlySpan<byte> message, ReadOnlySpan<byte> signature)
        {
            using var ecdsa = ECDsa.Create(keys);
            return ecdsa.VerifyHash(message, signature);
        }
    }

    public class Xdh : KeyExchangePlugin
    {
        private byte[] scalar = [];

        public override void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey)
        {
            RandomNumberGenerator.Fill(privateKey);
            X25519.GeneratePublicKey(privateKey, publicKey);
        }

        public override void SetPrivateKey(ReadOnlySpan<byte> privateKey) => scalar = privateKey.ToArray();

        public override bool DeriveSharedSecret(ReadOnlySpan<byte> peerPublicKey, Span<byte> secret) =>
            X25519.CalculateAgreement(scalar, peerPublicKey, secret);
    }

    public sealed class UnpairedXdh : Xdh
    {
        public override void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey)
        {
            RandomNumberGenerator.Fill(privateKey);
            RandomNumberGenerator.Fill(publicKey);
        }
    }

    public class MLKem768 : KemPlugin
    {
        private static readonly MLKemParameters Set = MLKemParameters.ml_kem_768;

        private readonly MLKemEncapsulator encapsulator = new(Set);
        private readonly MLKemDecapsulator decapsulator = new(Set);

        public override void GenerateKeyPair(Span<byte> publicKey, Span<byte> privateKey)
        {
            var key = MLKemPrivateKeyParameters.FromSeed(Set, RandomNumberGenerator.GetBytes(64));
            key.GetEncoded().CopyTo(privateKey);
            key.GetPublicKeyEncoded().CopyTo(publicKey);
        }

        public override void SetKeyPair(ReadOnlySpan<byte> publicKey, ReadOnlySpan<byte> privateKey)
        {
            encapsulator.Init(MLKemPublicKeyParameters.FromEncoding(Set, publicKey.ToArray()));
            decapsulator.Init(MLKemPrivateKeyParameters.FromEncoding(Set, privateKey.ToArray()));
        }

        public override void Encapsulate(Span<byte> ciphertext, Span<byte> secret) =>
            encapsulator.Encapsulate(ciphertext, secret);

        public override void Decapsulate(ReadOnlySpan<byte> ciphertext, Span<byte> secret) =>
            decapsulator.Decapsulate(ciphertext, secret);
    }

    public sealed class CheapMLKem768 : MLKem768
    {
        public override void Encapsulate(Span<byte> ciphertext, Span<byte> secret) =>
            RandomNumberGenerator.Fill(secret);
    }
}
