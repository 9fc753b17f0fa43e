using Bench.App.Output;
using Bench.Core.Analysis.Published;
using Bench.Core.Analysis.Studies;

namespace Bench.App.Reports.Studies;

/// <summary>How the study was repeated, and on what the paper ran.</summary>
internal static class MethodTables
{
    public static IEnumerable<Table> Of(StudyReplication replication)
    {
        var study = replication.Study;
        string[][] method =
        [
            .. study.Followed.Select(text => new[] { "As in the paper", text }),
            .. study.Departures.Select(text => new[] { "Departure", text }),
            .. study.NotRepeated.Select(text => new[] { "Not repeated", text }),
        ];
        PlainTable[] tables =
        [
            new("This run and the paper's method", ["Kind", "What"], method),
            new(
                "Guided steps",
                ["Step", "Status", "Detail"],
                [
                    .. study.Steps.Select(step =>
                        new[]
                        {
                            step.Title,
                            replication.Step(step).IsDone ? "done" : "skipped",
                            replication.Step(step).Detail,
                        }
                    ),
                ]
            ),
            Devices([.. study.Published.Select(evidence => evidence.Device)]),
            .. study.PlainTables,
        ];
        return tables.Select(AsTable);
    }

    public static Table AsTable(PlainTable table) =>
        Table.Of(
            table.Title,
            table.Rows,
            table.Headings.Select(
                (heading, index) => new Column<string[]>(heading, IsNumeric: false, row => new Cell(row[index]))
            )
        );

    private static PlainTable Devices(IReadOnlyList<PublishedDevice> devices)
    {
        (string Name, Func<PublishedDevice, string> Read)[] facts =
        [
            ("Processor", device => device.Processor + StudyFormat.Clock(device)),
            ("Memory", device => device.Memory),
            ("System", device => device.Os),
            ("Battery", device => device.Battery),
            ("Software", device => device.Software),
            ("Time from", device => device.TimeMethod),
            ("Energy from", device => device.EnergyMethod),
        ];
        return new PlainTable(
            "The published devices",
            ["Device", .. devices.Select(device => device.Name)],
            [
                .. facts
                    .Where(fact => devices.Any(device => fact.Read(device).Length > 0))
                    .Select(fact => devices.Select(fact.Read).Prepend(fact.Name).ToArray()),
            ]
        );
    }
}
