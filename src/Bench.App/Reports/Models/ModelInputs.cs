using Bench.App.Import.BatteryReports;
using Bench.App.Output;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Analysis.Published;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Reports.Models;

/// <summary>
/// A device's figures and the user's settings. Each input that a model takes is noted, with what a reader must know of
/// it.
/// </summary>
internal sealed class ModelInputs
{
    private const double DefaultVolts = 3.7;

    private readonly List<string> warnings = [];

    public ModelInputs(ModelSettings settings, SavedRun? run)
    {
        (Settings, Run) = (settings, run);
        var costTable = run is null
            ? PublishedCostTable.Of(settings.Text("device")!)
            : RunCostTable.Of(run, settings.Text("boundary"));
        if (settings.Number("watts", QuantityParser.Watts) is { } watts)
        {
            costTable = costTable.Has(CostUnit.Time)
                ? costTable.WithAssumedPower(watts)
                : throw new BadInputException(
                    "--watts turns times into joules, and there are no times for this device. Leave it out."
                );
            RecordInput("assumed_watts", watts, $"an assumed {Quantity.Power(watts)}");
        }

        Costs = settings.List("provider") is { } providers
            ? costTable with
            {
                Implementations = FilterOrThrow(
                    costTable.Implementations,
                    candidate => providers.Contains(candidate.Provider, StringComparer.OrdinalIgnoreCase),
                    "--provider",
                    candidate => candidate.Provider
                ),
            }
            : costTable;
        var only = settings.List("only") is { } patterns
            ? Catalogue.Builtin.Match(patterns).Select(algorithm => algorithm.Id).ToHashSet()
            : null;
        Implementations = only is null
            ? Costs.Implementations
            : FilterOrThrow(
                Costs.Implementations,
                candidate => only.Contains(candidate.Algorithm),
                "--only",
                candidate => candidate.Algorithm
            );
        warnings.AddRange(Costs.Warnings);
    }

    public ModelSettings Settings { get; }

    /// <summary>Null for a published device.</summary>
    public SavedRun? Run { get; }

    public CostTable Costs { get; }

    /// <summary>Those that the user asked about.</summary>
    public IReadOnlyList<ImplementationCosts> Implementations { get; }

    /// <summary>By their names in JSON.</summary>
    public Dictionary<string, (object? Value, string Text)> RecordedInputs { get; } = [];

    public IReadOnlyList<string> Warnings => [.. warnings.Distinct()];

    public string HowToGetJoules =>
        Run is null
            ? "Its paper prints none. Assume a power with --watts, or choose hx2790, ipaq-3970, ipaq-4150 or "
                + "ipaq-h3670."
            : "Measure again with --energy (`cryptobench doctor` shows the sources), or assume a power with --watts.";

    public void Warn(string text) => warnings.Add(text);

    public T RecordInput<T>(string name, T value, string text = "")
    {
        RecordedInputs[name] = (value, text);
        return value;
    }

    /// <summary>The one that was asked for, or all that the device has.</summary>
    public IReadOnlyList<CostUnit> Units() =>
        Settings.Choice<CostUnit>("by") is { } unit
            ? [Require(unit)]
            : [.. Enum.GetValues<CostUnit>().Where(Costs.Has)];

    public CostUnit Require(CostUnit unit) =>
        Costs.Has(unit)
            ? unit
            : throw new BadInputException(
                unit == CostUnit.Joules
                    ? $"This needs joules, and there are none for {Costs.Name}. {HowToGetJoules}"
                    : $"This needs times, and there are none for {Costs.Name}."
            );

    /// <param name="orOwn">Fall back on the device's own.</param>
    public Radio? Radio(bool orOwn = true)
    {
        var radio = NamedRadio() ?? (orOwn ? Costs.Radio : null);
        var isOwn = radio == Costs.Radio && !Settings.Has("send") && !Settings.Has("receive");
        var (send, receive) = (
            Settings.Number("send", QuantityParser.JoulesPerByte) ?? radio?.SendJoulesPerByte,
            Settings.Number("receive", QuantityParser.JoulesPerByte) ?? radio?.ReceiveJoulesPerByte
        );
        if (send is null || receive is null)
        {
            return (send ?? receive) is null
                ? null
                : throw new BadInputException(
                    "A radio needs both --send and --receive, as in --send 0.2uJ --receive 0.1uJ."
                );
        }

        if (!isOwn)
        {
            var isTyped = Settings.Has("send") || Settings.Has("receive");
            var source = isTyped ? "as typed" : $"those of {Settings.Text("radio")}";
            Warn($"The radio's costs are {source}, not measured on this device.");
            WarnOfBoundary("the radio's");
        }

        radio = new Radio(
            send.Value,
            receive.Value,
            Settings.Number("radio-idle", QuantityParser.Watts) ?? radio?.IdleWatts
        );
        return RecordInput(
            "radio",
            radio,
            $"radio {Quantity.Energy(send.Value)} a byte sent and {Quantity.Energy(receive.Value)} received"
        );
    }

    public Radio RequireRadio() =>
        Radio()
        ?? throw new BadInputException(
            $"This needs a radio's costs, and there are none for {Costs.Name}. "
                + "Give --send and --receive, or borrow a published radio with --radio hx2790."
        );

    public double? Rate(double? usual = null) =>
        (Settings.Number("rate", QuantityParser.BitRate) ?? usual) is { } rate
            ? RecordInput(
                "bits_per_second",
                rate,
                $"{Quantity.WithoutTrailingZeros(Quantity.Number(rate / 1e6))} Mbit/s"
            )
            : null;

    /// <summary>The one that was asked for, or all that are known, the usual one first.</summary>
    public IReadOnlyList<BasePower> BasePowers()
    {
        if (Settings.Number("base-watts", QuantityParser.Watts) is { } watts)
        {
            WarnOfBoundary("the whole device's base");
            return [new BasePower("typed", watts)];
        }

        List<BasePower> known = [.. Costs.BasePowers.Concat(SavedBaselines()).DistinctBy(power => power.Label)];
        if (Settings.Text("baseline") is not { } label)
        {
            return known;
        }

        if (known.Find(power => power.Label.Equals(label, StringComparison.OrdinalIgnoreCase)) is { } chosen)
        {
            return [chosen];
        }

        var labels = string.Join(", ", known.Select(power => UserTable.Quoted(power.Label)).DefaultIfEmpty("none"));
        throw new BadInputException(
            $"There is no baseline {UserTable.Quoted(label)} for this device and boundary. There are: {labels}. "
                + "Measure one with `cryptobench baseline --label`, or give --base-watts."
        );
    }

    public BasePower? Base() =>
        BasePowers() is [var first, ..]
            ? RecordInput("base_power", first, $"base power {Quantity.Power(first.Watts)} ({first.Label})")
            : null;

    public BadInputException NoBase() =>
        new(
            $"This needs the device's base power, and there is none for {Costs.Name}. "
                + $"Give --base-watts{(Run is null ? "" : ", or measure it with `cryptobench baseline`")}."
        );

    /// <summary>Null where the battery is unknown.</summary>
    public BatteryBudget? Drain()
    {
        var typedInMah = Settings.Text("battery")?.EndsWith("mAh", StringComparison.OrdinalIgnoreCase);
        var milliampHours =
            typedInMah is null ? Costs.ChargeMilliampHours
            : typedInMah.Value ? Settings.Number("battery", QuantityParser.MilliampHours)
            : null;
        if (milliampHours is not null && !Settings.Has("volts"))
        {
            Warn("The battery is given in mAh without its voltage, so 3.7 V is assumed. --volts sets it.");
        }

        var charge = (milliampHours * 3.6 * (Settings.Number("volts", QuantityParser.Volts) ?? DefaultVolts))
            ?? ReportedCharge()
            ?? Settings.Number("battery", QuantityParser.Charge)
            ?? Costs.ChargeJoules;
        return charge is { } joules
            ? new BatteryBudget(RecordInput("battery_joules", joules, $"battery {Quantity.Energy(joules)}"), Base())
            : null;
    }

    public BatteryBudget RequireDrain() =>
        Drain()
        ?? throw new BadInputException(
            $"This needs the battery's size, and there is none for {Costs.Name}. Give it as in --battery 54Wh."
        );

    public void WarnOfUpperBound(bool perDay = false) =>
        Warn(
            (perDay ? "Shares of the battery are lower bounds" : "Figures per charge are upper bounds")
                + ": the whole device's base power while the work runs is not known, and is left out. "
                + "--base-watts gives it."
        );

    /// <summary>Passes on what the run said against these figures.</summary>
    public void WarnOfNotes(IEnumerable<ImplementationCosts> candidates) =>
        WarnOfNotes(candidates.SelectMany(candidate => candidate.Notes.Select(note => (candidate.Label, note))));

    public void WarnOfNotes(IEnumerable<(string Label, Note Note)> notes)
    {
        const int MaxOthers = 8;
        foreach (var alike in notes.Distinct().GroupBy(entry => entry.Note.Code))
        {
            var others = alike.Skip(1).Select(entry => entry.Label).ToList();
            var more = others.Count > MaxOthers ? " and more" : "";
            var also = others.Count > 0 ? $" (also {string.Join(", ", others.Take(MaxOthers))}{more})" : "";
            Warn($"{alike.First().Label}: {alike.First().Note}{also}");
        }
    }

    private static List<ImplementationCosts> FilterOrThrow(
        IReadOnlyList<ImplementationCosts> candidates,
        Func<ImplementationCosts, bool> isWanted,
        string option,
        Func<ImplementationCosts, string> name
    )
    {
        if (candidates.Where(isWanted).ToList() is { Count: > 0 } some)
        {
            return some;
        }

        var names = candidates.Select(name).Where(text => text.Length > 0).Distinct().Take(30).DefaultIfEmpty("none");
        throw new BadInputException($"{option} leaves nothing. There are figures for: {string.Join(", ", names)}.");
    }

    /// <summary>Null unless <c>--radio</c> is given.</summary>
    private Radio? NamedRadio()
    {
        if (Settings.Text("radio") is not { } id)
        {
            return null;
        }

        if (id.Equals("own", StringComparison.OrdinalIgnoreCase))
        {
            return Costs.Radio
                ?? throw new BadInputException(
                    $"No radio was measured for {Costs.Name}. "
                        + "Give --send and --receive, or borrow a published one with --radio hx2790."
                );
        }

        return PublishedCostTable.RadioOf(PublishedData.Device(id))
            ?? throw new BadInputException(
                $"The paper on {id} prints no radio. Choose hx2790, ipaq-h3670 or sensor-mc68328."
            );
    }

    private void WarnOfBoundary(string whose)
    {
        if (
            Run is not null
            && Costs is { IsAssumed: false, Boundary: { } boundary }
            && !RunCostTable.IsWholeDevice(boundary)
        )
        {
            Warn(
                $"Two boundaries are mixed: the run's joules are those of {boundary}, and {whose} joules are added to "
                    + "them."
            );
        }
    }

    // Another device's or another boundary's idle power says nothing of these joules. Assumed ones have no boundary to
    // keep to.
    private IEnumerable<BasePower> SavedBaselines()
    {
        if (Run is null)
        {
            return [];
        }

        var saved = BaselineFile.Load(Settings.Text("baselines") ?? BaselineFile.DefaultFolder);
        var usable = saved.Where(baseline => baseline.Device == Run.Device && Matches(baseline.Boundary));
        return BaselineFile
            .Latest([.. usable])
            .Select(baseline => new BasePower(
                baseline.Label,
                baseline.Watts.Value,
                RunCostTable.IsWholeDevice(baseline.Boundary)
            ));

        bool Matches(string boundary) =>
            Costs.IsAssumed || Costs.Boundary is null
                ? RunCostTable.IsWholeDevice(boundary)
                : boundary == Costs.Boundary;
    }

    /// <summary>Null unless <c>--battery</c> names a file, which is then a battery report.</summary>
    private double? ReportedCharge() =>
        Settings.Text("battery") is { } path && File.Exists(path)
            ? BatteryReportFile.Read(path, Settings.FileEncoding).FullJoules
                ?? throw new BadInputException(
                    $"The battery report '{path}' gives no capacity in watt-hours. "
                        + "Give the battery's size instead, as in --battery 54Wh."
                )
            : null;
}
