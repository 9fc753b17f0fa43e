using System.Collections;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>
/// A list that is built when first read. Each worker loads the whole catalogue, and uses one entry of several hundred.
/// </summary>
internal sealed class LazyList<T>(Func<IReadOnlyList<T>> build) : IReadOnlyList<T>
{
    private readonly Lazy<IReadOnlyList<T>> items = new(build);

    public int Count => items.Value.Count;

    public T this[int index] => items.Value[index];

    public IEnumerator<T> GetEnumerator() => items.Value.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
