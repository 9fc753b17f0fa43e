using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

internal sealed class SystemRsa(ModulusSize size, int exponent, SignatureHashing hashing)
    : RsaScheme(Primitives.Provider.System, size, exponent, hashing)
{
    public override string? Remark =>
        Exponent != DefaultExponent && Operations.Contains(Encrypt)
            ? "No keygen: .NET cannot choose the exponent of a new key."
            : null;

    protected override IReadOnlyList<Operation> FixedSizeOperations =>
        Exponent == DefaultExponent ? base.FixedSizeOperations : [Sign, Verify, Encrypt, Decrypt];

    protected override string? GetUnsupportedReason(Action attempt) => SystemKeySupport.GetUnsupportedReason(attempt);

    protected override IRsaKey LoadRsaKey(Vector key, SignatureHashing hashing)
    {
        return new Key(
            RSA.Create(
                new RSAParameters
                {
                    Modulus = UnsignedInteger.ToFixedWidth(key.GetBytes("n"), Size.Bytes),
                    Exponent = UnsignedInteger.ToFixedWidth(key.GetBytes("e"), 1),
                    D = UnsignedInteger.ToFixedWidth(key.GetBytes("d"), Size.Bytes),
                    P = Half("p"),
                    Q = Half("q"),
                    DP = Half("dp"),
                    DQ = Half("dq"),
                    InverseQ = Half("qinv"),
                }
            ),
            hashing
        );

        byte[] Half(string name) => UnsignedInteger.ToFixedWidth(key.GetBytes(name), Size.Bytes / 2);
    }

    protected override Workload PrepareKeygen() =>
        KeygenWorkload(
            () =>
            {
                // Creating the object makes no key; its first use does.
                var rsa = RSA.Create(Size.Bits);
                rsa.ExportParameters(includePrivateParameters: false);
                return rsa;
            },
            rsa =>
                UnsignedInteger.BitLength(rsa.ExportParameters(includePrivateParameters: false).Modulus!) == Size.Bits,
            rsa => new Key(rsa, SignatureHashing.Prehashed)
        );

    private sealed class Key(RSA rsa, SignatureHashing hashing) : IRsaKey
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
