using System.Text;
using Bench.Core.Primitives;
using CsCheck;
using Microsoft.Data.Sqlite;

namespace Bench.App.Tests.Import.Traces;

public sealed class FormatTests
{
    public static TheoryData<string> Formats => [.. Examples.All.Select(example => example.Format)];

    [Theory]
    [MemberData(nameof(Formats))]
    public void Each_format_is_recognised_and_read_without_a_warning(string format)
    {
        var (_, options, bytes) = Examples.All.Single(example => example.Format == format);

        var read = Traced.Bytes(bytes, options, name: "recording.dat");

        Assert.Equal((format, ""), (read.Trace.Format, read.Warnings));
        read.AssertIs(seconds: 2, joules: 6);
    }

    [Fact]
    public void Text_formats_read_alike_in_utf16_with_windows_line_ends() =>
        Assert.All(Examples.Texts, example =>
            Traced
                .Bytes(
                    [
                        0xFF,
                        0xFE,
                        .. Encoding.Unicode.GetBytes(example.Text.Replace("|", "\r\n", StringComparison.Ordinal)),
                    ],
                    example.Options
                )
                .AssertIs(2, 6)
        );

    [Theory]
    [InlineData("typeperf", @"\Energiemessung(SYS)\Leistung")]
    [InlineData("joulescope-waveform", "JS220.v * JS220.i")]
    public void A_channels_name_holds_no_host_name_or_serial_number(string format, string channel) =>
        Assert.Equal(
            channel,
            Traced.Bytes(Examples.All.Single(example => example.Format == format).Bytes).Trace.Channel
        );

    [Fact]
    public void A_translated_hwinfo_log_is_known_by_its_shape()
    {
        var (clocks, values) = (
            string.Concat(Enumerable.Range(0, 40).Select(core => $",Kern {core} [MHz]")),
            string.Concat(Enumerable.Repeat(",800", 40))
        );

        var read = Traced.Text(
            $"Datum,Zeit,CPU-Gesamtleistung [W]{clocks}|13.5.2024,9:5:1.000,3.0{values}|13.5.2024,9:5:3.000,3.0{values}"
        );

        Assert.Equal("hwinfo", read.Trace.Format);
        read.AssertIs(2, 6);
    }

    [Fact]
    public void One_odd_cell_of_text_makes_no_second_series() =>
        Traced
            .Text(
                "t_s,p_w,terminal|0,3,Rear|"
                    + string.Join('|', Enumerable.Range(1, 20).Select(second => $"{second},3,Front"))
            )
            .AssertIs(20, 60);

    [Fact]
    public void Otii_names_its_channel_only_in_the_files_name()
    {
        const string text = "\"Timestamp\",\"Value\"|0.5,0.5|1.5,1.5|2.5,2.5";

        Traced.Text(text, "volts=2", "Main current - Arc.csv").AssertIs(2, 6);
        Traced.Text(text, "", "Main power - Arc.csv").AssertIs(2, 3);
        Assert.Contains("--unit", Traced.Refusal(text));
    }

    [Theory]
    [InlineData(
        "pd_chart(Time real, VBUS real, IBUS real, CC1 real, CC2 real)",
        "i / 1000.0, 2, 0.5 + i / 1000.0, 0, NULL"
    )]
    [InlineData(
        "table_1(ElapsedTime TEXT, Unix REAL, VBUS REAL, IBUS REAL, PWR REAL)",
        "printf('0:00:%06.3f', i / 1000.0), 0, 2, 0, 1 + i / 500.0"
    )]
    public void A_power_z_database_of_many_pages_is_read_and_a_damaged_one_refused(string table, string values)
    {
        using var folder = new TempFolder();
        var script =
            $"CREATE TABLE notes(text); CREATE TABLE {table}; WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) INSERT INTO {table.Split('(')[0]} SELECT {values} FROM n;";
        Assert.Equal(0, ChildProcess.Run(Repository.Tool("sqlite3"), folder["a.db"], script).ExitCode);
        var bytes = File.ReadAllBytes(folder["a.db"]);

        Traced.Bytes(bytes).AssertIs(2, 6);
        Assert.Contains("damaged", Assert.Throws<BadInputException>(() => Traced.Bytes(bytes[..^5000])).Message);
        AssertAnyBytesAreAnswered([("powerz-db", "", bytes)], iterations: 60);
    }

    [Fact]
    public void A_database_gives_its_overflow_rows_and_the_rows_in_its_write_ahead_log()
    {
        using var folder = new TempFolder();
        var path = folder["a #1 50%.db"];
        using (var writer = new SqliteConnection($"Data Source={path};Pooling=False"))
        {
            writer.Open();
            using var command = writer.CreateCommand();
            command.CommandText = """
                PRAGMA journal_mode = WAL;
                CREATE TABLE "it's a log"(Raw blob, Time real, VBUS integer, IBUS real);
                INSERT INTO "it's a log" VALUES (NULL, 0, 2, 0.5), (zeroblob(20000), 1, 2, 4.5);
                PRAGMA wal_checkpoint(TRUNCATE);
                INSERT INTO "it's a log" VALUES (NULL, 2, 2, 2.5);
                """;
            command.ExecuteNonQuery();

            Assert.NotEqual(0, new FileInfo(path + "-wal").Length);
            Traced.File(path).AssertIs(2, 12);
        }

        Traced.File(path).AssertIs(2, 12);
        Assert.Equal([path], Directory.GetFiles(Path.GetDirectoryName(path)!));
    }

    [Fact]
    public void Any_bytes_give_a_result_or_a_clear_error() => AssertAnyBytesAreAnswered(Examples.All, iterations: 1500);

    [Fact]
    public void A_line_or_an_archive_past_the_limit_is_refused()
    {
        Assert.Contains(
            "Line 3 is longer than the limit of 1 MiB",
            Traced.Refusal("t_s,p_w|0,1|" + new string('7', 1 << 21))
        );

        Assert.Contains("Line 1 is longer", Traced.Refusal(new string('7', 1 << 25)));

        // The size that the archive's directory declares, which is all that would ever be unpacked.
        var bomb = Examples.Ppk2(frames => frames.Write(new byte[600]));
        bomb[bomb.AsSpan().LastIndexOf("PK\u0001\u0002"u8) + 27] = 0x70;
        Assert.Contains(
            "more than the limit",
            Assert.Throws<BadInputException>(() => Traced.Bytes(bomb, "volts=3")).Message
        );
    }

    private static void AssertAnyBytesAreAnswered(
        IReadOnlyList<(string Format, string Options, byte[] Bytes)> examples,
        int iterations
    )
    {
        var insert = Gen.OneOf(
            Gen.Byte.Array[0, 3],
            Gen.OneOfConst(",", ";", "\t", "\n", "\"", "-", ".", ":", " ", "#", "0", "9", "e308", "NaN", "(")
                .Select(Encoding.ASCII.GetBytes)
        );
        var mutated = Gen.Select(
            Gen.Int[0, examples.Count - 1],
            Gen.Select(Gen.Double.Unit, Gen.Frequency((8, Gen.Int[0, 3]), (1, Gen.Int[0, 400])), insert).Array[1, 4]
        );

        // CsCheck's own seed fixes only the first case, so the cases are drawn here.
        var random = new PCG(stream: 1, seed: 2005);
        for (var i = 0; i < iterations; i++)
        {
            var (index, edits) = mutated.Generate(random, null, out _);
            var bytes = edits.Aggregate(examples[index].Bytes, (old, edit) =>
            {
                var at = (int)(edit.Item1 * old.Length);
                return
                [
                    .. old[..at],
                    .. edit.Item3,
                    .. old[Math.Min(old.Length, at + (i % 2 == 0 ? edit.Item2 : edit.Item3.Length))..],
                ];
            });
            var error = Record.Exception(() =>
                Assert.True(
                    Traced.Bytes(bytes, examples[index].Options).Summary is { Seconds: > 0 } summary
                        && double.IsFinite(summary.MeanWatts)
                )
            );
            Assert.True(
                error is null or BadInputException,
                $"{Encoding.Latin1.GetString(bytes[..Math.Min(bytes.Length, 600)])}\n{error}"
            );
        }
    }
}
