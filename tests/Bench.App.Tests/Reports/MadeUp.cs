using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Energy.Sources;

namespace Bench.App.Tests.Reports;

/// <summary>Runs with invented figures, for testing how they are shown.</summary>
internal static class MadeUp
{
    public const string Hostile = "<script>window.hit=1</script>|[red]*x*&amp;\u001b[31m";
    public const string NoSource = "No energy source was found. Unplug a laptop, or name a meter with --energy.";

    public static CaseResult Result(
        string algorithm,
        double nanoseconds,
        string provider = "bc",
        int? size = 1024,
        string operation = "hash",
        string family = Family.Hash,
        int bits = 128,
        string? broken = null,
        double error = 0.02,
        int launches = 1,
        string variant = "",
        int threads = 1
    ) =>
        new(
            new BenchCase(algorithm, variant, operation, provider, size, threads),
            new CaseFacts(family, new Security(bits, broken), new Dictionary<string, int>()),
            CaseStatus.Ok
        )
        {
            Time = new Timing(
                Around(nanoseconds, error),
                0,
                [.. Enumerable.Repeat(new Launch(1, [nanoseconds], 0), launches)]
            )
            {
                CoversNextRun = launches >= UndisturbedTime.MinLaunches,
            },
        };

    public static CaseResult Metered(
        this CaseResult result,
        double watts = 4,
        EnergyBasis basis = EnergyBasis.Measured,
        string boundary = Boundary.Battery
    )
    {
        var seconds = result.Time!.NsPerOp.Value / 1e9;
        return result with
        {
            Energy = new CaseEnergy(
                basis,
                boundary,
                Around(watts * seconds, 0.05),
                basis == EnergyBasis.Assumed ? null : (watts + 4) * seconds,
                watts
            ),
        };
    }

    public static CaseResult Without(this CaseResult result, CaseStatus status, string reason) =>
        result with
        {
            Status = status,
            Time = null,
            Energy = null,
            Notes = [new Note(status.ToString().ToLowerInvariant(), reason)],
        };

    public static SavedRun Run(params CaseResult[] results) =>
        new()
        {
            FormatVersion = SavedRun.CurrentFormat,
            Started = new DateTimeOffset(2026, 1, 2, 3, 4, 5, TimeSpan.Zero),
            Device = new DeviceRecord("Made-up Laptop 13", "Made-up Processor", 12, "Windows 11", "arm64", "arm64"),
            Runtime = ".NET 8.0.11",
            Libraries = new Dictionary<string, string> { ["Crypto.Bench"] = "0.1.0", ["BouncyCastle"] = "2.7.0" },
            Conditions = new Dictionary<string, string> { ["power-plan"] = "Balanced", ["charge"] = "95 %" },
            Plan = new RunPlan([.. results.Select(result => result.Case)], "quick", "auto"),
            EnergySource = results.Any(result => result.Energy is not null)
                ? new SourceRecord("battery", "BAT0", Boundary.Battery)
                {
                    StepJoules = 7.2,
                    PeriodSeconds = 2,
                    FullChargeJoules = 180_000,
                }
                : null,
            Results = results,
            Windows = [],
            Warnings = results.Any(result => result.Energy is not null) ? [] : [new Note(Note.NoEnergy, NoSource)],
        };

    /// <summary>About 180 cases in five families, with no energy.</summary>
    public static SavedRun Timed() => Run([.. Bulk(), .. Signatures(), .. Pairings()]);

    /// <summary>One size of each job is metered and the others share it; a few cases get no energy.</summary>
    public static SavedRun Metered(EnergyBasis basis = EnergyBasis.Measured)
    {
        var results = Timed()
            .Results.Select(result =>
                result.Case is { Operation: "keygen", Provider: "system" }
                    ? result with
                    {
                        Notes = [new Note(Note.NoEnergy, "not on the short list")],
                    }
                    : result.Metered(
                        3 + (result.Case.Algorithm.Length % 4 * 0.6),
                        basis == EnergyBasis.Measured && result.Case.SizeBytes is 64 or 1024
                            ? EnergyBasis.Shared
                            : basis
                    )
            );
        return WithWindows(Run([.. results]));
    }

    /// <summary>Everything that can go wrong or be odd, at once.</summary>
    public static SavedRun Awkward()
    {
        var run = WithWindows(
            Run([
                .. from threads in new[] { 1, 2, 4, 12 }
                from name in new[] { "sha256", "sha512" }
                select Result(name, (name == "sha256" ? 700 : 1900) / Math.Pow(threads, 0.8), threads: threads)
                    .Metered(3 * Math.Pow(threads, 0.7)),
                Result(Hostile, 900, variant: Hostile, broken: Hostile).Metered(boundary: Boundary.CpuPackage),
                Result("sha3-256", 4000, error: 0.9),
                Result("ssc2", 1500, "builtin", operation: "encrypt", family: Family.StreamCipher) with
                {
                    Status = CaseStatus.Unverified,
                },
                Result(
                    "aes-128-ecb",
                    2500,
                    "builtin",
                    operation: "encrypt",
                    family: Family.BlockCipher,
                    variant: "tables=1;unroll=partial;setup=included"
                ),
                Result("odd", 5, operation: "../" + Hostile, family: "../" + Hostile),
                Result("md2", 1, "system").Without(CaseStatus.Unavailable, "the system does not offer it"),
                Result("md4", 1).Without(CaseStatus.Failed, Hostile),
            ])
        );
        return run with
        {
            Device = run.Device with { Model = Hostile },
            Plan = run.Plan with
            {
                Cores = "efficiency",
                Cases = [.. run.Plan.Cases, new BenchCase("sha1", "", "hash", "bc", 64)],
            },
            Warnings = [new Note("emulation", Hostile)],
        };
    }

    /// <summary>A counter that moves in steps and reports no power, following the run's windows.</summary>
    public static IEnumerable<LoggedReading> SteppedGauge(SavedRun run)
    {
        var joules = 0.0;
        foreach (var window in run.Windows)
        {
            for (var time = window.StartSeconds; time < window.EndSeconds; time += 0.5)
            {
                yield return new LoggedReading(time, "BAT0", Math.Floor(joules / 7.2) * 7.2, null, window.Refusal);
                joules += 0.5 * (window.Watts ?? 9);
            }
        }
    }

    public static void Save(SavedRun run, string folder)
    {
        RunFile.Save(run, Path.Combine(folder, RunFile.Name));
        File.WriteAllLines(
            Path.Combine(folder, RunFolder.PowerLogName),
            SteppedGauge(run).Select(PowerLog.Format).Prepend(PowerLog.Header)
        );
    }

    private static Estimate Around(double value, double error) => new(value, value * (1 - error), value * (1 + error));

    // A marker, then each metered case between idle stretches. The second case is refused once and retried.
    private static SavedRun WithWindows(SavedRun run)
    {
        List<Window> windows = [new(WindowKind.Marker, 0, 5), new(WindowKind.Idle, 5, 25) { Watts = 4 }];
        foreach (var result in run.Results.Where(result => result.Energy?.Basis == EnergyBasis.Measured))
        {
            if (windows.Count == 4)
            {
                Add(new Window(WindowKind.Load, 0, 0, result.Case) { Refusal = "the charger is plugged in" });
            }

            Add(new Window(WindowKind.Load, 0, 0, result.Case) { Watts = 4 + result.Energy!.NetWatts });
        }

        return run with
        {
            Windows = windows,
        };

        void Add(Window load)
        {
            var start = windows[^1].EndSeconds;
            windows.AddRange([
                load with
                {
                    StartSeconds = start,
                    EndSeconds = start + 20,
                },
                new Window(WindowKind.Idle, start + 20, start + 40) { Watts = 4 },
            ]);
        }
    }

    private static IEnumerable<CaseResult> Bulk()
    {
        const string Key = "its key can be searched",
            Block = "its blocks are short";
        (string Id, string Family, double NsPerByte, double SystemGain, string? Broken)[] algorithms =
        [
            ("aes-128-ecb", Family.BlockCipher, 4, 30, "equal blocks look equal"),
            ("aes-128-cbc", Family.BlockCipher, 4.4, 7, null),
            ("aes-192-cbc", Family.BlockCipher, 5.2, 7, null),
            ("aes-256-cbc", Family.BlockCipher, 6, 7, null),
            ("des-cbc", Family.BlockCipher, 17, 1.3, Key),
            ("3des-cbc", Family.BlockCipher, 48, 1.4, Block),
            ("rc2-40-cbc", Family.BlockCipher, 24, 0, Key),
            ("blowfish-448-cbc", Family.BlockCipher, 9, 0, Block),
            ("xtea-cbc", Family.BlockCipher, 15, 0, Block),
            ("aes-128-gcm", Family.Aead, 8, 25, null),
            ("chacha20-poly1305", Family.Aead, 4, 5, null),
            ("md5", Family.Hash, 2.4, 1.5, "collisions are cheap"),
            ("sha1", Family.Hash, 3, 6, "collisions are known"),
            ("sha256", Family.Hash, 5, 10, null),
            ("sha384", Family.Hash, 3.1, 2.4, null),
            ("sha512", Family.Hash, 3.1, 2.45, null),
        ];
        return from algorithm in algorithms
            from operation in algorithm.Family == Family.Hash ? ["hash"] : new[] { "encrypt", "decrypt" }
            from provider in algorithm.SystemGain > 0 ? ["bc", "system"] : new[] { "bc" }
            from size in new[] { 64, 1024, 16384 }
            let nanoseconds = provider == "bc"
                ? 90 + (size * algorithm.NsPerByte)
                : 400 + (size * algorithm.NsPerByte / algorithm.SystemGain)
            select Result(
                algorithm.Id,
                nanoseconds,
                provider,
                size,
                operation,
                algorithm.Family,
                broken: algorithm.Broken,
                error: 0.01 + (size % 7 * 0.015)
            );
    }

    private static IEnumerable<CaseResult> Signatures()
    {
        (string Id, string Provider, int Bits, int Bytes, double[] Microseconds)[] schemes =
        [
            ("rsa-1024", "bc", 80, 128, [30e3, 600, 25]),
            ("rsa-2048", "bc", 112, 256, [240e3, 3600, 80]),
            ("rsa-2048", "system", 112, 256, [90e3, 700, 22]),
            ("dsa-2048", "bc", 112, 64, [1500, 1600, 2900]),
            ("ecdsa-secp160r1", "bc", 80, 42, [120, 140, 260]),
            ("ecdsa-p256", "bc", 128, 64, [200, 220, 420]),
            ("ecdsa-p256", "system", 128, 64, [40, 28, 70]),
            ("ed25519", "bc", 128, 64, [45, 50, 110]),
            ("bls-typea", "builtin", 80, 65, [900, 2100, 2900]),
            ("bls-bls12-381", "mcl-wasm", 128, 96, [700, 4000, 11000]),
        ];
        return from scheme in schemes
            from job in new[] { "keygen", "sign", "verify" }.Zip(scheme.Microseconds)
            let broken = scheme.Bits < 112 ? "under 112 bits" : null
            let result = Result(
                scheme.Id,
                job.Second * 1e3,
                scheme.Provider,
                null,
                job.First,
                Family.Signature,
                scheme.Bits,
                broken,
                job.First == "keygen" ? 0.3 : 0.03
            )
            select result with
            {
                Facts = result.Facts with
                {
                    Footprint = new Dictionary<string, int>
                    {
                        ["signature"] = scheme.Bytes,
                        ["public-key"] = scheme.Bytes + 3,
                    },
                },
            };
    }

    private static IEnumerable<CaseResult> Pairings() =>
        [
            Result("pairing-typea", 1.1e6, "builtin", null, "pairing", Family.Pairing, 80, "under 112 bits"),
            Result("pairing-bls12-381", 5e6, "mcl-wasm", null, "pairing", Family.Pairing),
        ];
}
