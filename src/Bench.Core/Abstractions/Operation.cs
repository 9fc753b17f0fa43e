namespace Bench.Core.Abstractions;

/// <summary>Something that an implementation can be timed doing.</summary>
/// <param name="SizeStep">The input is a whole number of these bytes; 0 for an operation that takes no size.</param>
internal sealed record Operation(string Name, int SizeStep = 0)
{
    /// <summary>The cost is a random search, so each call is timed alone and the median is reported.</summary>
    public bool HasVariableCost { get; init; }

    /// <summary>One call can take seconds.</summary>
    public bool IsSlow { get; init; }

    /// <summary>The sizes timed when the user names none.</summary>
    public IReadOnlyList<int> DefaultSizes { get; init; } = [64, 1 << 10, 16 << 10, 1 << 20];

    public bool TakesSize => SizeStep > 0;

    /// <summary>The bytes really processed for a message of <paramref name="size"/> bytes.</summary>
    public int PaddedSize(int size) => TakesSize ? (size + SizeStep - 1) / SizeStep * SizeStep : 0;
}
