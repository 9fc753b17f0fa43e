namespace Bench.Core.Results;

/// <summary>Reads and writes <c>baselines.json</c>, which keeps every idle power that was taken, oldest first.</summary>
internal static class BaselineFile
{
    public const string Name = "baselines.json";

    private const int CurrentFormat = 1;

    public static string DefaultFolder { get; } = Path.Combine("artifacts", "baselines");

    /// <param name="path">The file or its folder.</param>
    /// <returns>Empty where none was taken yet.</returns>
    public static IReadOnlyList<IdleBaseline> Load(string path) =>
        new FileInfo(File.Exists(path) ? path : Path.Combine(path, Name)) is { Exists: true } file
            ? SavedJson
                .Load<Contents>(
                    file,
                    CurrentFormat,
                    FindFault,
                    "Nothing was changed. Restore it from a copy, or move it away to start anew."
                )
                .Baselines
            : [];

    public static void Add(string folder, IdleBaseline baseline) =>
        SavedJson.Save(new Contents(CurrentFormat, [.. Load(folder), baseline]), Path.Combine(folder, Name));

    /// <summary>Leaves out those that were taken again, under the same label on the same sensor.</summary>
    public static IReadOnlyList<IdleBaseline> Latest(IReadOnlyList<IdleBaseline> baselines) =>
        [
            .. baselines.Where(
                (one, index) =>
                    !baselines.Skip(index + 1).Any(later => later.Label == one.Label && later.IsComparableWith(one))
            ),
        ];

    private static string? FindFault(Contents contents) =>
        contents.Baselines.FirstOrDefault(one =>
            !(one.Watts.Value > 0 && one.Watts.Low <= one.Watts.Value && one.Watts.Value <= one.Watts.High)
        )
            is { } absurd
            ? $"the watts of '{absurd.Label}' are not a positive figure inside its interval"
            : null;

    private sealed record Contents(int FormatVersion, IReadOnlyList<IdleBaseline> Baselines);
}
