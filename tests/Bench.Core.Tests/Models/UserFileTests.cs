using System.Text;
using Bench.Core.Analysis.Advice;
using Bench.Core.Analysis.Models;
using Bench.Core.Analysis.Models.Applied;
using Bench.Core.Analysis.Models.Costs;
using Bench.Core.Analysis.Models.Input;
using Bench.Core.Primitives;
using static Bench.Core.Tests.Models.Invented;

namespace Bench.Core.Tests.Models;

public sealed class UserFileTests : IDisposable
{
    private const string Header = "step,algorithm,operation,count,size\n";

    private readonly TempFolder folder = new();

    public void Dispose() => folder.Dispose();

    [Theory]
    [InlineData(Header + "Réglé,aes-128-gcm,encrypt,2.5,1536\n", "utf-8")]
    [InlineData(
        "My protocol;;;;\r\n\r\nStep;Algorithm;Operation;Count;Size\r\n;;;;\r\nRéglé;AES-128-GCM;Encrypt;2,5;1,5 KiB\r\n",
        "latin1"
    )]
    [InlineData(
        "# a comment\nsize\tcount\top\talgorithm\tlabel\tnotes\n1,536\t2.5\tencrypt\taes128gcm\t\"Réglé\"\t\"two\nlines\"",
        "utf-16"
    )]
    public void A_protocol_reads_the_same_however_it_was_saved(string text, string encoding)
    {
        File.WriteAllText(folder["p.csv"], text, Encoding.GetEncoding(encoding));

        Assert.Equal(
            new ProtocolRow("", "Réglé", "aes-128-gcm", "encrypt", 2.5, 1536, "", ""),
            Assert.Single(ProtocolFile.Read(folder["p.csv"], encoding == "latin1" ? Encoding.Latin1 : null)) with
            {
                Where = "",
            }
        );
    }

    [Theory]
    [InlineData("", "no header")]
    [InlineData(Header, "has 0 steps")]
    [InlineData("operation,algorithm,cuont\nsign,rsa-2048,5", "'cuont' is unknown")]
    [InlineData(Header + "a,rsa-2048,sign,-1,", "line 2, count: '-1' is negative")]
    [InlineData(Header + "a,rsa-2048,sign,,", "count has no value")]
    [InlineData(Header + "a,rsa-2048,sign,1e99,", "out of range")]
    [InlineData(Header + "a,rsa-2048,sign,NaN,", "not a number")]
    [InlineData(Header + "a,rsa-2048,sign,\"1,000\",", "may mean 1000 or")]
    [InlineData(Header + "a,aes-128-gcm,encrypt,1,1,5KiB", "more cells than the header")]
    [InlineData(Header + "a,aes-128-gcm,encrypt,1,", "needs a size")]
    [InlineData(Header + "a,x25519,agree,1,32", "takes no size")]
    [InlineData(Header + "a,,sign,1,", "no algorithm")]
    [InlineData(Header + "\"a,rsa-2048,sign,1,", "quotation mark")]
    [InlineData(Header + "a,rsa-2084,sign,1,", "Nearest: rsa-2048")]
    [InlineData(Header + "a,sha256,sign,1,", "It has hash")]
    [InlineData(
        Header + "a,x25519,agree,1,\nb,sha512,hash,1,200",
        "cryptobench run x25519 sha512 --op agree,hash --size 200B"
    )]
    public void A_faulty_protocol_names_its_fault(string text, string message) =>
        Assert.Contains(message, Assert.Throws<BadInputException>(() => Priced(text, null)).Message);

    [Fact]
    public void A_protocol_is_the_sum_of_its_steps_and_unknown_is_not_zero()
    {
        const string Text =
            Header
            + "a,ecdsa-p256,sign,2,1000\nb,aes-128-gcm,encrypt,10,500\nc,,send,10,500\nd,,receive,1,100\ne,,wait,2,5ms";
        double?[] joules = [2 * 2 * (5e4 + 2100) / 1e9, 2 * 10 * 1500 / 1e9, 5000 * 1e-6, 100 * 2e-6, 0.01 * 3];

        Assert.All(joules.Zip(Priced(Text, new Radio(1e-6, 2e-6))), pair =>
            Near(pair.First!.Value, pair.Second.Joules?.Value)
        );
        Assert.Null(Cost.Sum(Priced(Text, null).Select(step => step.Joules)));
    }

    [Theory]
    [InlineData("size = 1.5KiB\nrole = server # this end\nclient-auth = yes")]
    [InlineData("Sensor upload\r\n\r\nSetting;Value\r\nMessage size;1,5 KiB\r\nROLE;Server\r\nclient_auth;TRUE")]
    [InlineData("Remarks,Value,Setting\nchecked,1536,size\n,server,role\n\"a, b\",yes,client-auth")]
    [InlineData("size: 1 536 bytes\nrole: \"server\"\nclient authentication: on")]
    [InlineData("{\"size\": 1536, \"role\": \"server\", \"clientAuth\": true}")]
    public void A_workload_reads_the_same_however_it_was_written(string text) =>
        Assert.Equal((1536, Role.Server, true), Workload(text));

    [Theory]
    [InlineData("", "sets nothing")]
    [InlineData("size = 1\nsize = 2", "line 2 sets size a second time")]
    [InlineData("szie = 1", "Nearest: size")]
    [InlineData("size =", "line 1, size has no value")]
    [InlineData("size = -5", "is negative")]
    [InlineData("size = 0", "out of range")]
    [InlineData("size = 2 GiB", "out of range")]
    [InlineData("size = 10.5", "not a whole number")]
    [InlineData("size;1.000", "may mean 1000 or")]
    [InlineData("role = peer", "not one of client, server")]
    [InlineData("{\"size\": ", "not valid JSON")]
    [InlineData("size = 1\0\0", "not text")]
    public void A_faulty_workload_names_its_fault(string text, string message) =>
        Assert.Contains(message, Assert.Throws<BadInputException>(() => Workload(text)).Message);

    [Fact]
    public void A_micro_sign_from_Windows_1252_reads_as_micro_without_naming_the_encoding()
    {
        File.WriteAllText(folder["p.csv"], Header + "a,,wait,1,20 µs", Encoding.Latin1);

        Near(20e-6, Assert.Single(ProtocolFile.Read(folder["p.csv"])).Size);
    }

    [Fact]
    public void Letter_case_that_changes_a_unit_is_not_forgiven()
    {
        Assert.Equal(5e6, QuantityParser.BitRate.Parse("5 mbps", "--rate"));
        Assert.Throws<BadInputException>(() => QuantityParser.BitRate.Parse("5 MBps", "--rate"));
        Assert.Throws<BadInputException>(() => QuantityParser.Joules.Parse("1 MJ", "--line"));
    }

    [Fact]
    public void A_large_file_is_refused() =>
        Assert.Contains(
            "limit of 1 MiB",
            Assert.Throws<BadInputException>(() => Workload(new string('#', UserTable.SizeLimit + 1))).Message
        );

    private IReadOnlyList<ProtocolStep> Priced(string text, Radio? radio) =>
        new ProtocolCost(
            RunCostTable.Of(Run(Typical().Select(result => result.Metered()))),
            radio,
            null,
            BaseWatts: 3
        ).Of(ProtocolFile.Read(folder.Write("p.csv", text)));

    private (double?, Role?, bool) Workload(string text)
    {
        var settings = new ModelSettings();
        WorkloadFile.ReadInto(settings, folder.Write("w.txt", text), ["size", "role", "client-auth"]);
        return (
            settings.Number("size", QuantityParser.Size),
            settings.Choice<Role>("role"),
            settings.Flag("client-auth")
        );
    }
}
