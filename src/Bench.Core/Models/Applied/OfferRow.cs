using System.Text.Json.Serialization;
using Bench.Core.Models.Costs;

namespace Bench.Core.Models.Applied;

/// <summary>A row of a model that is about one algorithm from one provider.</summary>
internal abstract record OfferRow([property: JsonIgnore] Offer Offer)
{
    [JsonPropertyOrder(-1)]
    public string Algorithm => Offer.Algorithm;

    [JsonPropertyOrder(-1)]
    public string Variant => Offer.Variant;

    [JsonPropertyOrder(-1)]
    public string Provider => Offer.Provider;

    public string? Broken => Offer.Facts.Security.BrokenBecause;
}
