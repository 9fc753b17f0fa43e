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
    [InlineData("utf-8")]
    [InlineData("utf-16")]
    [InlineData("utf-16BE")]
    [InlineData("utf-32")]
    public void ReadsEveryEncodingByItsMark(string name)
    {
        var encoding = Encoding.GetEncoding(name);
        var vector = Assert.Single(Read([.. encoding.GetPreamble(), .. encoding.GetBytes(Abc)]));
        Assert.Equal("abc"u8.ToArray(), vector.Input);
    }

    [Theory]
    [InlineData("utf-16")]
    [InlineData("utf-16BE")]
    public void SaysHowToSaveUtf16WithoutAMark(string name) =>
        Assert.Contains(
            "Save it as UTF-8",
            Assert.Throws<BadInputException>(() => Read(Encoding.GetEncoding(name).GetBytes(Abc))).Message
        );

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
    [InlineData("""[{"algorithm": "md5", "input": "", "output": "", "result": "bad"}]""", "must be valid, invalid")]
    [InlineData("""{"algorithm": "AES-GCM", "testGroups": [{"tests": 1}]}""", "group 1: \"tests\" must be a list")]
    [InlineData("# SHA-256\nLen = 8\nMsg = 6x\nMD = 00", "line 2: \"Msg\" is not an even number of hex digits")]
    [InlineData("# SHA-256\nMsg = 61\nMD = 00\nMsg = 62", "line 4 repeats 'Msg'")]
    [InlineData("Msg = 61\n6263", "line 2 is '6263'")]
    public void NamesTheMistake(string text, string expected) =>
        Assert.Contains(expected, Assert.Throws<BadInputException>(() => Check(Read(text))).Message);

    [Theory]
    [InlineData(' ', "limit of 64 MiB")]
    [InlineData('\0', "zero bytes")]
    public void RefusesAStreamThatNeverEnds(char filler, string expected) =>
        Assert.Contains(
            expected,
            Assert.Throws<BadInputException>(() => VectorFile.Read(new EndlessStream((byte)filler), "pipe")).Message
        );

    [Theory]
    [InlineData("[", "entry 1 has no")]
    [InlineData("""{"testGroups": [""", "four million JSON tokens")]
    public void ALongListOfNothingIsRefusedWithoutBeingParsed(string start, string expected)
    {
        var text = Encoding.ASCII.GetBytes(new StringBuilder().Insert(0, "{},", 2_100_000).Insert(0, start).ToString());
        var before = GC.GetAllocatedBytesForCurrentThread();

        Assert.Contains(expected, Assert.Throws<BadInputException>(() => Read(text)).Message);
        Assert.InRange(GC.GetAllocatedBytesForCurrentThread() - before, 0, 5L * text.Length);
    }

    [Fact]
    public void TheSearchForAnIdFindsAllItsBuiltInVectors() =>
        Assert.All(KnownAnswers.All.GroupBy(vector => vector.Algorithm), id =>
            Assert.Equal(id, KnownAnswers.For(id.Key))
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

    private sealed class EndlessStream(byte filler) : MemoryStream
    {
        public override bool CanSeek => false;

        public override int Read(byte[] buffer, int offset, int count)
        {
            Array.Fill(buffer, filler, offset, count);
            return count;
        }
    }
}
