namespace Bench.Core.Abstractions;

/// <summary>What a password hash or a key-derivation function is given.</summary>
/// <param name="Secret">The password, or the input keying material.</param>
/// <param name="Costs">The cost parameters, by their names in a variant.</param>
internal sealed record KdfInput(byte[] Secret, byte[] Salt, IReadOnlyDictionary<string, int> Costs, int OutputBytes)
{
    /// <summary>HKDF's context, or Argon2's associated data.</summary>
    public byte[] Info { get; init; } = [];

    /// <summary>Argon2's secret key.</summary>
    public byte[] Key { get; init; } = [];
}

/// <summary>One provider's way to run a password hash or a key-derivation function.</summary>
/// <param name="Derive">Fills the output. It gets its working memory anew in each call, as a login does.</param>
internal sealed record KdfFactory(string Provider, Action<KdfInput, byte[]> Derive)
{
    public string? Remark { get; init; }

    /// <summary>Says why, for an input that the algorithm allows but this provider does not.</summary>
    public Func<KdfInput, string?> GetUnsupportedReason { get; init; } = _ => null;
}
