using Bench.Core.Abstractions;

namespace Bench.Core.Schemes.PublicKey;

/// <summary>
/// RSA encryption with OAEP (RFC 8017), timed with SHA-256. A vector's input is the secret, its output a ciphertext.
/// </summary>
/// <param name="loadKey">The provider's key with this padding.</param>
/// <param name="getUnsupportedReason">Makes an attempt, where support depends on the device.</param>
internal sealed class RsaOaepScheme(
    string provider,
    ModulusSize size,
    Func<Vector, SignatureHashing, IRsaKey> loadKey,
    Func<Action, string?>? getUnsupportedReason = null
) : PublicKeyScheme(provider, variant: "")
{
    public override IReadOnlyList<Operation> Operations =>
        ForKeyVariant([RsaEncryption.Encrypt, RsaEncryption.Decrypt]);

    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = size.RsaKeyBytes,
            ["public-key"] = size.Bytes,
            ["ciphertext"] = size.Bytes,
        };

    private IEnumerable<Vector> TestKeys => RsaScheme.KeysOf(size, RsaScheme.DefaultExponent);

    public static string Id(ModulusSize size) => $"rsa-oaep-{size.Bits}";

    public override string? GetUnavailableReason() => TryToEncrypt(TestKeys.First(), SignatureHash.Sha256);

    public override bool Accepts(Vector vector) =>
        UnsignedInteger.ByteLength(vector.GetBigInteger("n")) == size.Bytes
        && !(vector.Has("label") && vector.GetBytes("label").Length > 0)
        && SignatureHash.Find(vector.GetString("hash")) is { } hash
        && TryToEncrypt(vector, hash) is null;

    public override void CheckKnownAnswer(Vector vector)
    {
        using var key = LoadKey(vector, SignatureHash.Find(vector.GetString("hash"))!);
        RsaEncryption.Check(key, vector.Input, vector.Output, UsesFreshKey);
    }

    public override bool Rejects(Vector vector)
    {
        UnsupportedVectorException.ThrowIf(!HasPrivateKey(vector), "it has no private key to decrypt with");
        using var key = LoadKey(vector, SignatureHash.Find(vector.GetString("hash"))!);
        return IsRefused(() =>
        {
            key.Decrypt(vector.Output);
            return true;
        });
    }

    public override Workload CreateWorkload(Operation operation, int size) =>
        RsaEncryption.CreateWorkload(
            operation,
            [.. TestKeys.Select(key => LoadKey(key, SignatureHash.Sha256))],
            UsesFreshKey
        );

    private IRsaKey LoadKey(Vector key, SignatureHash hash) => loadKey(key, new(hash, IsTimed: false));

    private string? TryToEncrypt(Vector vector, SignatureHash hash) =>
        getUnsupportedReason?.Invoke(() =>
        {
            using var key = LoadKey(vector, hash);
            key.Encrypt([1]);
        });
}
