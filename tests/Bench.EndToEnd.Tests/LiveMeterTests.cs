using Bench.Testing.Meters;

namespace Bench.EndToEnd.Tests;

public class LiveMeterTests
{
    private const string Password = "Tr0ub4dor-x9";

    // Metering a case on a plug takes most of a minute, so the run is stopped once its readings are on disk.
    [Fact]
    public void APlugIsReadBehindItsLoginWhichReachesNoOutputOrFile()
    {
        RunningProgram.SkipUnlessSupported();
        using var folder = new TempFolder();
        using var server = new MeterServer(new FakeShellyGen2(FakeLoad.Steady(7.5)) { Password = Password });
        using var program = Cli.Start(Arguments($"shelly:http://admin:{Password}@{server.Address}", folder.Path));
        RunningProgram.WaitUntil(() =>
            program.Process.HasExited || new FileInfo(folder["power.csv"]) is { Exists: true, Length: > 100 }
        );
        RunningProgram.Signal(program.Process.Id, "TERM");

        var finished = program.Wait();

        Assert.Equal(130, finished.ExitCode);
        Assert.Contains(",7.5,", File.ReadAllText(folder["power.csv"]));
        Assert.Contains("shelly", File.ReadAllText(folder["run.json"]));
        Assert.All(
            Directory
                .GetFiles(folder.Path, "*", SearchOption.AllDirectories)
                .Select(File.ReadAllText)
                .Append(finished.Output + finished.Error),
            text =>
            {
                Assert.DoesNotContain(Password, text);
                Assert.DoesNotContain(server.Address, text);
            }
        );
    }

    [Fact]
    public void ARefusedPasswordIsNotRepeated()
    {
        using var folder = new TempFolder();
        using var server = new MeterServer(new FakeTasmota(FakeLoad.Steady(5)) { Password = "another" });

        var finished = Cli.Run(Arguments($"tasmota:{server.Address},password={Password}", folder["run"]));

        Assert.Equal(1, finished.ExitCode);
        Assert.Contains("refused the user name or password", finished.Error);
        Assert.DoesNotContain(Password, finished.Output + finished.Error);
    }

    private static string[] Arguments(string source, string folder) =>
        ["run", "md5", "--provider", "bc", "--size", "1KiB", "--energy", source, "--out", folder];
}
