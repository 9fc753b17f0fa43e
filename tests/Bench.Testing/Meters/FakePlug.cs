using System.Text;

namespace Bench.Testing.Meters;

/// <summary>A smart plug's HTTP server. Its power is the mean of the last whole second.</summary>
public abstract class FakePlug(FakeLoad load) : FakeMeter(load)
{
    private double countingSince = load.Clock() - 1000;
    private int requests;

    /// <summary>With a password, it demands this model's login of the user <c>admin</c>.</summary>
    public string? Password { get; init; }

    /// <summary>Where it sends every request instead of answering.</summary>
    public string? RedirectTo { get; init; }

    /// <summary>Until this time on the load's clock, it answers 429 to all but the question of what it is.</summary>
    public double BusyUntil { get; set; }

    public int Requests => Locked(() => requests);

    protected double Watts => Load.MeanWatts(Second - 1, Second);

    protected double Joules =>
        Second > countingSince ? Load.MeanWatts(countingSince, Second) * (Second - countingSince) : 0;

    private double Second => Math.Floor(Now);

    public void RestartCounter() => countingSince = Second;

    protected sealed override int Consume(byte[] bytes)
    {
        var length = bytes.AsSpan().IndexOf("\r\n\r\n"u8);
        if (length < 0)
        {
            return 0;
        }

        requests++;
        var lines = Encoding.UTF8.GetString(bytes, 0, length).Split("\r\n");
        var login = lines
            .FirstOrDefault(line => line.StartsWith("Authorization: ", StringComparison.Ordinal))
            ?["Authorization: ".Length..];
        var reply =
            RedirectTo is not null ? new Reply(302, "", $"Location: {RedirectTo}")
            : Now < BusyUntil && !lines[0].Contains("/shelly ", StringComparison.Ordinal) ? new Reply(429, "")
            : lines[0].Split(' ') is ["GET", var target, "HTTP/1.1"] ? Serve(target, login)
            : null;
        if (reply is null)
        {
            Reject(lines[0]);
            reply = new Reply(404, "Not Found");
        }

        var body = IsGarbled ? reply.Body[..(reply.Body.Length / 2)] : reply.Body;
        Say(
            Text(
                $"HTTP/1.1 {reply.Status} X\r\nContent-Type: application/json\r\n{(reply.Header is null ? "" : reply.Header + "\r\n")}Content-Length: {Encoding.UTF8.GetByteCount(body)}\r\n\r\n{body}"
            )
        );
        return length + 4;
    }

    protected override void Garble(byte[] bytes)
    {
        // The body was cut short instead, which leaves the HTTP whole.
    }

    /// <returns>Null for a request that a real one would not know.</returns>
    protected abstract Reply? Serve(string target, string? login);

    protected sealed record Reply(int Status, string Body, string? Header = null);
}
