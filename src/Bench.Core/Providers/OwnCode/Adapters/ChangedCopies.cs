using Bench.Core.Schemes;

namespace Bench.Core.Providers.OwnCode.Adapters;

/// <summary>Known answers are short, so code that skips part of a long message passes them. These show it.</summary>
internal static class ChangedCopies
{
    /// <summary>The message with its first, its middle and its last byte changed, in turn.</summary>
    public static IEnumerable<(int At, byte[] Changed)> Of(byte[] message)
    {
        int[] positions = message.Length == 0 ? [] : [0, message.Length / 2, message.Length - 1];
        return positions.Select(at => (at, KnownAnswerSteps.Tamper(message, at)));
    }
}
