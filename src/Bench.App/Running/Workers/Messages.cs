using System.Text.Json;
using System.Text.Json.Serialization;
using Bench.App.Running.OwnCode;
using Bench.Core.Primitives;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.App.Running.Workers;

/// <summary>The parent's steps, in order: Gate, then for each case Time, any number of Start and Stop pairs or of Turns, and Finish.</summary>
internal enum WorkerCommand
{
    Gate,
    Time,
    Start,
    Stop,
    Finish,
    Turn,

    /// <summary>In place of all the others, any number of times: a question about a user's code.</summary>
    Check,
}

internal sealed record Request(WorkerCommand Step, BenchCase? Case = null, Effort? Effort = null, string? Cores = null)
{
    /// <summary>The known-answer test's result in an earlier worker of the run, which spares this one the test.</summary>
    public VerificationResult? Verified { get; init; }

    /// <summary>The machine's speed when nothing disturbs it, as far as the run has seen.</summary>
    public MachineSpeed? UsualSpeed { get; init; }

    /// <summary>What a first call needs and its own process must not compute.</summary>
    public byte[]? FirstCallInput { get; init; }

    /// <summary>Timing a TLS case's parts takes longer than timing the case, so only one launch does it.</summary>
    public bool DescribesTls { get; init; }

    /// <summary>Set in the first request where the case is of a user's code.</summary>
    public CodeToLoad? OwnCode { get; init; }

    public CheckRequest? Check { get; init; }
}

/// <summary>A step's answer. One with <see cref="IsHeartbeat"/> only shows that the worker is alive.</summary>
internal sealed record Reply
{
    public bool IsHeartbeat { get; init; }

    public string? Error { get; init; }

    public VerificationResult? Verdict { get; init; }

    public CheckReply? Checked { get; init; }

    public SustainedSpan? Span { get; init; }

    public LaunchResult? Finished { get; init; }
}

/// <summary>A metered load, in <see cref="System.Diagnostics.Stopwatch"/> timestamps, which all processes share.</summary>
internal sealed record SustainedSpan(long Start, long End, long Operations);

/// <summary>One worker's iterations of a case.</summary>
internal sealed record LaunchResult(Launch Launch, TlsFacts? Tls = null);

/// <summary>One message a line. The mark sets them apart from anything that a native library prints.</summary>
internal static class WorkerChannel
{
    private const string Mark = "cryptobench>";

    public static void Send<T>(TextWriter writer, T message)
    {
        writer.WriteLine(Mark + JsonSerializer.Serialize(message, typeof(T), WireJson.Default));
        writer.Flush();
    }

    /// <summary>Null when the other side has gone.</summary>
    public static T? Receive<T>(TextReader reader)
        where T : class
    {
        while (reader.ReadLine() is { } line)
        {
            if (line.IndexOf(Mark, StringComparison.Ordinal) is >= 0 and var at)
            {
                return Parse<T>(line.AsSpan(at + Mark.Length));
            }
        }

        return null;
    }

    private static T? Parse<T>(ReadOnlySpan<char> json)
        where T : class
    {
        try
        {
            return (T?)JsonSerializer.Deserialize(json, typeof(T), WireJson.Default);
        }
        catch (JsonException)
        {
            // The sender died in the middle of the line.
            return null;
        }
    }
}

[JsonSerializable(typeof(Request))]
[JsonSerializable(typeof(Reply))]
internal sealed partial class WireJson : JsonSerializerContext;
