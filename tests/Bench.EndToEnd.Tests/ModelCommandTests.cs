using System.Text.Json;
using System.Xml.Linq;

namespace Bench.EndToEnd.Tests;

public sealed class ModelCommandTests : IDisposable
{
    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Fact]
    public void Advice_prints_the_contract_s_fields_and_the_command_line_overrides_the_file()
    {
        var workload = folder.Write("work.txt", "role = server\nmessages = 0\nhistorical = yes\nsecurity = 80");

        var done = Cli.Run(
            "advise",
            "--device",
            "ipaq-h3670",
            "--workload",
            workload,
            "--role",
            "client",
            "--json",
            "--out",
            folder.Path
        );

        using var json = JsonDocument.Parse(done.Output);
        var best = json.RootElement.GetProperty("choices")[0];
        Assert.Equal((0, "joules"), (done.ExitCode, json.RootElement.GetProperty("ranked_by").GetString()));
        Assert.Equal(["rsa-1024"], best.GetProperty("algorithms").Deserialize<string[]>()!);
        Assert.Equal(0.03194, best.GetProperty("cost").GetDouble(), 9);
        Assert.Contains("must not protect new data", done.Error);
        Assert.True(File.Exists(folder["advice.png"]));
    }

    [Theory]
    [InlineData("linear", "per_byte")]
    [InlineData("signatures", "seconds")]
    [InlineData("charge", "joules")]
    public void A_model_of_implementations_prints_its_rows_as_JSON(string model, string field)
    {
        var done = Cli.Run("model", model, "--device", "hx2790", "--json", "--out", folder.Path);

        using var json = JsonDocument.Parse(done.Output);
        var fields = json.RootElement.GetProperty("rows")[0].EnumerateObject().Select(one => one.Name).ToList();
        Assert.Equal(["algorithm", "variant", "provider"], fields.Take(3));
        Assert.Contains(field, fields);
    }

    [Fact]
    public void A_label_stays_text_in_the_table_and_the_plot()
    {
        var protocol = folder.Write(
            "p.csv",
            "step,algorithm,operation\n<script>alert(1)</script>,rsa-1024,sign\n=1+1\u001b[31m,rsa-1024,verify"
        );

        var done = Cli.Run("model", "protocol", "--device", "hx2790", "--file", protocol, "--out", folder.Path);

        Assert.Matches(@"<script>alert\(1\)</script> .*\n=1\+1 .*\nIn all .* 29.1 mJ", done.Output);
        Assert.DoesNotContain('\u001b', done.Output);
        Assert.DoesNotContain(XDocument.Load(folder["protocol-energy.svg"]).Descendants(), element =>
            element.Name.LocalName == "script"
        );
    }

    [Theory]
    [InlineData("The models are linear,", "model", "nonsense")]
    [InlineData("either a run's folder or a published device", "model", "linear")]
    [InlineData("does not use --nodes", "model", "linear", "--device", "hx2790", "--nodes", "3")]
    [InlineData("is negative", "advise", "--device", "hx2790", "--messages", "-3")]
    public void Bad_usage_names_its_cause(string message, params string[] arguments)
    {
        var done = Cli.Run(arguments);

        Assert.Equal((2, ""), (done.ExitCode, done.Output));
        Assert.Contains(message, done.Error);
    }
}
