using System.Diagnostics;
using System.Globalization;
using Bench.PlainCalls;

// Arguments: a provider, and a number of calls to time after a rest.
// Prints nanoseconds: the first call with its set-up, and then each of those calls.
var provider = args[0];
var callsAfterIdle = int.Parse(args[1], CultureInfo.InvariantCulture);
var (key, message, output) = (new byte[32], new byte[1024], new byte[1024 + 16]);
Func<byte[], byte[], byte[], Action> open = provider switch
{
    "system" => Encryptors.SystemGcm,
    "sodium" => Encryptors.SodiumChaCha,
    _ => Encryptors.BouncyCastleGcm,
};

var start = Stopwatch.GetTimestamp();
var encrypt = open(key, message, output);
encrypt();
var end = Stopwatch.GetTimestamp();
List<long> ticks = [end - start];

// Long enough for the runtime, with its usual settings, to reach its final code.
for (var warming = Stopwatch.StartNew(); callsAfterIdle > 0 && warming.ElapsedMilliseconds < 700; )
{
    encrypt();
}

for (var call = 0; call < callsAfterIdle; call++)
{
    Thread.Sleep(200);
    _ = Stopwatch.GetTimestamp();
    start = Stopwatch.GetTimestamp();
    encrypt();
    end = Stopwatch.GetTimestamp();
    ticks.Add(end - start);
}

foreach (var length in ticks)
{
    Console.WriteLine((length * 1e9 / Stopwatch.Frequency).ToString(CultureInfo.InvariantCulture));
}
