using System.Text.Json.Serialization;
using Bench.Core.Analysis.Models.Costs;

namespace Bench.Core.Analysis.Models.Applied;

/// <summary>A row of a model that is about one algorithm from one provider.</summary>
internal abstract record OfferRow([property: JsonIgnore] ImplementationCosts Offer)
{
    [JsonPropertyOrder(-1)]
    public string Algorithm => Offer.Algorithm;

    [JsonPropertyOrder(-1)]
    public string Variant => Offer.Variant;

    [JsonPropertyOrder(-1)]
    public string Provider => Offer.Provider;

    public string? Broken => Offer.Facts.Security.BrokenBecause;
}
