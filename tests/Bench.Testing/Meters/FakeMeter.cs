using System.Buffers;
using System.Globalization;
using System.Text;

namespace Bench.Testing.Meters;

/// <summary>A meter as bytes in and bytes out, whatever carries them, with switches for its faults.</summary>
public abstract class FakeMeter(FakeLoad load)
{
    private static readonly byte[] Babble = [.. Enumerable.Repeat((byte)'7', 1 << 16)];

    private readonly ArrayBufferWriter<byte> output = new();
    private readonly List<byte> input = [];
    private readonly List<string> rejected = [];

    /// <summary>It hears nothing and says nothing, but the link stays up.</summary>
    public bool IsStalled { get; set; }

    /// <summary>The link drops, and no new one lasts.</summary>
    public bool IsUnplugged { get; set; }

    /// <summary>It gives whatever this meter gives in place of a valid reading.</summary>
    public bool IsOverloaded { get; set; }

    /// <summary>What it sends arrives damaged.</summary>
    public bool IsGarbled { get; set; }

    /// <summary>It sends one line that never ends.</summary>
    public bool IsBabbling { get; set; }

    /// <summary>How much faster than the truth its sample clock runs, as a fraction.</summary>
    public double ClockError { get; set; }

    /// <summary>Whether it has stopped sampling for a host.</summary>
    public virtual bool IsIdle => true;

    /// <summary>The commands that a real one would not have understood.</summary>
    public IReadOnlyList<string> Rejected => Locked(rejected.ToArray);

    protected FakeLoad Load => load;

    protected double Now => load.Clock();

    /// <summary>A new link begins, with nothing in its buffers.</summary>
    public void Connect() =>
        Locked(() =>
        {
            input.Clear();
            OnConnect();
            output.Clear();
            return true;
        });

    /// <summary>Hands it some bytes, or none, and returns what it has to say by now.</summary>
    public byte[] Exchange(byte[] received) =>
        Locked(() =>
        {
            output.ResetWrittenCount();
            Tick();
            if (IsStalled || IsBabbling)
            {
                return IsBabbling ? Babble : [];
            }

            input.AddRange(received);
            while (input.Count > 0 && Consume([.. input]) is > 0 and var used)
            {
                input.RemoveRange(0, used);
            }

            var bytes = output.WrittenSpan.ToArray();
            if (IsGarbled && bytes.Length > 0)
            {
                Garble(bytes);
            }

            return bytes;
        });

    protected static string Text(FormattableString text) => text.ToString(CultureInfo.InvariantCulture);

    /// <summary>Acts on the first whole request.</summary>
    /// <returns>Its length, or 0 while it is incomplete.</returns>
    protected abstract int Consume(byte[] bytes);

    /// <summary>Lets time pass.</summary>
    protected virtual void Tick() { }

    protected virtual void OnConnect() => Tick();

    protected virtual void Garble(byte[] bytes)
    {
        for (var index = 0; index < bytes.Length; index++)
        {
            bytes[index] = bytes[index] is >= (byte)'0' and <= (byte)'9' ? (byte)'?' : bytes[index];
        }
    }

    protected void Say(ReadOnlySpan<byte> bytes) => output.Write(bytes);

    protected void Say(string text) => Say(Encoding.UTF8.GetBytes(text));

    protected void Reject(string command) => rejected.Add(command);

    protected T Locked<T>(Func<T> action)
    {
        lock (input)
        {
            return action();
        }
    }
}
