using Bench.Core.Analysis.Published;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.Core.Analysis.Models.Costs;

/// <summary>
/// A paper's figures for one device as a cost table. What is worked out rather than printed is marked as derived.
/// </summary>
internal static class PublishedCostTable
{
    public const string WholeMessage = "whole-message";

    // The largest size in the papers that give lines.
    private const int LineBytes = 1 << 20;

    private static readonly string[] Operations =
    [
        "encrypt",
        "decrypt",
        "key-setup",
        "hash",
        "mac",
        "keygen",
        "sign",
        "verify",
        "agree",
        "hash-to-group",
        "compress",
        "mod-reduce",
        "mod-add",
        "mod-mul",
        "mod-inverse",
        "mod-exp",
    ];

    public static CostTable Of(string id)
    {
        var device = PublishedData.Device(id);

        // Both Rifà papers evidently describe one machine, and only the later one prints whole messages.
        var twin = device.Id == "hx2790b" ? "hx2790" : device.Id;
        var algorithms = PublishedCosts.Algorithms(device.Id);
        var whole = algorithms
            .Select(algorithm => WholeMessages(twin, algorithm))
            .Where(candidate => candidate.Curves.Count > 0)
            .ToList();
        var candidates = algorithms
            .Select(algorithm => Bare(device.Id, algorithm, whole.Find(candidate => candidate.Algorithm == algorithm)))
            .Concat(whole)
            .Concat(SolvedHash(whole));
        var costTable = new CostTable(
            $"{device.Name} ({Paper.Of(device.Study).Short})",
            [.. candidates.Where(candidate => candidate.Curves.Count > 0)]
        )
        {
            PublishedId = device.Id,
            BasePowers = [.. BasePowers(device)],
            Radio = RadioOf(device),
            ChargeJoules = device.BatteryJoules,
            ChargeMilliampHours = device.BatteryMilliampHours,
        };
        return costTable with
        {
            Boundary = costTable.Has(CostUnit.Joules) || costTable.Radio is not null ? "published" : null,
        };
    }

    /// <summary>What a paper prints for the device as a whole, for each byte.</summary>
    public static double? JoulesPerByte(string device, string operation) =>
        PublishedData
            .Values.FirstOrDefault(value =>
                value.Device == device
                && value.Algorithm.Length == 0
                && value.Operation == operation
                && value.CommonUnit == "J/B"
            )
            ?.Value;

    public static Radio? RadioOf(PublishedDevice device) =>
        (
            device.SendJoulesPerByte ?? JoulesPerByte(device.Id, "radio-send"),
            device.ReceiveJoulesPerByte ?? JoulesPerByte(device.Id, "radio-receive")
        )
            is ({ } send, { } receive)
            ? new Radio(send, receive, device.WifiIdleWatts)
            : null;

    // The letter's own base has everything on, so that comes first.
    private static IEnumerable<BasePower> BasePowers(PublishedDevice device) =>
        from state in new[]
        {
            ("screen+wifi", device.ScreenWatts + device.WifiIdleWatts),
            ("wifi", device.WifiIdleWatts),
            ("screen", device.ScreenWatts),
            ("idle", 0),
        }
        let watts = device.IdleWatts + state.Item2
        where watts is not null
        select new BasePower(state.Item1, watts.Value);

    private static ImplementationCosts Bare(string device, string algorithm, ImplementationCosts? whole)
    {
        var curves = new Dictionary<(string, CostUnit), CostCurve>();

        // As the papers do themselves: RSA encrypts as it verifies and decrypts as it signs, and a cipher costs the
        // same both ways.
        (string Missing, string StandIn)[] standIns = Catalogue.Builtin.Find(algorithm)!.Signature
            is { TransportsKeys: true }
            ? [("encrypt", "verify"), ("decrypt", "sign")]
            : [("decrypt", "encrypt")];
        foreach (var unit in Enum.GetValues<CostUnit>())
        {
            foreach (var operation in Operations)
            {
                if (CurveOf(operation, unit) is { } curve)
                {
                    curves[(operation, unit)] = curve;
                }
            }

            foreach (var (missing, standIn) in standIns)
            {
                if (curves.TryGetValue((standIn, unit), out var curve))
                {
                    curves.TryAdd((missing, unit), curve.WithProvenance(Provenance.Derived));
                }
            }
        }

        return Create(algorithm, "", curves);

        CostCurve? CurveOf(string operation, CostUnit unit)
        {
            var filedUnder = operation == "key-setup" ? PublishedNames.ForKeySetup(algorithm) : algorithm;
            if (Find(device, filedUnder, operation, unit, size: null) is { } printed)
            {
                return CostCurve.Sizeless(Cost.WithoutInterval(printed));
            }

            if (operation is not ("sign" or "verify"))
            {
                return BySize(device, algorithm, operation, unit);
            }

            // The bare operation is what remains of a whole message's cost at size zero.
            return whole?.Curve(operation, unit) is { } withHash
                ? CostCurve.Sizeless(
                    Cost.WithoutInterval(LineThrough(withHash).Fixed).WithProvenance(Provenance.Derived)
                )
                : null;
        }
    }

    private static ImplementationCosts WholeMessages(string device, string algorithm) =>
        Create(
            algorithm,
            WholeMessage,
            (
                from operation in Operations
                where operation is "sign" or "verify"
                from unit in Enum.GetValues<CostUnit>()
                let curve = BySize(device, algorithm, operation, unit)
                where curve is not null
                select KeyValuePair.Create((operation, unit), curve)
            ).ToDictionary()
        );

    // SHA-1's cost is printed nowhere, but it is the slope of every scheme that hashes with it.
    private static IEnumerable<ImplementationCosts> SolvedHash(List<ImplementationCosts> whole) =>
        whole
            .Where(candidate => candidate.Algorithm == "rsa-1024")
            .Select(rsa =>
                Create(
                    "sha1",
                    "",
                    Enum.GetValues<CostUnit>()
                        .ToDictionary(
                            unit => ("hash", unit),
                            unit =>
                                CostCurve.Printed(
                                    LineThrough(rsa.Curve("verify", unit)!) with
                                    {
                                        Fixed = 0,
                                    },
                                    LineBytes,
                                    Provenance.Derived
                                )
                        )
                )
            );

    private static CostLine LineThrough(CostCurve curve) =>
        LineFit.Of(curve.Points.Select(point => (point.Bytes, point.Cost.Value)))!.Line;

    private static CostCurve? BySize(string device, string algorithm, string operation, CostUnit unit)
    {
        if (
            (Find(device, algorithm, operation, unit, 0), Find(device, algorithm, operation, unit, LineBytes)) is
            ({ } constant, { } atLargest)
        )
        {
            return CostCurve.Printed(new CostLine(constant, (atLargest - constant) / LineBytes), LineBytes);
        }

        List<(double, Cost)> points =
        [
            .. from size in PublishedCosts.Sizes(device, algorithm)
            let cost = Find(device, algorithm, operation, unit, size)
            where cost is not null
            select ((double)size, Cost.WithoutInterval(cost.Value)),
        ];
        return points.Count > 0 ? new CostCurve(points) : null;
    }

    private static double? Find(string device, string algorithm, string operation, CostUnit unit, int? size)
    {
        var cost = PublishedCosts.Find(device, algorithm, operation, size);
        return unit == CostUnit.Time ? cost?.Seconds : cost?.Joules;
    }

    private static ImplementationCosts Create(
        string id,
        string variant,
        Dictionary<(string, CostUnit), CostCurve> curves
    )
    {
        var algorithm = Catalogue.Builtin.Find(id)!;
        return new ImplementationCosts(
            new ImplementationId(id, variant, ""),
            new CaseFacts(algorithm.Family, algorithm.Security, algorithm.Implementations[0].Footprint),
            curves
        );
    }
}
