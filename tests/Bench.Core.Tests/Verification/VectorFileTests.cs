using System.Text;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Verification;
using CsCheck;

namespace Bench.Core.Tests.Verification;

public class VectorFileTests
{
    private const string Abc =
        """[{"algorithm": "md5", "input": "616263", "output": "900150983cd24fb0d6963f7d28e17f72"}]""";

    [Theory]
    [InlineData("utf-8", true)]
    [InlineData("utf-16", true)]
    [InlineData("utf-16", false)]
    [InlineData("utf-16BE", true)]
    [InlineData("utf-16BE", false)]
    [InlineData("utf-32", true)]
    public void ReadsEveryUsualEncoding(string name, bool hasMark)
    {
        var encoding = Encoding.GetEncoding(name);
        Assert.Equal(
            "abc"u8.ToArray(),
            Assert.Single(Read([.. hasMark ? encoding.GetPreamble() : [], .. encoding.GetBytes(Abc)])).Input
        );
    }

    [Theory]
    [InlineData("0AfF")]
    [InlineData("0x0aff")]
    [InlineData(" 0a ff\\n")]
    [InlineData("0A:FF")]
    public void ReadsHexAsToolsPrintIt(string hex) =>
        Assert.Equal([0x0a, 0xff], Read($$"""{"algorithm": "md5", "input": "{{hex}}"}""")[0].Input);

    [Fact]
    public void ACounterTakesAll32Bits()
    {
        var vector = Read("""{"algorithm": "chacha20", "counter": 4294967295, "over": 4294967296}""")[0];
        Assert.Equal(uint.MaxValue, vector.GetUInt32("counter"));
        Assert.Throws<BadInputException>(() => vector.GetUInt32("over"));
        Assert.Throws<BadInputException>(() => vector.GetInt32("counter"));
    }

    [Theory]
    [InlineData("", "is empty")]
    [InlineData("[]", "holds no vectors")]
    [InlineData("[{\n\"algorithm\": ", "not valid JSON at line 2")]
    [InlineData("[7]", "entry 1 is not an object")]
    [InlineData("""[{"input": ""}]""", "has no \"algorithm\"")]
    [InlineData("""[{"algorithm": "md5", "input": "", "input": "00"}]""", "\"input\" twice")]
    [InlineData("""[{"algorithm": "md5", "input": "6"}]""", "odd number")]
    [InlineData("""[{"algorithm": "md5", "input": "abcg"}]""", "character 4 is 'g'")]
    [InlineData("""[{"algorithm": "md5", "input": 61}]""", "must be hex in quotes")]
    [InlineData("""[{"algorithm": "md5", "input": "61"}]""", "has no \"output\"")]
    public void NamesTheMistake(string text, string expected) =>
        Assert.Contains(expected, Assert.Throws<BadInputException>(() => Check(Read(text))).Message);

    [Fact]
    public void RefusesAFileOverTheLimit() =>
        Assert.Contains(
            "limit of 64 MiB",
            Assert.Throws<BadInputException>(() => Read(new byte[VectorFile.MaxBytes + 1])).Message
        );

    [Fact]
    public void ADamagedFileGivesResultsOrAClearError() =>
        Gen.Select(Gen.Int[0, Abc.Length - 1], Gen.Byte)
            .Array[1, 3]
            .Sample(
                edits =>
                {
                    var bytes = Encoding.ASCII.GetBytes(Abc);
                    foreach (var (at, value) in edits)
                    {
                        bytes[at] = value;
                    }

                    return Record.Exception(() => Check(Read(bytes))) is null or BadInputException;
                },
                seed: "0N0XIzNsQ0O2",
                iter: 1000,
                threads: 1
            );

    private static IReadOnlyList<VectorResult> Check(IEnumerable<Vector> vectors) =>
        new Verifier(Catalogue.Builtin.All, Catalogue.Builtin.Find, CancellationToken.None)
        {
            ReportsUnknown = true,
        }.Check(vectors);

    private static IReadOnlyList<Vector> Read(string text) => Read(Encoding.UTF8.GetBytes(text));

    private static IReadOnlyList<Vector> Read(byte[] bytes) => VectorFile.Read(new MemoryStream(bytes), "test.json");
}
