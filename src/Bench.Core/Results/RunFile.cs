using System.Collections;
using System.Reflection;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Text.Json.Serialization.Metadata;

namespace Bench.Core.Results;

/// <summary>Reads and writes <c>run.json</c>.</summary>
internal static class RunFile
{
    public const string Name = "run.json";

    private const long SizeLimit = 512L << 20;

    private static readonly JsonSerializerOptions Options = new()
    {
        WriteIndented = true,
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
        Converters = { new JsonStringEnumConverter(JsonNamingPolicy.KebabCaseLower, allowIntegerValues: false) },
        TypeInfoResolver = new DefaultJsonTypeInfoResolver { Modifiers = { RefuseMissingValues } },
    };

    public static void Save(SavedRun run, string path) => AtomicFile.WriteBytes(path, JsonSerializer.SerializeToUtf8Bytes(run, Options));

    /// <param name="path">A run's folder, or its <c>run.json</c>.</param>
    public static SavedRun Load(string path)
    {
        var file = new FileInfo(Directory.Exists(path) ? Path.Combine(path, Name) : path);
        if (!file.Exists)
        {
            throw new BadInputException($"There is no saved run at '{path}'. Name a folder that holds a {Name}, such as one under artifacts/runs.");
        }

        if (file.Length > SizeLimit)
        {
            throw new BadInputException($"'{file}' is over the limit of 512 MiB, so it is not a saved run. Name a run's folder.");
        }

        try
        {
            // Read as text, so that a file that an editor saved again with a byte order mark or as UTF-16 still opens.
            using var document = JsonDocument.Parse(File.ReadAllText(file.FullName));
            RefuseOtherFormats(document.RootElement, file);
            var run = document.Deserialize<SavedRun>(Options)!;
            return RunConsistency.FindFault(run) is { } fault ? throw new JsonException(fault) : run;
        }
        catch (JsonException error)
        {
            throw new BadInputException(
                $"'{file}' is damaged: {error.Message.TrimEnd('.')}. Nothing was changed, and results.csv beside it still holds the figures. "
                + "Restore the file from a copy, or start a new run.",
                error);
        }
    }

    private static void RefuseOtherFormats(JsonElement root, FileInfo file)
    {
        if (root.ValueKind != JsonValueKind.Object
            || !root.TryGetProperty("format_version", out var field)
            || field.ValueKind != JsonValueKind.Number
            || !field.TryGetInt32(out var format)
            || format < 1)
        {
            throw new JsonException("it has no valid format_version");
        }

        if (format > SavedRun.CurrentFormat)
        {
            throw new BadInputException(
                $"'{file}' has format {format}, from a newer Crypto.Bench; this one reads up to format {SavedRun.CurrentFormat}. Update the program. Nothing was changed.");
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
        var parameters = type.Type.GetConstructors().SelectMany(constructor => constructor.GetParameters()).Select(parameter => parameter.Name).ToHashSet();
        var neverNull = type.Properties
            .Where(field => field.Get is not null && nullability.Create((PropertyInfo)field.AttributeProvider!).ReadState == NullabilityState.NotNull)
            .ToList();
        foreach (var field in neverNull.Where(field => parameters.Contains(((PropertyInfo)field.AttributeProvider!).Name)))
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

    private static bool HoldsNull(object? value) => value switch
    {
        null => true,
        IDictionary map => map.Values.Cast<object?>().Contains(null),
        IEnumerable<object?> list => list.Contains(null),
        _ => false,
    };
}
