using Bench.Core.Abstractions;
using Bench.Core.Catalog;

namespace Bench.Core.Tests.Schemes.Symmetric;

internal static class Available
{
    public static IEnumerable<Implementation> Of(string id) =>
        Catalogue.Builtin.Find(id)!.Implementations.Where(each => each.GetUnavailableReason() is null);
}
