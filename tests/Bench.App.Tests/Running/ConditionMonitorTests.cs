using System.Runtime.InteropServices;
using Bench.App.Running;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.App.Tests.Running;

public sealed class ConditionMonitorTests : IDisposable
{
    private static readonly BenchCase Ecdsa = new("ecdsa-p256", "", "sign", Provider.System, null);

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData(12, 0.25, 0.8, Note.OutOfProcess)]
    [InlineData(2, 0.3, 0.75, Note.OutOfProcess)]
    [InlineData(12, 0.25, 2.5, $"{Note.OutOfProcess} {Note.OtherLoad}")]
    [InlineData(12, 0.78, 0.1, "")] // Windows' coarse count of a worker that never waits
    [InlineData(12, 1.0, 1.0, Note.OtherLoad)]
    [InlineData(2, 0.3, 1.7, Note.OtherLoad)] // Starved
    [InlineData(12, 0.5, 11.5, Note.OtherLoad)]
    [InlineData(12, 0.3, 0.05, "")] // Stopped by a quota
    public void Work_in_another_process_is_told_from_other_programs(int cores, double busy, double others, string notes)
    {
        var described = Describe(cores, Timed(Ecdsa, busy, others));

        Assert.Equal(notes, Codes(described[0]));
    }

    [Fact]
    public void The_note_warns_that_cores_does_not_reach_the_work_which_is_not_counted_as_other_load()
    {
        var described = Describe(12, Timed(Ecdsa, busy: 0.2, others: 0.9))[0];

        Assert.Contains("--cores", described.Notes.Single(note => note.Code == Note.OutOfProcess).Text);
        Assert.Equal("0.1 cores", described.Conditions["other load"]);
    }

    [Fact]
    public void A_worker_that_shares_its_own_core_with_other_programs_is_only_disturbed()
    {
        var inTurns = Timed(Ecdsa, busy: 0.25, others: 0.75, [1e6, 1e6, 1e6, 13e6, 1e6, 1e6, 1e6, 13e6]);
        var pinned = new OutOfProcessWork(deviceCores: 12, workerCores: 1);

        Assert.Null(pinned.CoresOf(inTurns));
        Assert.Null(pinned.CoresOf(Timed(Ecdsa, busy: 0.5, others: 0.5)));
        Assert.Equal(0.75, pinned.CoresOf(Timed(Ecdsa, busy: 0.25, others: 0.75)));
    }

    [Fact]
    public void The_finding_on_one_thread_holds_with_every_core_busy()
    {
        var described = Describe(8, Timed(Ecdsa, 0.25, 0.75), Timed(Ecdsa with { Threads = 8 }, 2, 6));

        Assert.Equal(Note.OutOfProcess, Codes(described[1]));
    }

    [Theory]
    [InlineData("aes-128-gcm", Provider.BouncyCastle, true)]
    [InlineData("aes-256-cbc", Provider.BouncyCastle, true)]
    [InlineData("xchacha20-poly1305", Provider.BouncyCastle, true)]
    [InlineData("ecdsa-sect163k1", Provider.BouncyCastle, true)]
    [InlineData("tls13-x25519-ecdsa-aes128gcm", Provider.BouncyCastle, true)]
    [InlineData("tls13-x25519-ecdsa-chacha20", Provider.BouncyCastle, true)]
    [InlineData("tls10-ecc163-3des", Provider.BouncyCastle, true)]
    [InlineData("ssl3-rsa1024-3des", Provider.BouncyCastle, false)]
    [InlineData("rsa-2048", Provider.BouncyCastle, false)]
    [InlineData("aes-128-gcm", Provider.System, false)]
    public void BouncyCastle_says_on_ARM64_where_it_has_intrinsics_only_for_x86(
        string id,
        string provider,
        bool isAffected
    )
    {
        var operation = Catalogue.Builtin.Find(id)!.Implementations.First(one => one.Provider == provider).Operations[
            0
        ];
        var benchCase = new BenchCase(id, "", operation.Name, provider, null);

        var onArm = Describe(8, Timed(benchCase, 1, 0))[0];

        Assert.Equal(isAffected, onArm.HasNote(Note.NoArmIntrinsics));
        Assert.Null(BouncyCastleIntrinsics.NoteFor(benchCase, Architecture.X64));
    }

    [Theory]
    [InlineData("OneDrive", "onedrive/clone/artifacts", true)]
    [InlineData("OneDriveCommercial", "OneDrive", true)]
    [InlineData("OneDrive", "OneDriveOld/clone", false)]
    [InlineData("Other", "OneDrive/clone", false)]
    public void A_folder_inside_OneDrive_is_warned_of(string variable, string path, bool isSynced)
    {
        var warning = SyncedFolder.WarningFor([Path.GetFullPath(folder[path])], name =>
            name == variable ? folder["OneDrive"] : ""
        );

        Assert.Equal(isSynced, warning is not null);
    }

    private static string Codes(CaseResult result) =>
        string.Join(
            ' ',
            result.Notes.Select(note => note.Code).Where(code => code is Note.OutOfProcess or Note.OtherLoad)
        );

    private static CaseResult Timed(BenchCase benchCase, double busy, double others, double[]? iterations = null)
    {
        var launch = new Launch(10, iterations ?? [1e6, 1.1e6, 1e6, 1.05e6], 0)
        {
            BusyCores = busy,
            OtherCores = others,
        };
        var time = new Timing(Estimate.Around(1e5, 1e3), 0, [launch, launch, launch]);
        return CaseResults.Timed(
            Catalogue.Builtin,
            benchCase,
            new VerificationResult(CaseStatus.Ok),
            time,
            isDisturbed: false
        );
    }

    private CaseResult[] Describe(int cores, params CaseResult[] results)
    {
        using var held = RunFolder.Open(folder["run"]);
        var recorder = new RunRecorder(held, RunStart.New(new RunPlan([], "quick", "none")))
        {
            Progress = new FakeWorkers(),
        };
        var monitor = new ConditionMonitor(recorder, null, 0)
        {
            DeviceCores = cores,
            Architecture = Architecture.Arm64,
        };
        return Array.ConvertAll(results, monitor.Describe);
    }
}
