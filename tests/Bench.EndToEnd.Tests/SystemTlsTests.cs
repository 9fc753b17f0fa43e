namespace Bench.EndToEnd.Tests;

public sealed class SystemTlsTests
{
    // BouncyCastle's client allocates hundreds of kilobytes in a handshake, and the system's server a few.
    [Fact]
    public void A_run_leaves_out_the_live_peer()
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "Other systems' suites depend on their version.");
        using var folder = new TempFolder();
        string[] selection = ["tls12-p256-ecdsa-aes128gcm", "--provider", "system", "--op", "server-handshake"];

        var run = Cli.Run(["run", .. selection, "--energy", "none", "--out", folder["run"]]);

        Assert.Equal(0, run.ExitCode);
        var row = Assert.Single(RunTable.Read(folder["run"]));
        Assert.InRange(row.Number("alloc_bytes"), 1, 20_000);
        Assert.Contains("live BouncyCastle peer", row["notes"], StringComparison.Ordinal);
    }
}
