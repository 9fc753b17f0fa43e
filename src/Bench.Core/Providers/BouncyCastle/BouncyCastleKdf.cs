using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Org.BouncyCastle.Crypto.Digests;
using Org.BouncyCastle.Crypto.Generators;
using Org.BouncyCastle.Crypto.Parameters;

namespace Bench.Core.Providers.BouncyCastle;

/// <summary>BouncyCastle's HKDF and password hashes.</summary>
internal static class BouncyCastleKdf
{
    private const int BcryptPasswordBytes = 72;

    public static KdfFactory HkdfSha256 { get; } = new(Provider.BouncyCastle, DeriveHkdf);

    public static KdfFactory Argon2id { get; } =
        new(Provider.BouncyCastle, DeriveArgon2id) { Remark = "Lanes are filled in turn, on one thread." };

    public static KdfFactory Scrypt { get; } = new(Provider.BouncyCastle, DeriveScrypt);

    public static KdfFactory Bcrypt { get; } =
        new(Provider.BouncyCastle, DeriveBcrypt)
        {
            GetUnsupportedReason = input =>
                input is { Salt.Length: 16, OutputBytes: 23 or 24 }
                    ? null
                    : "bcrypt takes a salt of 16 bytes, and gives 23 or 24",
        };

    public static KdfFactory Pbkdf2Sha256 { get; } = new(Provider.BouncyCastle, DerivePbkdf2);

    private static void DeriveHkdf(KdfInput input, byte[] output)
    {
        var generator = new HkdfBytesGenerator(new Sha256Digest());
        generator.Init(new HkdfParameters(input.Secret, input.Salt, input.Info));
        generator.GenerateBytes(output);
    }

    private static void DeriveArgon2id(KdfInput input, byte[] output)
    {
        var parameters = new Argon2Parameters.Builder(Argon2Parameters.Argon2id)
            .WithVersion(Argon2Parameters.Version13)
            .WithMemoryAsKB(input.Costs["m"])
            .WithIterations(input.Costs["t"])
            .WithParallelism(input.Costs["p"])
            .WithSalt(input.Salt)
            .WithSecret(input.Key)
            .WithAdditional(input.Info)
            .Build();
        var generator = new Argon2BytesGenerator();
        generator.Init(parameters);
        generator.GenerateBytes(input.Secret, output);
    }

    private static void DeriveScrypt(KdfInput input, byte[] output)
    {
        var costs = input.Costs;
        SCrypt.Generate(input.Secret, input.Salt, costs["n"], costs["r"], costs["p"], output.Length).CopyTo(output, 0);
    }

    // As $2b$: the password and its closing zero, cut to 72 bytes.
    private static void DeriveBcrypt(KdfInput input, byte[] output)
    {
        var isShort = input.Secret.Length < BcryptPasswordBytes;
        var password = isShort ? input.Secret : input.Secret[..BcryptPasswordBytes];
        var hash = BCrypt.Generate(password, input.Salt, input.Costs["cost"], addTerminator: isShort);
        hash.AsSpan(0, output.Length).CopyTo(output);
    }

    private static void DerivePbkdf2(KdfInput input, byte[] output)
    {
        var generator = new Pkcs5S2ParametersGenerator(new Sha256Digest());
        generator.Init(input.Secret, input.Salt, input.Costs["iterations"]);
        var key = (KeyParameter)generator.GenerateDerivedMacParameters(output.Length * 8);
        key.GetKey().CopyTo(output, 0);
    }
}
