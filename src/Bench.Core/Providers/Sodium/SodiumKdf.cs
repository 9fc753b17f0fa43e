using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using static Bench.Core.Providers.Sodium.SodiumNative;

namespace Bench.Core.Providers.Sodium;

/// <summary>libsodium's HKDF and password hashes.</summary>
internal static class SodiumKdf
{
    private const int Argon2idVersion13 = 2;

    public static KdfFactory HkdfSha256 { get; } = new(Provider.Sodium, DeriveHkdf);

    public static KdfFactory Argon2id { get; } =
        new(Provider.Sodium, DeriveArgon2id)
        {
            GetUnsupportedReason = input =>
                input switch
                {
                    _ when input.Costs["p"] != 1 => "libsodium's Argon2id has one lane; set p=1, or use provider bc",
                    { Salt.Length: 16, Key.Length: 0, Info.Length: 0, OutputBytes: >= 16 } => null,
                    _ => "libsodium's Argon2id takes a password and a 16-byte salt alone, and gives 16 bytes or more",
                },
        };

    public static KdfFactory Scrypt { get; } = new(Provider.Sodium, DeriveScrypt);

    private static void DeriveHkdf(KdfInput input, byte[] output)
    {
        SodiumLibrary.Require();
        var (secret, salt, info) = (input.Secret, input.Salt, input.Info);
        Span<byte> key = stackalloc byte[32];
        var status = crypto_kdf_hkdf_sha256_extract(key, salt, (nuint)salt.Length, secret, (nuint)secret.Length);
        SodiumLibrary.ThrowIfFailed(status, "extract a key");
        status = crypto_kdf_hkdf_sha256_expand(output, (nuint)output.Length, info, (nuint)info.Length, key);
        SodiumLibrary.ThrowIfFailed(status, "derive so many bytes");
    }

    private static void DeriveArgon2id(KdfInput input, byte[] output)
    {
        SodiumLibrary.Require();
        var status = crypto_pwhash_argon2id(
            output,
            (ulong)output.Length,
            input.Secret,
            (ulong)input.Secret.Length,
            input.Salt,
            (ulong)input.Costs["t"],
            (nuint)input.Costs["m"] * 1024,
            Argon2idVersion13
        );
        SodiumLibrary.ThrowIfFailed(status, "get the memory for Argon2id");
    }

    private static void DeriveScrypt(KdfInput input, byte[] output)
    {
        SodiumLibrary.Require();
        var status = crypto_pwhash_scryptsalsa208sha256_ll(
            input.Secret,
            (nuint)input.Secret.Length,
            input.Salt,
            (nuint)input.Salt.Length,
            (ulong)input.Costs["n"],
            (uint)input.Costs["r"],
            (uint)input.Costs["p"],
            output,
            (nuint)output.Length
        );
        SodiumLibrary.ThrowIfFailed(status, "get the memory for scrypt");
    }
}
