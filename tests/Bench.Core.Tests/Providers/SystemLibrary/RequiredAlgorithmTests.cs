using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.SystemLibrary;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Tests.Providers.SystemLibrary;

/// <summary>
/// A wrapper that is broken looks like an algorithm that the system lacks, and every other test would skip it. So all
/// that <c>system</c> wraps must be available, except what is listed here.
/// </summary>
public sealed class RequiredAlgorithmTests
{
    // These come with a recent build of each system, and .NET says whether it has them.
    private static readonly (bool IsSupported, string[] Patterns)[] ByBuild =
    [
        (SHA3_256.IsSupported, ["sha3-*"]),
        (Shake128.IsSupported, ["shake*"]),
        (ChaCha20Poly1305.IsSupported, ["chacha20-poly1305"]),
        (AesCcm.IsSupported, ["*-ccm"]),
    ];

    // CI asks for these by name, on an OpenSSL that has them.
    private static readonly string[] PostQuantum = ["ml-kem-*", "ml-dsa-*", "slh-dsa-*", "tls*mlkem*"];

    // Windows 10 has no TLS 1.3, and Windows 11 leaves ChaCha20 off in it.
    private static readonly string[] WindowsMayLack =
    [
        "*-secp112r1",
        "*-sect*",
        OperatingSystem.IsWindowsVersionAtLeast(10, 0, 22000) ? "tls13-*-chacha20" : "tls13-*",
    ];

    private static readonly string[] MacMayLack =
    [
        "*-secp*",
        "*-sect*",
        "*-p224",
        "dsa-*",
        "rsa-512",
        "rsa-768",
        "tls*",
    ];

    [Fact]
    public void The_system_offers_all_that_it_must()
    {
        var required = Required(
            OperatingSystem.IsWindows() ? WindowsMayLack
            : OperatingSystem.IsMacOS() ? MacMayLack
            : LinuxMayLack()
        );

        Assert.Empty(Missing(required));
        Assert.Contains(required, algorithm => algorithm.Id == "ecdsa-p256");
    }

    [Fact]
    public void A_wrapper_that_the_library_refuses_is_found_on_a_curve_that_Windows_must_offer()
    {
        var secp160 = Required(WindowsMayLack).Single(algorithm => algorithm.Id == "ecdsa-secp160r1");

        var missing = Missing([secp160 with { Implementations = [new BrokenWrapper()] }]);

        Assert.Contains("The parameter is incorrect", Assert.Single(missing));
    }

    [Fact]
    public void On_Windows_the_remarks_say_what_every_call_does_to_the_key()
    {
        var curve = EllipticCurve.All.Single(one => one.Names[0] == "p256");
        var onWindows = new SystemEcdh(curve) { IsCng = true }.Remark;

        Assert.Contains("imports the peer's key again", onWindows);
        Assert.DoesNotContain("already", onWindows);
        Assert.Contains("already decoded", new SystemEcdh(curve) { IsCng = false }.Remark);
        Assert.Contains(
            "exports the key",
            new SystemDsa(ModulusSize.All[0], SignatureHashing.Prehashed) { IsCng = true }.Remark
        );
    }

    // Distributions build OpenSSL without some curves and old ciphers, so .NET is asked for them without our wrapper.
    private static string[] LinuxMayLack() =>
        [
            .. from name in "secp112r1 secp160r1 sect163k1".Split(' ')
            where Refuses(() => ECDsa.Create(ECCurve.CreateFromFriendlyName(name)).Dispose())
            select name == "sect163k1" ? "*-sect*" : $"*-{name}",
            .. Refuses(EncryptWithDes) ? "des-* rc2-*".Split(' ') : [],
        ];

    private static void EncryptWithDes()
    {
        using var des = DES.Create();
        des.EncryptEcb(new byte[8], PaddingMode.None);
    }

    private static bool Refuses(Action attempt) => Record.Exception(attempt) is not null;

    private static List<Algorithm> Required(string[] mayLack)
    {
        var absent = ByBuild.Where(entry => !entry.IsSupported).SelectMany(entry => entry.Patterns);
        return [.. Catalogue.Builtin.All.Except(Catalogue.Builtin.Match([.. mayLack, .. absent, .. PostQuantum]))];
    }

    private static List<string> Missing(IEnumerable<Algorithm> required) =>
        [
            .. from algorithm in required
            from implementation in algorithm.Implementations
            where implementation.Provider == Provider.System
            let reason = implementation.GetUnavailableReason()
            where reason is not null
            select $"{algorithm.Id} {implementation.Variant}: {reason}",
        ];

    private sealed class BrokenWrapper() : Implementation(Primitives.Provider.System)
    {
        public override IReadOnlyList<Operation> Operations => [];

        public override string? GetUnavailableReason() =>
            SystemKeySupport.GetUnsupportedReason(() =>
                throw new CryptographicException("The parameter is incorrect.")
            );

        public override void CheckKnownAnswer(Vector vector) => throw new NotSupportedException();

        public override Workload CreateWorkload(Operation operation, int size) => throw new NotSupportedException();
    }
}
