namespace Bench.Core.Abstractions;

/// <summary>An implementation gave an answer other than the known one.</summary>
internal sealed class WrongAnswerException(string message) : Exception(message)
{
    private const int BytesShown = 16;

    public static void ThrowIfDifferent(string what, ReadOnlySpan<byte> expected, ReadOnlySpan<byte> actual)
    {
        if (!expected.SequenceEqual(actual))
        {
            var at = expected.CommonPrefixLength(actual);
            throw new WrongAnswerException(
                $"{what} differs at byte {at}: expected {Excerpt(expected[at..])}, got {Excerpt(actual[at..])}"
            );
        }
    }

    public static void ThrowUnless(bool holds, string otherwise)
    {
        if (!holds)
        {
            throw new WrongAnswerException(otherwise);
        }
    }

    private static string Excerpt(ReadOnlySpan<byte> bytes) =>
        bytes.IsEmpty ? "the end" : Convert.ToHexString(bytes[..Math.Min(bytes.Length, BytesShown)]).ToLowerInvariant();
}
