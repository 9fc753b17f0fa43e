using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Tests.Models;

/// <summary>Runs whose costs are round numbers, so that a test can work out the answer by hand.</summary>
internal static class Invented
{
    private static readonly int[] Sizes = [64, 1024, 16384];

    public static CaseResult Case(
        string algorithm,
        string operation,
        double nanoseconds,
        int? size = null,
        string provider = "bc",
        double error = 0.01,
        int launches = 3
    )
    {
        var entry = Catalogue.Builtin.Find(algorithm)!;
        return new(
            new BenchCase(algorithm, "", operation, provider, size),
            new CaseFacts(entry.Family, entry.Security, entry.Implementations[0].Footprint),
            CaseStatus.Ok
        )
        {
            Time = new Timing(
                new Estimate(nanoseconds, nanoseconds * (1 - error), nanoseconds * (1 + error)),
                0,
                [.. Enumerable.Repeat(new Launch(1, [nanoseconds], 0), launches)]
            )
            {
                CoversNextRun = launches >= UndisturbedTime.MinLaunches,
            },
        };
    }

    public static IEnumerable<CaseResult> Sized(
        string algorithm,
        string operation,
        double fixedNs,
        double perByteNs,
        string provider = "bc",
        int launches = 3
    ) =>
        Sizes.Select(size =>
            Case(algorithm, operation, fixedNs + (perByteNs * size), size, provider, launches: launches)
        );

    public static IEnumerable<CaseResult> Cipher(
        string algorithm,
        double fixedNs,
        double perByteNs,
        string provider = "bc",
        int launches = 3
    ) =>
        [
            .. Sized(algorithm, "encrypt", fixedNs, perByteNs, provider, launches),
            .. Sized(algorithm, "decrypt", fixedNs, perByteNs, provider, launches),
        ];

    /// <summary>AES-GCM passes Ascon at 400 bytes. All that is unsafe is cheaper than anything safe.</summary>
    public static CaseResult[] Typical() =>
        [
            .. Cipher("aes-128-gcm", 1000, 1),
            .. Cipher("aes-256-gcm", 1000, 1.4),
            .. Cipher("ascon-aead128", 200, 3),
            .. Cipher("aes-128-ecb", 10, 0.1),
            .. Cipher("aes-128-cbc", 10, 0.2),
            .. Cipher("rc4", 10, 0.3),
            .. Sized("sha256", "hash", 100, 2),
            .. Sized("hmac-sha256", "mac", 10, 0.1),
            Case("rsa-1024", "sign", 5e3),
            Case("rsa-1024", "verify", 1e3),
            Case("rsa-2048", "sign", 1e6),
            Case("rsa-2048", "verify", 2e4),
            Case("ecdsa-p256", "sign", 5e4),
            Case("ecdsa-p256", "verify", 1e5),
            Case("ml-dsa-65", "sign", 8e5),
            Case("ml-dsa-65", "verify", 2e5),
            Case("x25519", "keygen", 4e4),
            Case("x25519", "agree", 6e4),
            Case("ml-kem-768", "keygen", 7e4),
            Case("ml-kem-768", "encapsulate", 5e4),
            Case("ml-kem-768", "decapsulate", 8e4),
        ];

    /// <summary>Over an idle power of 3 W.</summary>
    public static CaseResult Metered(
        this CaseResult result,
        double watts = 2,
        EnergyBasis basis = EnergyBasis.Measured,
        string boundary = "battery"
    ) =>
        result with
        {
            Energy = new CaseEnergy(
                basis,
                boundary,
                result.Time!.NsPerOp.Times(watts / 1e9),
                basis == EnergyBasis.Assumed ? null : result.Time.NsPerOp.Value * (watts + 3) / 1e9,
                watts
            ),
        };

    public static SavedRun Run(IEnumerable<CaseResult> results) =>
        new()
        {
            FormatVersion = SavedRun.CurrentFormat,
            Started = DateTimeOffset.UnixEpoch,
            Device = new DeviceRecord("Invented", "Invented", 2, "Linux", "arm64", "arm64"),
            Runtime = ".NET 8.0.11",
            Libraries = new Dictionary<string, string>(),
            Conditions = new Dictionary<string, string>(),
            Plan = new RunPlan([.. results.Select(result => result.Case)], "quick", "auto"),
            Results = [.. results],
            Windows = [],
            Warnings = [],
        };

    public static void Near(double expected, double? actual, double percent = 1e-6) =>
        Assert.InRange(
            actual ?? double.NaN,
            expected - (Math.Abs(expected) * percent / 100),
            expected + (Math.Abs(expected) * percent / 100)
        );
}
