using System.Net;
using System.Net.Sockets;
using Bench.Energy.Platform;
using Bench.Energy.Sources;
using Bench.Testing.Meters;

namespace Bench.Energy.Tests.Sources.Meters;

/// <summary>Real sockets, terminals and programs, in real time.</summary>
public sealed class TransportTests
{
    private readonly Timeline timeline = new(TimeProvider.System);

    [Theory]
    [InlineData("34465A")]
    [InlineData("DMM6500")]
    [InlineData("3458A")]
    [InlineData("DM3058")]
    public void Over_TCP_a_meter_is_read_and_found_again_after_the_link_drops(string name)
    {
        var model = MeterModel.Named(name);
        var fake = model.Fake(FakeLoad.Steady(6));
        using var server = new MeterServer(fake);
        using (var source = Open(model.Source.Replace("HOST", server.Address, StringComparison.Ordinal)))
        {
            Assert.Equal(6, ReadUntil(source, reading => reading.Watts is not null).Watts!.Value, 0.001);
            fake.IsUnplugged = true;
            ReadUntil(source, reading => reading.Watts is null);
            fake.IsUnplugged = false;
            Assert.Equal(6, ReadUntil(source, reading => reading.Fault is null).Watts!.Value, 0.001);
        }

        Assert.True(SpinWait.SpinUntil(() => fake.IsIdle, TimeSpan.FromSeconds(30)));
    }

    [Theory]
    [InlineData("3458A on USB")]
    [InlineData("34401A")]
    [InlineData("WT310")]
    [InlineData("KM003C on serial")]
    [InlineData("INA219")]
    public void Over_a_serial_port_a_meter_is_read_until_it_is_pulled_out(string name)
    {
        var model = MeterModel.Named(name);
        using var terminal = new PseudoTerminal(model.Fake(FakeLoad.Steady(6)));
        using var source = Open(model.Source.Replace("PORT", terminal.Port, StringComparison.Ordinal));
        Assert.Equal(6, ReadUntil(source, reading => reading.Watts is not null).Watts!.Value, 0.001);

        terminal.Dispose();

        Assert.DoesNotContain(
            "/dev/",
            ReadUntil(source, reading => reading.Watts is null).Fault,
            StringComparison.Ordinal
        );
    }

    [Theory]
    [InlineData($"scpi:HOST,{FakeScpi.Wiring}")]
    [InlineData("tasmota:HOST,password=hunter2")]
    public void A_closed_port_is_a_clear_error(string source)
    {
        using var deaf = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);
        deaf.Bind(new IPEndPoint(IPAddress.Loopback, 0));

        var error = Assert.Throws<EnergySourceException>(() =>
            Open(source.Replace("HOST", deaf.LocalEndPoint!.ToString(), StringComparison.Ordinal))
        );

        Assert.Matches("refused|nothing answered", error.Message);
        Assert.DoesNotMatch("127.0.0.1|hunter2", error.ToString());
    }

    [Theory]
    [InlineData("serial", "cannot be opened")]
    [InlineData("command", "cannot be started")]
    public void A_missing_port_or_program_is_a_clear_error(string kind, string cause)
    {
        using var folder = new TempFolder();

        var error = Assert.Throws<EnergySourceException>(() => Open($"{kind}:{folder["absent"]}"));

        Assert.Contains(cause, error.Message, StringComparison.Ordinal);
        Assert.DoesNotContain(folder.Path, error.ToString(), StringComparison.Ordinal);
    }

    [Fact]
    public void A_program_gets_its_arguments_untouched_and_ends_with_its_children()
    {
        using var folder = new TempFolder();
        var script = folder.Write("my meter.sh", """sleep 600 & printf '%s\n' $$ $! "$2" > "$1"; echo 4.5 W; wait""");

        using (var source = Open($"command:{Shell()} \"{script}\" \"{folder["out"]}\" '$HOME; *'"))
        {
            Assert.Equal(4.5, ReadUntil(source, _ => true).Watts);
        }

        var lines = File.ReadAllLines(folder["out"]);
        Assert.Equal("$HOME; *", lines[2]);
        Assert.All(lines[..2], id => Assert.True(SpinWait.SpinUntil(() => HasEnded(id), TimeSpan.FromSeconds(30))));
    }

    [Theory]
    [InlineData("echo hunter2 >&2; echo 4.5 W; sleep 0.1; exit 3", "exit code 3")]
    [InlineData("exec yes 4.5", "faster than")]
    public void A_program_that_ends_or_floods_is_a_clear_error(string script, string cause)
    {
        var command = $"command:{Shell()} -c '{script}' hunter2";

        var error = Assert.Throws<EnergySourceException>(() =>
        {
            using var source = Open(command);
            ReadUntil(source, _ => false);
        });

        Assert.Contains(cause, error.Message, StringComparison.Ordinal);
        Assert.DoesNotContain("hunter2", error.ToString(), StringComparison.Ordinal);
    }

    private static string Shell()
    {
        Assert.SkipUnless(OperatingSystem.IsLinux(), "The stand-in programs are shell scripts, watched through /proc.");
        return "/bin/sh";
    }

    // An orphan that nobody has reaped has no command line.
    private static bool HasEnded(string id)
    {
        try
        {
            return File.ReadAllText($"/proc/{id}/cmdline").Length == 0;
        }
        catch (IOException)
        {
            return true;
        }
    }

    private IEnergySource Open(string source) => EnergySources.Open(SourceSpec.Parse(source), timeline);

    private Reading ReadUntil(IEnergySource source, Predicate<Reading> wanted)
    {
        List<Reading> readings = [];
        for (var until = timeline.Now + 60; timeline.Now < until; readings.Clear())
        {
            source.Read(readings);
            if (readings.Exists(wanted))
            {
                return readings.Find(wanted);
            }

            Thread.Sleep(10);
        }

        throw new TimeoutException("The reading did not come.");
    }
}
