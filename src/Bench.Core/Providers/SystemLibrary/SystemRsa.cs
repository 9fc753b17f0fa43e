using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

internal sealed class SystemRsa(ModulusSize size, int exponent, SignatureHashing hashing, RsaPadding padding)
    : RsaScheme(Primitives.Provider.System, size, exponent, hashing, padding)
{
    public override string? Remark =>
        Exponent != DefaultExponent && Operations.Contains(Encrypt)
            ? "No keygen: .NET cannot choose the exponent of a new key."
            : null;

    protected override IReadOnlyList<Operation> FixedSizeOperations =>
        Exponent == DefaultExponent ? base.FixedSizeOperations : [Sign, Verify, Encrypt, Decrypt];

    protected override string? GetUnsupportedReason(Action attempt) => SystemKeySupport.GetUnsupportedReason(attempt);

    protected override IRsaKey LoadRsaKey(Vector key, SignatureHashing hashing) =>
        SystemRsaKey.Load(key, Size, hashing, Padding);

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
            rsa => new SystemRsaKey(
                rsa,
                rsa.ExportParameters(includePrivateParameters: false),
                SignatureHashing.Prehashed,
                Padding
            )
        );
}
