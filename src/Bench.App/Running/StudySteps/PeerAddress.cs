using System.Globalization;
using System.Net;
using Bench.Core.Primitives;

namespace Bench.App.Running.StudySteps;

/// <summary>A host with an optional port, as <c>192.168.1.20</c>, <c>laptop:5199</c> or <c>[::1]:5199</c>.</summary>
internal sealed record PeerAddress(string Host, int Port)
{
    public const int DefaultPort = 5199;

    public static PeerAddress Parse(string text, string option)
    {
        text = text.Trim();
        var colon = text.LastIndexOf(':');
        var hasPort = colon >= 0 && (text.IndexOf(':') == colon || text[..colon].EndsWith(']'));
        var host = (hasPort ? text[..colon] : text).Trim('[', ']');
        var port =
            !hasPort ? DefaultPort
            : int.TryParse(text[(colon + 1)..], NumberStyles.None, CultureInfo.InvariantCulture, out var typed) ? typed
            : -1;

        // A bare number would be read as an IPv4 address, and is more likely a port.
        return
            Uri.CheckHostName(host) != UriHostNameType.Unknown
            && !host.All(char.IsAsciiDigit)
            && port is >= 0 and <= IPEndPoint.MaxPort
            ? new PeerAddress(host, port)
            : throw new BadInputException(
                $"{option} takes an address with an optional port, as in 192.168.1.20 or 192.168.1.20:{DefaultPort}, "
                    + $"and '{text}' is not that."
            );
    }

    public override string ToString() =>
        FormattableString.Invariant($"{(Host.Contains(':') ? $"[{Host}]" : Host)}:{Port}");
}
