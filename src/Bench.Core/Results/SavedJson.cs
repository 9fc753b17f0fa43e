using System.Collections;
using System.Reflection;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;
using Bench.Core.Primitives;

namespace Bench.Core.Results;

/// <summary>Reads and writes the JSON files that the program keeps. Each has a <c>format_version</c>, and a missing value is damage, never zero.</summary>
internal static class SavedJson
{
    private static readonly JsonSerializerOptions Options = new()
    {
        WriteIndented = true,
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
        Converters =
        {
            new JsonStringEnumConverter(JsonNamingPolicy.KebabCaseLower, allowIntegerValues: false),
            new NumbersOnOneLine(),
        },
        TypeInfoResolver = new DefaultJsonTypeInfoResolver { Modifiers = { RefuseMissingValues } },
    };

    private static readonly JsonSerializerOptions LineOptions = new(Options) { WriteIndented = false };

    public static byte[] ToLine<T>(T contents) => JsonSerializer.SerializeToUtf8Bytes(contents, LineOptions);

    public static T? FromLine<T>(string line) => JsonSerializer.Deserialize<T>(line, LineOptions);

    public static void Save<T>(T contents, string path) =>
        AtomicFile.WriteBytes(path, JsonSerializer.SerializeToUtf8Bytes(contents, Options));

    /// <param name="findFault">What is wrong with contents that parsed, or null.</param>
    /// <param name="cure">What to do about a damaged file, as sentences.</param>
    public static T Load<T>(FileInfo file, int newestFormat, Func<T, string?> findFault, string cure)
    {
        try
        {
            var json = SavedText.Read(file.FullName, first => first == '{');
            RefuseOtherFormats(FormatOf(json), file, newestFormat);
            var contents = JsonSerializer.Deserialize<T>(json.AsSpan(), Options)!;
            return findFault(contents) is { } fault ? throw new JsonException(fault) : contents;
        }
        catch (JsonException error)
        {
            throw new BadInputException($"'{file}' is damaged: {error.Message.TrimEnd('.')}. {cure}", error);
        }
    }

    // Found without building a document, which takes many times the file's size.
    private static int? FormatOf(ReadOnlySpan<byte> json)
    {
        if (json.TrimStart(" \t\r\n"u8) is not [(byte)'{', ..])
        {
            return null;
        }

        var reader = new Utf8JsonReader(json);
        reader.Read();
        while (reader.Read() && reader.TokenType == JsonTokenType.PropertyName)
        {
            var isFormat = reader.ValueTextEquals("format_version"u8);
            reader.Skip();
            if (isFormat)
            {
                return reader.TokenType == JsonTokenType.Number && reader.TryGetInt32(out var format) ? format : null;
            }
        }

        return null;
    }

    private static void RefuseOtherFormats(int? format, FileInfo file, int newest)
    {
        if (format is not >= 1)
        {
            throw new JsonException("it has no valid format_version");
        }

        if (format > newest)
        {
            throw new BadInputException(
                $"'{file}' has format {format}, from a newer Crypto.Bench; this one reads up to format {newest}. Update the program. Nothing was changed."
            );
        }
    }

    // .NET 8's serialiser ignores nullability, and would turn a missing number into zero.
    private static void RefuseMissingValues(JsonTypeInfo type)
    {
        if (type.Kind != JsonTypeInfoKind.Object)
        {
            return;
        }

        var nullability = new NullabilityInfoContext();
        var parameters = type
            .Type.GetConstructors()
            .SelectMany(constructor => constructor.GetParameters())
            .Select(parameter => parameter.Name)
            .ToHashSet();
        var neverNull = type
            .Properties.Where(field =>
                field.Get is not null
                && nullability.Create((PropertyInfo)field.AttributeProvider!).ReadState == NullabilityState.NotNull
            )
            .ToList();
        foreach (
            var field in neverNull.Where(field => parameters.Contains(((PropertyInfo)field.AttributeProvider!).Name))
        )
        {
            field.IsRequired = true;
        }

        type.OnDeserialized = owner =>
        {
            if (neverNull.Find(field => HoldsNull(field.Get!(owner))) is { } field)
            {
                throw new JsonException($"\"{field.Name}\" holds a null");
            }
        };
    }

    private static bool HoldsNull(object? value) =>
        value switch
        {
            null => true,
            IDictionary map => map.Values.Cast<object?>().Contains(null),
            IEnumerable<object?> list => list.Contains(null),
            _ => false,
        };

    // Iterations are most of a run, and would take three times the room with a line each.
    private sealed class NumbersOnOneLine : JsonConverter<IReadOnlyList<double>>
    {
        public override IReadOnlyList<double>? Read(
            ref Utf8JsonReader reader,
            Type type,
            JsonSerializerOptions options
        ) => JsonSerializer.Deserialize<double[]>(ref reader);

        public override void Write(Utf8JsonWriter writer, IReadOnlyList<double> value, JsonSerializerOptions options) =>
            writer.WriteRawValue(JsonSerializer.SerializeToUtf8Bytes(value));
    }
}
