using System.Buffers.Text;
using System.Globalization;
using System.Text;
using Bench.Energy.Sources.Meters.Transports;

namespace Bench.Energy.Sources.Meters.Scpi;

/// <summary>
/// A conversation in lines of text with a bench instrument. A bad command gets no reply: it only queues an error.
/// </summary>
internal class ScpiInstrument(BufferedLink wire, string lineEnd) : IDisposable
{
    private const int MaxQueuedErrors = 100;

    public BufferedLink Wire => wire;

    /// <summary>The query that takes one entry from the error queue.</summary>
    public string ErrorQuery { get; set; } = "SYST:ERR?";

    public static string Format(double value) => value.ToString("0.#########", CultureInfo.InvariantCulture);

    public virtual void Send(string command) => wire.Send(Encoding.ASCII.GetBytes(command + lineEnd));

    public string Query(string query) => Encoding.ASCII.GetString(Ask(query)).Trim();

    public double QueryNumber(string query) => ParseNumber(Ask(query));

    /// <summary>Asks for a list of numbers, which may come bare or as a definite-length block.</summary>
    public void QueryNumbers(string query, List<double> numbers)
    {
        var list = Ask(query).Trim(" \r\n"u8);
        while (!list.IsEmpty)
        {
            var comma = list.IndexOf((byte)',');
            numbers.Add(ParseNumber(comma < 0 ? list : list[..comma]));
            list = comma < 0 ? [] : list[(comma + 1)..];
        }
    }

    /// <summary>Sends the first of these commands that the instrument accepts.</summary>
    public void Set(params string[] choices)
    {
        int error = 0;
        if (!Array.Exists(choices, command => (error = SendAndGetError(command)) == 0))
        {
            throw new MeterException(
                $"the meter refused '{choices[^1]}' with error {error}",
                "Check 'rate=' and 'range=' against the meter's manual, and update its firmware."
            );
        }
    }

    /// <summary>Sends commands that the instrument may not know.</summary>
    /// <returns>The first error's number, or zero.</returns>
    public int SendAndGetError(params string[] commands)
    {
        Array.ForEach(commands, Send);
        var first = (int)QueryNumber(ErrorQuery);
        for (var (error, count) = (first, 0); error != 0; error = (int)QueryNumber(ErrorQuery))
        {
            if (++count > MaxQueuedErrors)
            {
                throw new MeterException($"the meter keeps reporting error {error}", "Switch it off and on.");
            }
        }

        return first;
    }

    /// <summary>Sends the commands that leave the instrument idle, if it still listens, and closes the link.</summary>
    public void SendAndClose(params string[] commands)
    {
        MeterException.Ignore(() => Array.ForEach(commands, Send));
        Dispose();
    }

    public virtual void Dispose() => wire.Dispose();

    /// <summary>Called between a query and its reply.</summary>
    public virtual void RequestReply() { }

    // Whatever follows the number, such as a unit or an error's text, is passed over. NAN and INF are numbers here.
    private static double ParseNumber(ReadOnlySpan<byte> text)
    {
        text = text.TrimStart(" \r\n"u8);
        if (
            Utf8Parser.TryParse(text, out double value, out var length)
            && (length == text.Length || !"0123456789.+-Ee".Contains((char)text[length], StringComparison.Ordinal))
        )
        {
            return value;
        }

        return Ascii.EqualsIgnoreCase(text.TrimStart("+-"u8).TrimEnd(" "u8), "INF"u8)
            ? double.PositiveInfinity
            : throw new MeterException("the meter's reply is garbled");
    }

    private ReadOnlySpan<byte> Ask(string query)
    {
        Send(query);
        RequestReply();

        // A block's line end is left behind, since not every instrument sends one.
        while (wire.Peek(1)[0] is (byte)'\r' or (byte)'\n')
        {
            wire.Take(1);
        }

        if (wire.Peek(1)[0] != '#')
        {
            return wire.TakeLine();
        }

        var digits = wire.Take(2)[1] - '0';
        if (digits == 0)
        {
            return wire.TakeLine();
        }

        return
            digits is > 0 and <= 9
            && int.TryParse(wire.Take(digits), NumberStyles.None, CultureInfo.InvariantCulture, out var bytes)
            && bytes <= BufferedLink.MaxBytes
            ? wire.Take(bytes)
            : throw new MeterException("the meter's reply is garbled");
    }
}
