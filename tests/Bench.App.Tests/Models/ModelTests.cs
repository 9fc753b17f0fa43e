using Bench.App.Output.Charts;
using Bench.App.Reports.Models;
using Bench.App.Tests.Reports;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Analysis.Published;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Results;

namespace Bench.App.Tests.Models;

public sealed class ModelTests : IDisposable
{
    private static readonly List<IModel> All =
    [
        .. typeof(IModel)
            .Assembly.GetTypes()
            .Where(type => type.IsClass && type.IsAssignableTo(typeof(IModel)))
            .Select(type => (IModel)Activator.CreateInstance(type)!),
    ];

    private readonly TempFolder folder = new();

    public static TheoryData<string> Names => [.. All.Select(model => model.Name)];

    public void Dispose() => folder.Dispose();

    [Theory]
    [MemberData(nameof(Names))]
    public void Every_model_has_a_table_and_a_plot_on_a_run_and_on_a_published_device(string name)
    {
        var file = "file=" + folder.Write("p.csv", "algorithm,operation,size\nrsa-2048,sign,1KiB\n,send,100");
        foreach (
            var output in new[]
            {
                Evaluate(name, Inputs(Metered(), file, "radio=hx2790")),
                Evaluate(name, Inputs(null, file, "device=hx2790")),
            }
        )
        {
            Assert.Contains(output.Tables, table => table.Rows.Count > 0);
            Assert.NotEmpty((IEnumerable<object>)output.Fields["rows"]!);
            Assert.NotEmpty(output.Plots);
            foreach (var plot in output.Plots)
            {
                using var canvas = plot.Draw(new FigureHeading(""));
                Assert.All(canvas.Labels, label => Assert.InRange(label.Bounds.Right, 0, canvas.Width));
            }
        }
    }

    [Fact]
    public void On_every_published_device_a_model_answers_or_says_what_it_lacks()
    {
        var answered = new List<string>();
        foreach (var device in PublishedData.Devices)
        {
            foreach (var model in All)
            {
                var error = Record.Exception(() => model.Evaluate(Inputs(null, $"device={device.Id}")));
                Assert.True(error is null or BadInputException, $"{model.Name} on {device.Id}: {error}");
                answered.AddRange(error is null ? [$"{device.Id} {model.Name}"] : []);
            }
        }

        Assert.Superset(
            new HashSet<string>
            {
                "palm-v crossover",
                "ipaq-4150 linear",
                "ipaq-h3670 battery",
                "ipaq-3970 share",
                "hx2790b routing",
            },
            answered.ToHashSet()
        );
    }

    [Theory]
    [InlineData("share")]
    [InlineData("routing")]
    [InlineData("battery")]
    [InlineData("charge")]
    public void Without_joules_a_model_of_energy_gives_the_cure(string name) =>
        Assert.Contains(
            "--energy",
            Assert.Throws<BadInputException>(() => Evaluate(name, Inputs(MadeUp.Timed()))).Message
        );

    [Fact]
    public void Battery_life_pays_for_the_handshake_the_cipher_the_radio_and_the_time_awake()
    {
        var inputs = Inputs(
            Metered(),
            "suite=rsa-2048+x25519+aes-128-gcm",
            "size=4KiB",
            "rekey=1KiB",
            "send=1uJ",
            "receive=2uJ",
            "rate=8Mbit/s",
            "battery=1kJ"
        );

        var rows = Rows<BatteryRow>("battery", inputs);

        // The device draws 4 W idle and 4 W more at work. A certificate is a key and a signature, and each record has a tag.
        var plain = 4096 * (1e-6 + 4e-6);
        var handshake = (8 * 4 * 1e-4) + (32 * 1e-6) + (((3 * 256) + 32) * 2e-6);
        Assert.Equal(1000 / plain, rows[0].PlainSessions!.Value, 3);
        Assert.Equal(1000 / (plain + handshake + (8 * 5096e-9) + 16e-6), rows[0].Sessions, 3);
        Assert.Equal(1000 / (plain + (4 * (handshake + (8 * 2024e-9) + 16e-6))), rows[1].Sessions, 3);
    }

    [Fact]
    public void Only_baselines_of_the_same_device_and_boundary_count()
    {
        var run = Metered();
        var screen = new IdleBaseline(
            "screen",
            DateTimeOffset.UnixEpoch,
            new Estimate(12, 11, 13),
            "battery",
            "BAT0",
            "battery",
            run.Device
        );
        new List<IdleBaseline>
        {
            screen,
            screen with
            {
                Label = "socket",
                Boundary = "wall",
            },
            screen with
            {
                Label = "other",
                Device = run.Device with { Model = "Another" },
            },
        }.ForEach(baseline => BaselineFile.Add(folder.Path, baseline));

        var shares = Rows<ShareRow>("share", Inputs(run))[0].SharePercent;

        Assert.Equal([("run", 50), ("screen", 25)], shares.Select(share => (share.Key, Math.Round(share.Value, 6))));
        Assert.Throws<BadInputException>(() => Evaluate("share", Inputs(run, "baseline=socket")));
    }

    [Fact]
    public void Adding_a_radio_to_a_processor_s_joules_is_warned_of()
    {
        var inputs = Inputs(Metered("cpu-package"), "radio=hx2790");

        AdviceView.Of(inputs);

        Assert.Contains(inputs.Warnings, warning => warning.Contains("Two boundaries are mixed"));
        Assert.Contains(inputs.Warnings, warning => warning.Contains("upper bounds"));
    }

    [Theory]
    [InlineData("10s", false)]
    [InlineData("100us", true)]
    public void Advice_says_whether_the_choice_matters_to_the_battery(string every, bool matters)
    {
        var inputs = Inputs(Metered(), $"every={every}", "handshake=none", "watts=4", "battery=36kJ");

        var advice = AdviceView.Of(inputs);

        // AES-GCM takes 2024 ns for a message.
        var joulesADay = 86_400 / (matters ? 100e-6 : 10) * 2024e-9 * 4;
        var withoutBase = Inputs(Metered("cpu-package"), $"every={every}", "handshake=none", "watts=4", "battery=36kJ");
        var percent = (double)AdviceView.Of(withoutBase).Fields["battery_percent_per_day"]!;
        Assert.Equal(1, percent / (100 * joulesADay / 36_000), 1e-6);
        Assert.Equal(matters, advice.Fields["matters"]);
        Assert.Equal(!matters, advice.Opening!.StartsWith("It does not matter", StringComparison.Ordinal));
        Assert.Contains(advice.Findings, finding => finding.Contains("hot-loop figures"));
    }

    [Fact]
    public void Advice_on_a_run_with_nothing_of_128_bits_warns()
    {
        var inputs = Inputs(Metered());

        var advice = AdviceView.Of(inputs);

        Assert.StartsWith("rsa-2048 + x25519 + aes-128-gcm is the cheapest", advice.Opening, StringComparison.Ordinal);
        Assert.Null(advice.Fields["matters"]);
        Assert.Contains(inputs.Warnings, warning => warning.Contains("112 bits are ranked"));
    }

    [Fact]
    public void A_model_keeps_the_reason_for_each_mark() =>
        Assert.Contains(Evaluate("linear", Inputs(null, "device=hx2790")).Marked, entry =>
            entry is { Name: "des-ecb", Mark.Reason.Length: > 0 }
        );

    [Fact]
    public void Lines_that_a_paper_only_plots_can_be_typed_in() =>
        Assert.Equal(
            20_000,
            Assert
                .Single(
                    Rows<CrossoverRow>("crossover", Inputs(null, "device=ipaq-h3670", "line=a=30mJ+2uJ,b=50mJ+1uJ"))
                )
                .Bytes
        );

    private static ModelOutput Evaluate(string name, ModelInputs inputs) =>
        All.Single(model => model.Name == name).Evaluate(inputs);

    private static List<T> Rows<T>(string name, ModelInputs inputs) =>
        [.. ((IEnumerable<object>)Evaluate(name, inputs).Fields["rows"]!).Cast<T>()];

    private static SavedRun Metered(string boundary = "battery") =>
        MadeUp.Run([
            .. from name in new[] { "rsa-2048", "x25519", "aes-128-gcm", "ascon-aead128", "sha256" }
            let algorithm = Catalogue.Builtin.Find(name)!
            from benchCase in new CaseFilter { Providers = ["bc"], Sizes = [64, 1024, 16384] }.Cases(algorithm)
            where benchCase.Operation != "key-setup"
            let nanoseconds = benchCase.SizeBytes is { } size
                ? name == "aes-128-gcm"
                    ? 1000 + size
                    : 200 + (3 * size)
                : 1e5
            let result = MadeUp
                .Result(name, nanoseconds, "bc", benchCase.SizeBytes, benchCase.Operation)
                .Metered(boundary: boundary)
            select result with
            {
                Facts = new CaseFacts(algorithm.Family, algorithm.Security, algorithm.Implementations[0].Footprint),
            },
        ]);

    private ModelInputs Inputs(SavedRun? run, params string[] options)
    {
        var settings = new ModelSettings();
        foreach (var option in options.Append($"baselines={folder.Path}").Select(option => option.Split('=', 2)))
        {
            settings.Set(option[0], option[1]);
        }

        return new ModelInputs(settings, run);
    }
}
