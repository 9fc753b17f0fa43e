namespace Bench.Core.Schemes.PublicKey;

/// <summary>Inputs that look random and are the same in every run and for every provider.</summary>
internal static class SampleBytes
{
    public static byte[][] Many(int count, int length)
    {
        var random = new Random(length);
        var samples = new byte[count][];
        for (var i = 0; i < count; i++)
        {
            random.NextBytes(samples[i] = new byte[length]);
        }

        return samples;
    }
}
