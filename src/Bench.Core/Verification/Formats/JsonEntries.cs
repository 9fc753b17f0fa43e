using System.Text;
using System.Text.Json;
using Bench.Core.Primitives;

namespace Bench.Core.Verification.Formats;

/// <summary>Parses a JSON list one entry at a time, so that a long list never lies in memory as a whole.</summary>
internal sealed class JsonEntries(ArraySegment<byte> text, string name)
{
    public const string FormatHint =
        """Write a list of objects, as in [{"algorithm": "sha256", "input": "616263", "output": "ba78…"}], or give """
        + "a file of ACVP, CAVP or Wycheproof.";

    // A parsed token takes 12 bytes, however short its text.
    private const int MaxTokensPerEntry = 4_000_000;

    private JsonReaderState state = new(
        new JsonReaderOptions { AllowTrailingCommas = true, CommentHandling = JsonCommentHandling.Skip }
    );
    private int position;

    /// <summary>The entries of a list, or else the one value.</summary>
    public static IEnumerable<JsonElement> Read(ArraySegment<byte> text, string name)
    {
        if (Ascii.Trim(text).GetOffsetAndLength(text.Count).Length == 0)
        {
            throw new BadInputException($"{name} is empty. {FormatHint}");
        }

        var entries = new JsonEntries(text, name);
        while (entries.ReadNext() is { } entry)
        {
            yield return entry;
        }
    }

    private JsonElement? ReadNext()
    {
        var reader = new Utf8JsonReader(text.AsSpan(position), isFinalBlock: true, state);
        try
        {
            while (reader.Read())
            {
                if (reader is { CurrentDepth: 0, TokenType: JsonTokenType.StartArray or JsonTokenType.EndArray })
                {
                    continue;
                }

                RefuseTooManyTokens(reader);
                var entry = JsonElement.ParseValue(ref reader);
                position += (int)reader.BytesConsumed;
                state = reader.CurrentState;
                return entry;
            }

            return null;
        }
        catch (JsonException error)
        {
            throw new BadInputException(
                $"{name} is not valid JSON at line {error.LineNumber + 1}, column "
                    + $"{error.BytePositionInLine + 1}. {FormatHint}",
                error
            );
        }
    }

    /// <param name="reader">A copy, at the entry's first token.</param>
    private void RefuseTooManyTokens(Utf8JsonReader reader)
    {
        if (reader.TokenType is not (JsonTokenType.StartObject or JsonTokenType.StartArray))
        {
            return;
        }

        var depth = reader.CurrentDepth;
        for (var tokens = 0; reader.Read() && reader.CurrentDepth > depth; tokens++)
        {
            if (tokens > MaxTokensPerEntry)
            {
                throw new BadInputException(
                    $"{name} has an entry or vector set over the limit of four million JSON tokens. Split it."
                );
            }
        }
    }
}
