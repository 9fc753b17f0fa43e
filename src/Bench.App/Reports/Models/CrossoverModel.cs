using Bench.App.Output;
using Bench.App.Output.Charts;
using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Primitives;
using static Bench.App.Reports.Models.ModelFormat;

namespace Bench.App.Reports.Models;

internal sealed class CrossoverModel : IModel
{
    private const int MaxCandidates = 16;

    public string Name => "crossover";

    public string Title => "Crossover sizes";

    public IEnumerable<string> Options => ["by", "suite", "role", "client-auth", "line"];

    public ModelOutput Evaluate(ModelInputs inputs)
    {
        List<CrossoverGroup> races = inputs.Settings.List("line") is { } lines ? [Typed(lines)] : Measured(inputs);
        if (races.Count == 0)
        {
            var cure = inputs.Costs.HowToMeasure(
                ["aes-128-gcm", "chacha20-poly1305", "ecdsa-p256", "sha256"],
                ["encrypt", "key-setup", "sign", "hash"]
            );
            throw new BadInputException(
                "A crossover needs two ciphers at two sizes each, two suites, or a signature, a hash and a cipher. "
                    + $"{cure}"
            );
        }

        inputs.WarnOfNotes(
            inputs.Implementations.Where(candidate =>
                races.Exists(race => race.Candidates.Any(rival => rival.Implementation == candidate.Id))
            )
        );
        return new ModelOutput(
            races.SelectMany(race => race.Rows),
            [.. races.Select(TableOf)],
            [
                .. races.Select(race => new ModelPlot($"crossover-{race.Kind}".ToLowerInvariant(), heading =>
                    Draw(heading, race)
                )),
            ]
        )
        {
            Marked =
            [
                .. from race in races
                from rival in race.Candidates
                where race.Rows.Any(row => row.CheaperBelow == rival.Name || row.CheaperAbove == rival.Name)
                select (rival.Name, rival.Mark),
            ],
            UsesJoules = races[0] is { Unit: CostUnit.Joules, Kind: not CrossoverKind.Lines },
            Findings =
            [
                .. races
                    .Where(race => race.Rows.Count == 0)
                    .Select(race => $"{race.Title}. No crossover: the order is the same at every size."),
                "Other pairs do not cross between a quarter of their smallest measured size and 1 GiB. "
                    + "A cipher that was measured at one size only takes no part.",
            ],
        };
    }

    // By joules, unless too little was metered for any comparison.
    private static List<CrossoverGroup> Measured(ModelInputs inputs) =>
        inputs
            .Units()
            .Reverse()
            .Select(unit => Groups(inputs, unit).Where(race => race.Candidates.Count > 1).ToList())
            .FirstOrDefault(races => races.Count > 0)
        ?? [];

    private static IEnumerable<CrossoverGroup> Groups(ModelInputs inputs, CostUnit unit)
    {
        var session = new Session
        {
            Role = inputs.Settings.Choice<Role>("role") ?? Role.Client,
            ClientAuth = inputs.Settings.Flag("client-auth"),
        };
        session = session with { Direction = session.Role == Role.Client ? Direction.Receive : Direction.Send };
        var end =
            "a download, as the "
            + $"{session.Role.ToString().ToLowerInvariant()}{(session.ClientAuth ? " with client authentication" : "")}";
        if (
            inputs.Settings.List("suite")?.Select(text => Suite.Parse(inputs.Costs, text, session)).ToList() is
            { } named
        )
        {
            return named.Find(suite => suite.For(1024, unit) is null) is { } lacking
                ? throw new BadInputException(lacking.ExplainMissing(unit))
                : [Among(CrossoverKind.Suites, $"Between suites: {end}", Crossovers.Suites(named, unit))];
        }

        var hasKeySetup = inputs.Implementations.Any(candidate =>
            candidate.IsCipher && candidate.Curve("key-setup", unit) is not null
        );
        var ciphers = Among(
            CrossoverKind.Ciphers,
            $"Between ciphers: one message{(hasKeySetup ? " and its key setup" : "")}",
            Crossovers.Ciphers(inputs.Implementations, unit)
        );
        var signers = Crossovers
            .Signers(inputs.Costs, inputs.Implementations, unit)
            .OrderBy(rival => rival.At(1 << 10).Value)
            .ToList();

        // Every signature against every cipher would bury the answer, so they meet the cipher that is best for bulk
        // data.
        var bulk = ciphers
            .Candidates.OrderBy(rival => rival.At(1 << 20).Value)
            .Take(1)
            .Select(rival => rival with { Name = $"{rival.Name} encrypt" })
            .ToList();
        var signing =
            from signer in signers
            from cipher in bulk
            from row in Crossovers.Between(CrossoverKind.Signing, unit, signer, cipher)
            select row;
        return
        [
            ciphers,
            Among(
                CrossoverKind.Suites,
                $"Between suites: {end}",
                Crossovers.Suites(
                    Suite.DefaultsFor(inputs.Costs with { Implementations = inputs.Implementations }, session),
                    unit
                )
            ),
            Among(
                CrossoverKind.Tls,
                "Between measured TLS sessions",
                Crossovers.TlsSessions(inputs.Implementations, session.Role, unit)
            ),
            new CrossoverGroup(
                CrossoverKind.Signing,
                unit,
                "Between signing and encrypting a whole message",
                bulk.Count > 0 ? [.. bulk, .. signers] : [],
                [.. signing]
            ),
        ];

        CrossoverGroup Among(CrossoverKind kind, string title, IEnumerable<CostFunction> rivals)
        {
            var all = rivals.OrderBy(rival => rival.At(16 << 10).Value).ToList();
            if (all.Count > MaxCandidates)
            {
                inputs.Warn(
                    $"Only the {MaxCandidates} cheapest of {all.Count} {kind.ToString().ToLowerInvariant()} at 16 KiB "
                        + "are crossed. --only and --provider choose."
                );
            }

            var few = all.Take(MaxCandidates).ToList();
            return new CrossoverGroup(kind, unit, title, few, [.. Crossovers.Among(kind, unit, few)]);
        }
    }

    private static CrossoverGroup Typed(string[] lines)
    {
        var unit = lines[0].EndsWith('s') ? CostUnit.Time : CostUnit.Joules;
        var rivals = Array.ConvertAll(lines, text =>
            ParseLine(text, unit == CostUnit.Time ? QuantityParser.Seconds : QuantityParser.Joules)
        );
        return rivals.Length < 2
            ? throw new BadInputException("--line needs two lines or more, with a comma between them.")
            : new CrossoverGroup(
                CrossoverKind.Lines,
                unit,
                "Between the lines that were typed",
                rivals,
                [.. Crossovers.Among(CrossoverKind.Lines, unit, rivals)]
            );
    }

    private static CostFunction ParseLine(string text, QuantityParser parser)
    {
        var sign = text.LastIndexOf('=');
        var line =
            sign > 0 && text[(sign + 1)..].Split('+') is [var constant, var perByte]
                ? new CostLine(parser.Parse(constant, "--line"), parser.Parse(perByte, "--line"))
                : default;
        return line.At(1) > 0
            ? new CostFunction(text[..sign], Mark: null, bytes => Cost.WithoutInterval(line.At(bytes)))
            : throw new BadInputException(
                $"--line: {UserTable.Quoted(text)} is not NAME=FIXED+PER_BYTE with some cost. "
                    + "Write it as in rsa-rc5=32mJ+1.6uJ."
            );
    }

    private static Table TableOf(CrossoverGroup race) =>
        Table.Of(
            $"{race.Title} ({FileName(race.Unit)})",
            [.. race.Rows.OrderBy(row => row.BeyondNoise == false).ThenBy(row => row.Bytes)],
            [
                new Column<CrossoverRow>("Cheaper below", false, row => race.CellOf(row.CheaperBelow)),
                new Column<CrossoverRow>("Cheaper above", false, row => race.CellOf(row.CheaperAbove)),
                Figure<CrossoverRow>("Crossover", row => row.Bytes, Size),
                Text<CrossoverRow>("The swap is", row => row.BeyondNoise is null ? "" : Noise(row.BeyondNoise)),
                Notes<CrossoverRow>(row => row.Marks),
            ]
        );

    private static FigureCanvas Draw(FigureHeading heading, CrossoverGroup race)
    {
        var shown = race
            .Candidates.OrderBy(rival =>
                !race.Rows.Any(row =>
                    row.BeyondNoise != false && (row.CheaperBelow == rival.Name || row.CheaperAbove == rival.Name)
                )
            )
            .Take(LineChart.MaxLines)
            .ToList();
        var crossings = race
            .Rows.Where(row =>
                shown.Exists(rival => rival.Name == row.CheaperBelow)
                && shown.Exists(rival => rival.Name == row.CheaperAbove)
            )
            .ToList();
        var least = Math.Max(
            1,
            crossings.Select(row => row.Bytes / 4).Append(race.Kind == CrossoverKind.Ciphers ? 64 : 1024).Min()
        );
        var most = crossings
            .Select(row => row.Bytes * 4)
            .Append(race.Kind == CrossoverKind.Ciphers ? 16 << 10 : 1 << 20)
            .Max();
        List<Series> series =
        [
            .. shown.Select(
                (rival, index) =>
                    new Series(
                        new Caption(rival.Name, Warning: rival.Mark?.Word ?? "") { Mark = rival.Mark },
                        SeriesStyle.ForIndex(index),
                        [.. Between(least, most).Select(size => (size, Point(rival.At(size).Value)))]
                    )
                    {
                        IsMarked = false,
                    }
            ),
            new Series(
                new Caption(""),
                new SeriesStyle(Palette.Text, ScottPlot.MarkerShape.FilledCircle),
                [.. crossings.Select(row => (row.Bytes, Point(row.Cost, IsInferred(row.Marks))))]
            )
            {
                IsJoined = false,
            },
        ];
        var footnote =
            "Dots are crossovers; a hollow one rests on a shared, derived or extrapolated figure. "
            + "Curves are extrapolated beyond the measured sizes.";
        return LineChart.Draw(
            heading.Titled(race.Title, footnote, TruncationNote(race.Candidates.Count, LineChart.MaxLines)),
            [new LinePanel("", series)],
            "Size",
            SizeAxis(least, most),
            ScaleOf(race.Unit, "in all")
        );
    }

    private sealed record CrossoverGroup(
        CrossoverKind Kind,
        CostUnit Unit,
        string Title,
        IReadOnlyList<CostFunction> Candidates,
        IReadOnlyList<CrossoverRow> Rows
    )
    {
        public Cell CellOf(string name) =>
            new(name) { Marks = ModelFormat.MarksOf(Candidates.First(rival => rival.Name == name).Mark) };
    }
}
