using System.Diagnostics;
using Bench.Core.Results;
using Bench.Core.Tls.Replaying;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Tls.Attribution;

/// <summary>
/// Times one side whole, stage by stage, and with its cryptography played back from a tape. With all of it played back, what is left is
/// the other work; with one kind live, the increase is that kind. No part is a remainder, so their sum tests the method.
/// </summary>
internal sealed class Splitter(Recording recording, TlsSide side)
{
    private const int LeastRounds = 9;
    private const double TurnNanoseconds = 5e5;

    // The runtime optimises a method after some sixty calls, and the played-back paths are new to it.
    private const int WarmUpCalls = 100;
    private const double LongestWarmUpSeconds = 0.3;

    private readonly Replay plain = new(recording, side);

    public TlsSplit Measure(double seconds = 0.5)
    {
        var tape = new Tape(recording, side);
        Replay[] taped =
        [
            tape.Doing(Work.None),
            tape.Doing(Work.Asymmetric),
            tape.Doing(Work.Symmetric),
            tape.Doing(Work.Hash),
        ];
        var clock = Stopwatch.StartNew();
        for (var call = 0; call < WarmUpCalls && clock.Elapsed.TotalSeconds < LongestWarmUpSeconds; call++)
        {
            taped[0].Run();
        }

        Func<double>[] parts =
        [
            () => Time(plain.Run),
            () => Time(plain.Handshake),
            TimeTransfer,
            .. taped.Select(replay => (Func<double>)(() => Time(replay.Run))),
        ];
        var rounds = Rounds(parts, seconds);
        Array.ForEach(taped, replay => replay.Confirm());

        // Each round's own ratios cancel a drift in the machine's speed, and their median drops interruptions.
        var whole = rounds.Select(round => round[0]).Median();
        double Part(Func<double[], double> part) =>
            Math.Max(0, whole * rounds.Select(round => part(round) / round[0]).Median());
        return new TlsSplit(
            whole,
            HandshakeNs: Part(round => round[1]),
            RecordNs: Part(round => round[2]),
            AsymmetricNs: Part(round => round[4] - round[3]),
            SymmetricNs: Part(round => round[5] - round[3]),
            HashNs: Part(round => round[6] - round[3]),
            OtherNs: Part(round => round[3])
        );
    }

    private static List<double[]> Rounds(Func<double>[] parts, double seconds)
    {
        var rounds = new List<double[]>();
        var order = Enumerable.Range(0, parts.Length).ToArray();
        var random = new Random(0);
        var calls = (int)Math.Ceiling(TurnNanoseconds / Math.Min(parts[0](), parts[0]()));
        for (var clock = Stopwatch.StartNew(); rounds.Count < LeastRounds || clock.Elapsed.TotalSeconds < seconds; )
        {
            var round = new double[parts.Length];
            random.Shuffle(order);
            foreach (var part in order)
            {
                round[part] = Enumerable.Range(0, calls).Average(_ => parts[part]());
            }

            rounds.Add(round);
        }

        return rounds;
    }

    private static double Time(Action action)
    {
        var start = Stopwatch.GetTimestamp();
        action();
        return (Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency;
    }

    private double TimeTransfer()
    {
        if (recording.Download is null)
        {
            return 0;
        }

        plain.Handshake();
        return Time(plain.Transfer);
    }
}
