using Bench.Energy.Sources;
using Bench.Energy.Sources.Meters.Plugs;
using Bench.Testing.Meters;

namespace Bench.Energy.Tests.Sources.Meters;

public sealed class PlugTests
{
    private const string Password = "s3cr@t/#&+ é";

    public static TheoryData<string> Plugs => ["Shelly Gen1", "Shelly Gen2", "Tasmota"];

    [Theory]
    [InlineData("Shelly Gen1", 1)]
    [InlineData("Shelly Gen2", 2)] // A Digest login asks for its nonce first.
    [InlineData("Tasmota", 1)]
    public void Logs_in_and_stays_in_with_no_needless_request(string plug, int requestsPerReading)
    {
        using var rig = Rig(plug, $"http://admin:{Password}@HOST");

        var readings = rig.Run(40);

        Assert.All(readings, reading => Assert.Equal((MeterRig.Watts, null), (reading.Watts, reading.Fault)));
        var needed = requestsPerReading * readings.Count;
        Assert.InRange(((FakePlug)rig.Fake).Requests, needed, needed + 6);
    }

    [Theory]
    [MemberData(nameof(Plugs))]
    public void A_wrong_or_missing_password_is_named_and_never_repeated(string plug)
    {
        foreach (
            var (address, cause) in ((string, string)[])
                [
                    ("HOST,password=hunter2", "refused"),
                    ("admin:hunter2@HOST", "refused"),
                    ("HOST", "asks for a password"),
                ]
        )
        {
            using var rig = Rig(plug, address);

            var error = Assert.Throws<EnergySourceException>(() => rig.Source);

            Assert.Contains(cause, error.Message, StringComparison.Ordinal);
            Assert.DoesNotContain("hunter2", error.ToString(), StringComparison.Ordinal);
            Assert.InRange(((FakePlug)rig.Fake).Requests, 1, 3);
        }
    }

    [Theory]
    [InlineData("plug.example", "http://plug.example/", "admin", null)]
    [InlineData("HTTPS://plug.example:8443/#/settings", "https://plug.example:8443/", "admin", null)]
    [InlineData("http://[::1]:81/rpc/Switch.GetStatus?id=0", "http://[::1]:81/", "admin", null)]
    [InlineData("http://me:p%40ss@plug.example/", "http://plug.example/", "me", "p@ss")]
    [InlineData("http://me:12/a?b#c@d:e@plug.example", "http://plug.example/", "me", "12/a?b#c@d:e")]
    [InlineData(":word@plug.example", "http://plug.example/", "admin", "word")]
    [InlineData("http://plug.example/cm?user=me&password=a@b&cmnd=Status%2010", "http://plug.example/", "me", "a@b")]
    [InlineData("http://plug.example?password=a@b&x=1", "http://plug.example/", "admin", "a@b")]
    [InlineData("http://me:old@plug.example,user=you,password=a,b", "http://plug.example/", "you", "a,b")]
    public void An_address_is_read_as_people_paste_it(string text, string root, string user, string? password)
    {
        var address = new PlugAddress(SourceSpec.Parse($"shelly:{text}"));

        Assert.Equal((root, user, password), (address.Root.AbsoluteUri, address.User, address.Password));
    }

    [Theory]
    [InlineData("shelly")]
    [InlineData("tasmota")]
    public void A_redirect_is_not_followed(string kind)
    {
        var other = new FakeShellyGen2(FakeLoad.Steady(1));
        using var elsewhere = new MeterServer(other);
        using var rig = new MeterRig($"{kind}:HOST,password=hunter2", load => new FakeShellyGen2(load)
        {
            RedirectTo = $"http://{elsewhere.Address}/shelly",
        });

        Assert.Contains(
            "redirects",
            Assert.Throws<EnergySourceException>(() => rig.Source).Message,
            StringComparison.Ordinal
        );
        Assert.Equal(0, other.Requests);
    }

    [Theory]
    [MemberData(nameof(Plugs))]
    public void A_counters_restart_is_a_gap(string plug)
    {
        using var rig = new MeterRig(MeterModel.Named(plug));
        rig.Run(1);
        ((FakePlug)rig.Fake).RestartCounter();

        var readings = rig.Run(3);

        Assert.Equal(
            ["the meter's energy counter restarted", null],
            readings.Select(reading => reading.Fault).Distinct()
        );
    }

    [Theory]
    [MemberData(nameof(Plugs))]
    public void A_plug_is_measured_by_its_power_and_never_by_its_coarse_counter(string plug)
    {
        using var rig = new MeterRig(MeterModel.Named(plug));

        Assert.All(rig.Run(3), reading => Assert.Equal((MeterRig.Watts, null), (reading.Watts, reading.Joules)));
    }

    [Fact]
    public void A_busy_Shelly_is_waited_for_and_then_asked_half_as_often()
    {
        using var rig = new MeterRig("shelly:HOST,password=x", load => new FakeShellyGen2(load)
        {
            Password = "x",
            BusyUntil = load.Clock() + 2,
        });
        Assert.InRange(rig.Run(10).Count, 9, 11);

        ((FakePlug)rig.Fake).BusyUntil = rig.Timeline.Now + 2;
        rig.Run(5);

        Assert.All(rig.Readings, reading => Assert.Equal((MeterRig.Watts, null), (reading.Watts, reading.Fault)));
    }

    [Fact]
    public void A_Shelly_that_stays_busy_is_said_to_be_so()
    {
        using var rig = new MeterRig("shelly:HOST", load => new FakeShellyGen2(load) { BusyUntil = double.MaxValue });

        Assert.Contains("answering 429", Assert.Throws<EnergySourceException>(() => rig.Source).Message);
    }

    [Fact]
    public void A_redirect_to_https_is_followed_once_the_plugs_certificate_is_pinned_or_accepted()
    {
        var plug = new FakeShellyGen2(FakeLoad.Steady(9)) { Password = "x" };
        using var secure = new SecurePlugServer(plug);

        var refusal = Assert.Throws<EnergySourceException>(() => Watts("")).Message;
        var wrongPin = Assert.Throws<EnergySourceException>(() => Watts($",certificate={new string('0', 64)}")).Message;

        Assert.Contains($"certificate={secure.Fingerprint}", refusal);
        Assert.Contains("not the pinned one", wrongPin);
        Assert.Equal(0, plug.Requests);
        Assert.Equal(9, Watts($",certificate={secure.Fingerprint}"));
        Assert.Equal(9, Watts(",certificate=any"));

        double? Watts(string option)
        {
            using var rig = new MeterRig($"shelly:HOST,password=x{option}", load => new FakeShellyGen2(load)
            {
                RedirectTo = $"{secure.Url}/shelly",
            });
            return rig.Run(1)[^1].Watts;
        }
    }

    [Fact]
    public void A_redirect_to_https_under_another_name_is_not_followed()
    {
        var other = new FakeShellyGen2(FakeLoad.Steady(1));
        using var elsewhere = new SecurePlugServer(other);
        using var rig = new MeterRig("shelly:HOST,certificate=any", load => new FakeShellyGen2(load)
        {
            RedirectTo = $"https://localhost:{new Uri(elsewhere.Url).Port}/shelly",
        });

        Assert.Contains("redirects", Assert.Throws<EnergySourceException>(() => rig.Source).Message);
        Assert.Equal(0, other.Requests);
    }

    [Fact]
    public void A_Shelly_with_no_switch_is_read_by_its_meter()
    {
        using var rig = new MeterRig("shelly:HOST", load => new FakeShellyGen2(load, "PM1"));

        Assert.Equal(MeterRig.Watts, rig.Run(1)[^1].Watts);
    }

    [Fact]
    public void An_outlet_is_chosen_by_number_and_whole_watts_are_warned_of()
    {
        using var rig = new MeterRig("tasmota:HOST,channel=1", load => new FakeTasmota(
            load,
            wattDecimals: 0,
            outlets: 2
        ))
        {
            Power = _ => 9,
        };

        Assert.Equal(9, rig.Run(1)[^1].Watts);
        Assert.Contains("WattRes", Assert.Single(rig.Source.Info.Warnings), StringComparison.Ordinal);
    }

    [Theory]
    [MemberData(nameof(Plugs))]
    public void An_outlet_that_is_not_there_is_refused(string plug)
    {
        var model = MeterModel.Named(plug);
        using var rig = new MeterRig(model.Source + ",channel=3", model.Fake);

        Assert.Contains(
            "no power meter on channel 3",
            Assert.Throws<EnergySourceException>(() => rig.Source).Message,
            StringComparison.Ordinal
        );
    }

    private static MeterRig Rig(string plug, string address) =>
        plug switch
        {
            "Shelly Gen1" => new($"shelly:{address}", load => new FakeShellyGen1(load) { Password = Password }),
            "Shelly Gen2" => new($"shelly:{address}", load => new FakeShellyGen2(load) { Password = Password }),
            _ => new($"tasmota:{address}", load => new FakeTasmota(load) { Password = Password }),
        };
}
