using System.Diagnostics;
using Bench.Core.Results;
using Bench.Core.Tls.Replaying;
using MathNet.Numerics.Statistics;

namespace Bench.Core.Tls.Attribution;

/// <summary>
/// Splits the time of one side of a connection by stage, and by kind of cryptographic work. With every cryptographic
/// result played back from a recording, the time that remains is the protocol's other work. With one kind of work run
/// for real, the increase is the cost of that kind. No part is found by subtraction from the total, so comparing
/// their sum with the total tests the method.
/// </summary>
internal sealed class TlsCostProfiler(ConnectionRecording recording, TlsSide side, LoopbackLink? link = null)
{
    private const int MinRounds = 9;
    private const double SampleNanoseconds = 5e5;

    // The runtime optimises a method after some sixty calls, and the played-back paths are new to it.
    private const int WarmUpCalls = 100;
    private const double MaxWarmUpSeconds = 0.3;

    // The place of each timing in a round.
    private const int Total = 0;
    private const int HandshakeStage = 1;
    private const int RecordStage = 2;
    private const int NoCrypto = 3;
    private const int OnlyAsymmetric = 4;
    private const int OnlySymmetric = 5;
    private const int OnlyHash = 6;

    private readonly ConnectionReplay plain = new(recording, side) { Link = link };

    public TlsSplit Measure(double seconds = 0.5)
    {
        var tape = new RecordedCryptoResults(recording, side, link);
        ConnectionReplay[] taped =
        [
            tape.CreateReplay(CryptoWorkKind.None),
            tape.CreateReplay(CryptoWorkKind.Asymmetric),
            tape.CreateReplay(CryptoWorkKind.Symmetric),
            tape.CreateReplay(CryptoWorkKind.Hash),
        ];
        var clock = Stopwatch.StartNew();
        for (var call = 0; call < WarmUpCalls && clock.Elapsed.TotalSeconds < MaxWarmUpSeconds; call++)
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
        var whole = rounds.Select(round => round[Total]).Median();
        double Part(Func<double[], double> part) =>
            Math.Max(0, whole * rounds.Select(round => part(round) / round[Total]).Median());
        return new TlsSplit(
            whole,
            HandshakeNs: Part(round => round[HandshakeStage]),
            RecordNs: Part(round => round[RecordStage]),
            AsymmetricNs: Part(round => round[OnlyAsymmetric] - round[NoCrypto]),
            SymmetricNs: Part(round => round[OnlySymmetric] - round[NoCrypto]),
            HashNs: Part(round => round[OnlyHash] - round[NoCrypto]),
            OtherNs: Part(round => round[NoCrypto])
        );
    }

    private static List<double[]> Rounds(Func<double>[] parts, double seconds)
    {
        var rounds = new List<double[]>();
        var order = Enumerable.Range(0, parts.Length).ToArray();
        var random = new Random(0);
        var calls = (int)Math.Ceiling(SampleNanoseconds / Math.Min(parts[Total](), parts[Total]()));
        for (var clock = Stopwatch.StartNew(); rounds.Count < MinRounds || clock.Elapsed.TotalSeconds < seconds; )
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
