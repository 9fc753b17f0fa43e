using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>The system's HKDF and PBKDF2.</summary>
internal static class SystemKdf
{
    public static KdfFactory HkdfSha256 { get; } =
        new(Provider.System, (input, output) =>
            HKDF.DeriveKey(HashAlgorithmName.SHA256, input.Secret.AsSpan(), output, input.Salt, input.Info)
        )
        {
            Remark = ".NET 8 builds HKDF from separate calls of the system's HMAC.",
        };

    public static KdfFactory Pbkdf2Sha256 { get; } =
        new(Provider.System, (input, output) =>
            Rfc2898DeriveBytes.Pbkdf2(
                input.Secret,
                input.Salt,
                output.AsSpan(),
                input.Costs["iterations"],
                HashAlgorithmName.SHA256
            )
        );
}
