namespace Bench.Core.Providers.OwnCode;

/// <summary>A user's implementation of one algorithm. None of its code runs before <see cref="Create"/>.</summary>
/// <param name="Origin">The class or the file, for messages.</param>
/// <param name="Type">Derives from one of the base types in <c>Bench.Plugins</c>.</param>
internal sealed record OwnClass(string Algorithm, string Provider, string Origin, Type Type, Func<object> Create)
{
    /// <summary>Counts only for an algorithm that the catalogue lacks.</summary>
    public int? SecurityBits { get; init; }

    /// <inheritdoc cref="SecurityBits"/>
    public int? BlockBytes { get; init; }

    public string? Remark { get; init; }

    /// <summary>It calls a C library, whose functions take raw keys and know no lengths but the message's.</summary>
    public bool IsNative { get; init; }

    public bool Is<TBase>() => Type.IsAssignableTo(typeof(TBase));

    public TBase New<TBase>() => (TBase)Create();
}
