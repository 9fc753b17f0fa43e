using Bench.Core.Analysis.Comparison;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>A saved run's single-threaded cases as a cost table.</summary>
internal static class RunCostTable
{
    // What the models say in their own way, or do not use.
    private static readonly string[] IgnoredNotes =
    [
        Note.Broken,
        SecurityMark.Deprecated,
        Note.Padded,
        Note.Remark,
        Note.Median,
        Note.Overhead,
        Note.NoEnergy,
        Note.Assumed,
        Note.Shared,
        Note.Split,
        Note.Derived,
        Note.Calls,
    ];

    private static readonly string[] NotesOnJoules = [Note.Warming, Note.Gauge, Note.Source];

    /// <param name="boundary">Whose joules to use where the run has several kinds; the commonest if null.</param>
    public static CostTable Of(SavedRun run, string? boundary = null)
    {
        var results = run
            .Results.Where(result =>
                result is { Status: CaseStatus.Ok or CaseStatus.Unverified, Time: not null, Case.Threads: 1 }
            )
            .ToList();
        var kinds = results
            .Where(result => result.Energy is not null)
            .GroupBy(KindOf)
            .OrderBy(kind => kind.Key.IsAssumed)
            .ThenByDescending(kind => kind.Count())
            .ToList();
        var chosen = kinds.Find(kind =>
            boundary is null || kind.Key.Boundary.Equals(boundary, StringComparison.OrdinalIgnoreCase)
        );
        if (boundary is not null && chosen is null)
        {
            throw new BadInputException(
                $"The run has no joules with the boundary '{boundary}'. It has: "
                    + $"{string.Join(", ", kinds.Select(kind => kind.Key.Boundary).DefaultIfEmpty("none"))}."
            );
        }

        var candidates = results
            .GroupBy(result => result.Case.ImplementationId)
            .Select(cases => new ImplementationCosts(cases.Key, FactsOf(cases.First()), Curves(cases, chosen?.Key))
            {
                Notes = [.. cases.SelectMany(NotesOf).DistinctBy(note => note.Code)],
            });
        return new CostTable(run.Device.Model is { Length: > 0 } model ? model : run.Device.Processor, [.. candidates])
        {
            Boundary = chosen?.Key.Boundary,
            IsAssumed = chosen?.Key.IsAssumed ?? false,
            BasePowers = chosen is null
                ? []
                : [.. IdlePower(chosen, chosen.Key.Boundary), .. StudyBaselines(run, chosen.Key.Boundary)],
            Radio = MeasuredRadio(run, chosen?.Key.Boundary),
            ChargeJoules = run.EnergySource?.FullChargeJoules,
            EnergyOption = run.Plan.Energy,
            Warnings =
            [
                .. run.Warnings.Where(note => !IgnoredNotes.Contains(note.Code)).Select(note => note.Text),
                .. kinds
                    .Where(kind => kind != chosen)
                    .Select(kind =>
                        $"The joules of {kind.Count()} cases have the boundary {kind.Key.Boundary}, not "
                        + $"{chosen!.Key.Boundary}, and are left out. --boundary chooses."
                    ),
            ],
        };
    }

    public static bool IsWholeDevice(string? boundary) => boundary is "battery" or "system";

    private static Radio? MeasuredRadio(SavedRun run, string? boundary)
    {
        var measured = run
            .Steps?.Select(step => step.Radio)
            .LastOrDefault(radio => radio is { IsLoopback: false } && radio.Boundary == boundary);
        return measured is null
            ? null
            : new Radio(measured.SendJoulesPerByte.Value, measured.ReceiveJoulesPerByte.Value);
    }

    private static (string Boundary, bool IsAssumed) KindOf(CaseResult result) =>
        (result.Energy!.Boundary, result.Energy.Basis == EnergyBasis.Assumed);

    // An older run does not say what has been deprecated since, or what is quantum-safe.
    private static CaseFacts FactsOf(CaseResult result)
    {
        var (saved, today) = (result.Facts.Security, Catalogue.Builtin.Find(result.Case.Algorithm));
        var current = today?.SettableVariants is null ? today?.Security : null;
        return result.Facts with
        {
            Security = saved with
            {
                DeprecatedBecause = saved.DeprecatedBecause ?? current?.DeprecatedBecause,
                QuantumSafe = saved.QuantumSafe ?? current?.QuantumSafe,
            },
        };
    }

    private static IEnumerable<Note> NotesOf(CaseResult result) =>
        result.Notes.Where(note => !IgnoredNotes.Contains(note.Code));

    private static Dictionary<(string, CostUnit), CostCurve> Curves(
        IEnumerable<CaseResult> cases,
        (string, bool)? kind
    ) =>
        (
            from result in cases
            from unit in Enum.GetValues<CostUnit>()
            where unit == CostUnit.Time || (result.Energy is not null && KindOf(result) == kind)
            let cost = CostOf(result, unit)
            where cost.Value > 0
            group (Bytes: (double)(result.Case.SizeBytes ?? 0), cost) by (result.Case.Operation, unit)
        ).ToDictionary(
            points => points.Key,
            points => new CostCurve([.. points.DistinctBy(point => point.Bytes).OrderBy(point => point.Bytes)])
        );

    private static Cost CostOf(CaseResult result, CostUnit unit)
    {
        var figure = unit == CostUnit.Time ? result.MeanNsPerOp().Times(1e-9) : result.Energy!.JoulesPerOp;
        var noise =
            unit == CostUnit.Time
                ? NoiseModel.OfTime(result.Time!, figure, ComparedAcross.Cases)
                : NoiseModel.OfEnergy(result.Time!, figure);
        var basis = unit == CostUnit.Time ? EnergyBasis.Measured : result.Energy!.Basis;
        var notes = NotesOf(result)
            .Where(note => unit == CostUnit.Joules || !NotesOnJoules.Contains(note.Code))
            .Select(note => (result.Case.Label, note));
        return Cost.Measured(figure.Value, figure.Margin, noise, [.. notes])
            .WithProvenance(
                basis switch
                {
                    EnergyBasis.Assumed => Provenance.Assumed,
                    EnergyBasis.Shared when result.Case.Calls != CallPattern.Hot => Provenance.Derived,
                    EnergyBasis.Shared => Provenance.Shared,
                    _ => Provenance.None,
                }
            );
    }

    private static IEnumerable<BasePower> StudyBaselines(SavedRun run, string boundary) =>
        from step in run.Steps ?? []
        where step.Baseline?.Boundary == boundary
        select new BasePower(step.Id, step.Baseline!.Watts.Value, IsWholeDevice(boundary));

    private static IEnumerable<BasePower> IdlePower(IEnumerable<CaseResult> metered, string boundary)
    {
        var watts = metered
            .Select(result => result.Energy!)
            .Where(energy => energy is { Basis: EnergyBasis.Measured, JoulesPerOp.Value: > 0 })
            .Select(energy => energy.NetWatts * ((energy.GrossJoulesPerOp / energy.JoulesPerOp.Value) - 1))
            .OfType<double>()
            .Order()
            .ToList();
        return watts.Count > 0 && watts[watts.Count / 2] > 0
            ? [new BasePower("run", watts[watts.Count / 2], IsWholeDevice(boundary))]
            : [];
    }
}
