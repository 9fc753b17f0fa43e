using System.ComponentModel;
using System.Diagnostics;
using Bench.Core.Tls;
using Bench.Core.Tls.Peers;
using Org.BouncyCastle.Pkcs;
using Org.BouncyCastle.Tls;
using static System.Security.Cryptography.PemEncoding;

namespace Bench.Core.Tests.Tls;

/// <summary>The <c>openssl</c> program, set up as the peer for one suite. Disposing ends it.</summary>
internal sealed class OpenSsl : IDisposable
{
    private static readonly string Program = Environment.GetEnvironmentVariable("CRYPTOBENCH_TEST_OPENSSL")
        ?? "openssl";
    private static readonly string Abilities = Ask("ciphers", "ALL") + Ask("s_client", "-help");

    // Before it could list its groups, it took every curve that it knew.
    private static readonly string Groups =
        Ask("list", "-tls-groups") is var listed && listed.Contains("x25519", StringComparison.Ordinal)
            ? listed
            : Ask("ecparam", "-list_curves");

    private static readonly Dictionary<int, string> CipherNames = new()
    {
        [CipherSuite.TLS_RSA_WITH_3DES_EDE_CBC_SHA] = "DES-CBC3-SHA",
        [CipherSuite.TLS_RSA_WITH_AES_128_CBC_SHA] = "AES128-SHA",
        [CipherSuite.TLS_ECDHE_ECDSA_WITH_3DES_EDE_CBC_SHA] = "ECDHE-ECDSA-DES-CBC3-SHA",
        [CipherSuite.TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA] = "ECDHE-ECDSA-AES128-SHA",
        [CipherSuite.TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256] = "ECDHE-RSA-AES128-GCM-SHA256",
        [CipherSuite.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256] = "ECDHE-ECDSA-AES128-GCM-SHA256",
        [CipherSuite.TLS_AES_128_GCM_SHA256] = "TLS_AES_128_GCM_SHA256",
        [CipherSuite.TLS_CHACHA20_POLY1305_SHA256] = "TLS_CHACHA20_POLY1305_SHA256",
    };

    private readonly TempFolder folder = new();

    public OpenSsl(string command, TlsConfiguration setup, CertificateIdentity identity, params string[] arguments)
    {
        var suite = setup.Suite;
        var own = folder.Write(
            "own.pem",
            Pem("CERTIFICATE", identity.Certificate.GetEncoded())
                + Pem("PRIVATE KEY", PrivateKeyInfoFactory.CreatePrivateKeyInfo(identity.PrivateKey).GetEncoded())
        );
        string[] all =
        [
            command,
            .. arguments,
            VersionOption(suite),
            "-cert",
            own,
            "-verify_return_error",
            "-CAfile",
            folder.Write("authority.pem", Pem("CERTIFICATE", setup.Pki.Authority.Certificate.GetEncoded())),
            .. suite.IsTls13
                ? new[] { "-ciphersuites", CipherNames[suite.CipherSuite] }
                : ["-cipher", CipherNames[suite.CipherSuite] + (IsAncient ? "" : ":@SECLEVEL=0")],
            .. suite.Group is null ? [] : new[] { "-curves", GroupName(suite) },
            .. setup.UsesPsk
                ? new[] { "-psk_identity", "cryptobench", "-psk", Convert.ToHexString(PreSharedKey.Key) }
                : [],
        ];
        var start = new ProcessStartInfo(Program, all)
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
        };

        // The system's own policy may forbid the old suites.
        start.Environment["OPENSSL_CONF"] = folder.Write("empty.cnf", "");
        Process = Process.Start(start)!;
    }

    public static string Version { get; } = string.Join(' ', Ask("version").Split(' ').Take(2));

    /// <summary>Its server cannot be kept to loopback.</summary>
    public static bool IsAncient => Version.StartsWith("OpenSSL 1.0", StringComparison.Ordinal);

    public Process Process { get; }

    public static void SkipUnlessItOffers(TlsSuite suite)
    {
        Assert.SkipUnless(Version.StartsWith("OpenSSL", StringComparison.Ordinal), "OpenSSL is not on the path.");
        var hasGroup =
            suite.Group is not (NamedGroup.X25519MLKEM768 or NamedGroup.sect163k1)
            || Groups.Contains(GroupName(suite), StringComparison.Ordinal);
        var lacksPss = IsAncient && suite is { Keys.IsRsa: true, Signature: not null };
        Assert.SkipUnless(
            hasGroup
                && !lacksPss
                && new[] { VersionOption(suite) + " ", CipherNames[suite.CipherSuite] }.All(Abilities.Contains),
            $"{Version} was built without {suite.Id}."
        );
    }

    public void Dispose()
    {
        Process.Kill();
        Process.WaitForExit();
        Process.Dispose();
        folder.Dispose();
    }

    private static string VersionOption(TlsSuite suite) =>
        suite.Version.MinorVersion switch
        {
            0 => "-ssl3",
            1 => "-tls1",
            3 => "-tls1_2",
            _ => "-tls1_3",
        };

    private static string GroupName(TlsSuite suite) =>
        suite.Group switch
        {
            NamedGroup.secp256r1 => "P-256",
            NamedGroup.x25519 => "X25519",
            var group => NamedGroup.GetName(group!.Value),
        };

    private static string Pem(string label, byte[] der) => new string(Write(label, der)) + "\n";

    private static string Ask(params string[] arguments)
    {
        try
        {
            var finished = ChildProcess.Run(Program, arguments);
            return finished.Output + finished.Error;
        }
        catch (Win32Exception)
        {
            return "";
        }
    }
}
