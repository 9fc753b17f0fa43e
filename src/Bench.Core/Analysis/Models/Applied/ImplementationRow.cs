using System.Text.Json.Serialization;
using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>A row of a model that is about one algorithm from one provider.</summary>
internal abstract record ImplementationRow([property: JsonIgnore] ImplementationCosts Implementation)
{
    [JsonPropertyOrder(-1)]
    public string Algorithm => Implementation.Algorithm;

    [JsonPropertyOrder(-1)]
    public string Variant => Implementation.Variant;

    [JsonPropertyOrder(-1)]
    public string Provider => Implementation.Provider;

    public string? Broken => Implementation.Facts.Security.BrokenBecause;

    public string? Deprecated => Implementation.Facts.Security.DeprecatedBecause;
}
