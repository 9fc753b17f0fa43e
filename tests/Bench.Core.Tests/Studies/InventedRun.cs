using Bench.Core.Analysis.Studies;
using Bench.Core.Analysis.Studies.Amounts;
using Bench.Core.Analysis.Studies.Claims;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Tests.Studies;

/// <summary>An invented device, whose costs can be bent until a study's ratios come out as wanted.</summary>
internal sealed class InventedRun(Study study)
{
    private const double Error = 0.01;
    private const int MaxPasses = 300;

    // A case's own factor moves last, so that an operation's sizes stay near one line.
    private const string Own = "own";
    private const double OwnWeight = 0.02;

    private static readonly DeviceRecord Device = new("Invented", "Invented", 2, "Linux", "x64", "x64");

    // Each figure's logarithm, relative to its starting value.
    private readonly Dictionary<(object Of, string Name), double> knobs = [];
    private readonly HashSet<(object Of, string Name)> used = [];

    public static CaseResult Result(BenchCase benchCase, double seconds, double? watts = null, int launches = 5) =>
        new(benchCase, new CaseFacts("", new Security(128), new Dictionary<string, int>()), CaseStatus.Ok)
        {
            Time = new Timing(
                Around(seconds * 1e9),
                0,
                [.. Enumerable.Repeat(new Launch(1, [seconds * 1e9], 0), launches)]
            )
            {
                CoversNextRun = launches >= UndisturbedTime.MinLaunches,
            },
            Energy = watts is { } net
                ? new CaseEnergy(EnergyBasis.Measured, "battery", Around(net * seconds), null, net)
                : null,
        };

    public static SavedRun Of(IEnumerable<CaseResult> results) =>
        new()
        {
            FormatVersion = SavedRun.CurrentFormat,
            Started = DateTimeOffset.UnixEpoch,
            Device = Device,
            Runtime = "",
            Libraries = new Dictionary<string, string>(),
            Conditions = new Dictionary<string, string> { ["charge"] = "95 %" },
            Plan = new RunPlan([], "quick", "auto"),
            Results = [.. results],
            Windows = [],
            Warnings = [],
        };

    /// <summary>Moves the figures until each ratio lies in its range, one ratio at a time (Kaczmarz's method).</summary>
    public void Bend(IReadOnlyList<(RatioCheck Check, double Low, double High, double Aim)> wanted)
    {
        var isSettled = false;
        for (var pass = 0; pass < MaxPasses && !isSettled; pass++)
        {
            isSettled = true;
            foreach (var (check, low, high, aim) in wanted)
            {
                List<BenchCase> cases = [.. new CaseCollector([check.Ratio]).Cases];
                used.Clear();
                if (Read(check, cases) is { } ratio && (ratio < low || ratio > high))
                {
                    isSettled = false;
                    Step(check, cases, ratio, aim);
                }
            }
        }
    }

    /// <summary>The cases of a claim, with the same figures on both libraries.</summary>
    public SavedRun For(Claim claim)
    {
        var run = Build([.. new CaseCollector(claim.Checks.Select(check => check.Ratio)).Cases]);
        var counterparts =
            from result in run.Results
            let counterpart = SystemCounterpart.Of(result.Case)
            where counterpart is not null
            select result with
            {
                Case = counterpart,
            };
        return run.With(counterparts);
    }

    private static Estimate Around(double value) => new(value, value / (1 + Error), value * (1 + Error));

    private double? Read(RatioCheck check, List<BenchCase> cases) =>
        check
            .Ratio.Read(
                new MeasuredFigures(new MeasuredInputs(Build(cases), TimeStatistic.Default), Provider.BouncyCastle)
            )
            ?.Value;

    private void Step(RatioCheck check, List<BenchCase> cases, double ratio, double aim)
    {
        const double Nudge = 0.01;
        var slopes = used.ToList().ToDictionary(knob => knob, Slope);
        var norm = slopes.Sum(slope => Weight(slope.Key) * slope.Value * slope.Value);
        foreach (var (knob, slope) in slopes.Where(slope => slope.Value != 0))
        {
            knobs[knob] += Math.Clamp(Math.Log(aim / ratio) * Weight(knob) * slope / norm, -0.5, 0.5);
        }

        static double Weight((object Of, string Name) knob) => knob.Name == Own ? OwnWeight : 1;

        double Slope((object Of, string Name) knob)
        {
            var before = knobs.GetValueOrDefault(knob);
            knobs[knob] = before + Nudge;
            var moved = Read(check, cases) ?? ratio;
            knobs[knob] = before;
            return Math.Log(moved / ratio) / Nudge;
        }
    }

    private double Figure(object of, string name, double start)
    {
        used.Add((of, name));
        return start * Math.Exp(knobs.GetValueOrDefault((of, name)));
    }

    private SavedRun Build(List<BenchCase> cases) =>
        Of(cases.Select(one => Result(one, isLow: false))) with
        {
            Steps = [.. study.Steps.Select(step => Step(step, cases)).OfType<StepRecord>()],
        };

    private StepRecord? Step(GuidedStep step, List<BenchCase> cases)
    {
        var done = new StepRecord(step.Id, IsDone: true, "");
        var idle = Figure("device", GuidedStep.Idle.Id, 2);
        return step.Kind switch
        {
            StepKind.IdlePower => done with
            {
                Baseline = new(
                    step.Id,
                    default,
                    Around(step == GuidedStep.Idle ? idle : idle + Figure("device", step.Id, 2)),
                    "",
                    "",
                    "",
                    Device
                ),
            },
            StepKind.Radio => done with
            {
                Radio = new(
                    Around(Figure("radio", "send", 1e-7)),
                    Around(Figure("radio", "receive", 1e-7)),
                    1,
                    1,
                    "",
                    false
                ),
            },
            StepKind.Rerun => done with
            {
                Results = [.. cases.Intersect(study.Rerun).Select(one => Result(one, isLow: true))],
            },
            _ => null,
        };
    }

    private CaseResult Result(BenchCase one, bool isLow)
    {
        var operation = one with { SizeBytes = null };
        var isTls =
            one.Operation.StartsWith("client", StringComparison.Ordinal)
            || one.Operation.StartsWith("server", StringComparison.Ordinal);
        var seconds =
            Figure(operation, "fixed", isTls ? 1e-3 : 1e-5)
            + (one.SizeBytes is { } size ? Figure(operation, "byte", 1e-8) * size : 0);
        var result = Result(
            one,
            seconds * Figure(one, Own, 1) * (isLow ? Figure("low", "time", 1) : 1),
            Figure(operation, "watts", 4) * (isLow ? Figure("low", "watts", 1) : 1)
        );
        var footprint = new Dictionary<string, int>();
        if (one is { SizeBytes: null, Operation: "sign" or "keygen" })
        {
            footprint["signature"] = (int)Figure(one, "signature", 10_000);
        }

        return result with
        {
            Facts = result.Facts with { Footprint = footprint, Tls = isTls ? Tls(one) : null },
        };
    }

    private TlsFacts Tls(BenchCase one) =>
        new(
            TlsSide.Client,
            [
                new(TlsSide.Client, WireCount.Handshake, 1, 200),
                new(
                    TlsSide.Server,
                    WireCount.ApplicationData,
                    1,
                    (one.SizeBytes ?? 0) + (int)Figure(one, "headers", 2000)
                ),
            ],
            new TlsSplit(
                4,
                2,
                2,
                Figure(one, "asymmetric", 1),
                Figure(one, "symmetric", 1),
                Figure(one, "hash", 1),
                Figure(one, "other", 1)
            )
        );
}
