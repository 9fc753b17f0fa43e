using Bench.App.Import.Traces.Tables;
using Bench.Core.Primitives;

namespace Bench.App.Import.Traces;

/// <summary>
/// A kind of file that meters save. Those that are tables with headings derive from <see cref="TableFormat"/> instead.
/// </summary>
internal interface ITraceFormat
{
    /// <returns>Null when the contents are not of this kind.</returns>
    /// <exception cref="BadInputException">They are of this kind, but damaged or ambiguous.</exception>
    Trace? TryOpen(TraceFile file, TraceOptions options);
}
