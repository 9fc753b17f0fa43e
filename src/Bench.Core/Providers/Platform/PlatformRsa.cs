using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.Platform;

internal sealed class PlatformRsa(FieldSize size, int exponent, Hashing hashing)
    : RsaScheme(Primitives.Provider.System, size, exponent, hashing)
{
    public override string? Remark =>
        Exponent != UsualExponent && Operations.Contains(Encrypt)
            ? "No keygen: .NET cannot choose the exponent of a new key."
            : null;

    protected override IReadOnlyList<Operation> ShortOperations =>
        Exponent == UsualExponent ? base.ShortOperations : [Sign, Verify, Encrypt, Decrypt];

    protected override string? FindRefusal(Action attempt) => KeyRefusal.Find(attempt);

    protected override IRsaKey OpenRsa(Vector key, Hashing hashing)
    {
        return new Key(
            RSA.Create(
                new RSAParameters
                {
                    Modulus = Unsigned.Fit(key.Bytes("n"), Size.Bytes),
                    Exponent = Unsigned.Fit(key.Bytes("e"), 1),
                    D = Unsigned.Fit(key.Bytes("d"), Size.Bytes),
                    P = Half("p"),
                    Q = Half("q"),
                    DP = Half("dp"),
                    DQ = Half("dq"),
                    InverseQ = Half("qinv"),
                }
            ),
            hashing
        );

        byte[] Half(string name) => Unsigned.Fit(key.Bytes(name), Size.Bytes / 2);
    }

    protected override Workload PrepareKeygen() =>
        Generating(
            () =>
            {
                // Creating the object makes no key; its first use does.
                var rsa = RSA.Create(Size.Bits);
                rsa.ExportParameters(includePrivateParameters: false);
                return rsa;
            },
            rsa => Unsigned.BitLength(rsa.ExportParameters(includePrivateParameters: false).Modulus!) == Size.Bits,
            rsa => new Key(rsa, Hashing.BareDigest)
        );

    private sealed class Key(RSA rsa, Hashing hashing) : IRsaKey
    {
        public byte[] Sign(byte[] input) =>
            hashing.IsTimed
                ? rsa.SignData(input, hashing.Hash.SystemName, RSASignaturePadding.Pkcs1)
                : rsa.SignHash(input, hashing.Hash.SystemName, RSASignaturePadding.Pkcs1);

        public bool Verify(byte[] input, byte[] signature) =>
            hashing.IsTimed
                ? rsa.VerifyData(input, signature, hashing.Hash.SystemName, RSASignaturePadding.Pkcs1)
                : rsa.VerifyHash(input, signature, hashing.Hash.SystemName, RSASignaturePadding.Pkcs1);

        public byte[] Encrypt(byte[] secret) => rsa.Encrypt(secret, RSAEncryptionPadding.Pkcs1);

        public byte[] Decrypt(byte[] ciphertext) => rsa.Decrypt(ciphertext, RSAEncryptionPadding.Pkcs1);

        public void Dispose() => rsa.Dispose();
    }
}
