using System.Text;
using System.Text.RegularExpressions;

namespace Bench.Testing.Meters;

/// <summary>
/// A Prologix GPIB adapter with one instrument, at address 22. Nothing comes back until <c>++read</c>.
/// </summary>
public sealed partial class FakePrologix(FakeLoad load, FakeScpi instrument) : FakeMeter(load)
{
    private string? reply;
    private bool addressed;
    private bool listening;

    public override bool IsIdle => instrument.IsIdle;

    public FakeScpi Instrument => instrument;

    protected override void Tick()
    {
        (instrument.IsOverloaded, instrument.ClockError) = (IsOverloaded, ClockError);
        if (listening && instrument is Fake3458A meter)
        {
            List<byte> bus = [];
            listening = !meter.Talk(bus);
            Say([.. bus]);
        }
    }

    protected override int Consume(byte[] bytes)
    {
        var length = Array.IndexOf(bytes, (byte)'\n') + 1;
        if (length > 0)
        {
            listening = false;
            Handle(Encoding.ASCII.GetString(bytes, 0, length).TrimEnd());
        }

        return length;
    }

    // Binary readings have no frame: a lost byte shifts all that follow.
    protected override void Garble(byte[] bytes)
    {
        if (listening)
        {
            Array.Fill(bytes, (byte)0x7E);
        }
        else
        {
            base.Garble(bytes);
        }
    }

    private void Handle(string line)
    {
        if (!line.StartsWith("++", StringComparison.Ordinal))
        {
            reply = (addressed ? instrument.Execute(BarePlusOrEscape().Replace(line, "")) : null) ?? reply;
        }
        else if (line == "++read eoi")
        {
            Say(reply is null ? "" : reply + "\r\n");
            (listening, reply) = (addressed && reply is null, null);
            Tick();
        }
        else if (line == "++clr")
        {
            reply = null;
            (instrument as Fake3458A)?.Clear();
        }
        else if (line.StartsWith("++addr ", StringComparison.Ordinal))
        {
            addressed = line == "++addr 22";
        }
        else if (!KnownSetting().IsMatch(line))
        {
            Reject(line);
        }
    }

    [GeneratedRegex("(?<!\u001b)\\+|\u001b")]
    private static partial Regex BarePlusOrEscape();

    [GeneratedRegex(@"^\+\+(savecfg 0|mode 1|auto 0|eos 3|eoi 1|eot_enable 0|read_tmo_ms ([12]?[0-9]{1,3}|3000)|loc)$")]
    private static partial Regex KnownSetting();
}
