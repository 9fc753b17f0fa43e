using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Providers.SystemLibrary;

/// <summary>The system's SHAKE, on one context that is reused. The two classes of .NET share no interface.</summary>
internal static class SystemShake
{
    public static DigestFactory Shake128 { get; } = new(Provider.System, () => new Narrow(new()));

    public static DigestFactory Shake256 { get; } = new(Provider.System, () => new Wide(new()));

    private sealed class Narrow(Shake128 context) : Digest
    {
        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output)
        {
            context.AppendData(input);
            context.GetHashAndReset(output);
        }

        public override void Dispose()
        {
            context.Dispose();
            base.Dispose();
        }
    }

    private sealed class Wide(Shake256 context) : Digest
    {
        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output)
        {
            context.AppendData(input);
            context.GetHashAndReset(output);
        }

        public override void Dispose()
        {
            context.Dispose();
            base.Dispose();
        }
    }
}
