using Bench.Core.Abstractions;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode.Adapters;

/// <summary>A user's hash or MAC as a <see cref="Digest"/>.</summary>
internal static class PluginDigests
{
    public static DigestFactory Factory(OwnClass code) =>
        new(code.Provider, () => new Hash(code.New<HashPlugin>()), () => new Mac(code.New<MacPlugin>()));

    /// <summary>Stands in for the reference implementation of a new algorithm, which has none.</summary>
    public static DigestFactory SelfCheck(DigestFactory own) =>
        new(
            own.Provider,
            () => new WholeMessageCheck(own.CreateHash()),
            () => new WholeMessageCheck(own.CreateHmac!())
        );

    private sealed class Hash(HashPlugin plugin) : Digest
    {
        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output) => plugin.Hash(input, output);
    }

    private sealed class Mac(MacPlugin plugin) : Digest
    {
        public override void SetKey(byte[] key) => plugin.SetKey(key);

        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output) => plugin.Mac(input, output);
    }

    private sealed class WholeMessageCheck(Digest digest) : Digest
    {
        public override void SetKey(byte[] key) => digest.SetKey(key);

        public override void Compute(ReadOnlySpan<byte> input, Span<byte> output)
        {
            digest.Compute(input, output);
            var other = new byte[output.Length];
            foreach (var (at, changed) in ChangedCopies.Of(input.ToArray()))
            {
                digest.Compute(changed, other);
                WrongAnswerException.ThrowUnless(
                    !output.SequenceEqual(other),
                    $"the result does not depend on byte {at} of a message of {input.Length}"
                );
            }
        }
    }
}
