using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

internal sealed class SystemEcdh(EllipticCurve curve) : EcdhScheme(Primitives.Provider.System, curve)
{
    private const string KeygenRemark = "keygen includes creating the system's key object and its checks.";
    private const string CngRemark = "On Windows, .NET imports the peer's key again in every agree, cached or not.";

    public bool IsCng { get; init; } = OperatingSystem.IsWindows();

    public override string? Remark =>
        (KeyVariant, IsCng) switch
        {
            (null, false) => "agree takes a peer's key that is already decoded, unlike bc's: compare providers under "
                + $"key=cached or key=fresh. {KeygenRemark}",
            (null, true) => $"{CngRemark} {KeygenRemark}",
            (_, true) => CngRemark,
            _ => null,
        };

    protected override PeerKey DefaultPeerKey => PeerKey.Cached;

    public override string? GetUnavailableReason() => GetUnsupportedReason(TestKeys.First());

    // .NET imports no private key without its public one.
    public override bool Accepts(Vector vector) =>
        base.Accepts(vector) && vector.Has("publicKey") && GetUnsupportedReason(vector) is null;

    protected override IKeyAgreementKey LoadKey(Vector key)
    {
        var keys = SystemCurveKeys.For(Curve);
        var own = ECDiffieHellman.Create(keys.Parameters(key.GetBytes("publicKey"), key.GetBytes("key")));
        return new Key(keys, Curve.FieldBytes, own);
    }

    protected override Func<IKeyAgreementKey> Generator()
    {
        var keys = SystemCurveKeys.For(Curve);
        return () => new Key(keys, Curve.FieldBytes, ECDiffieHellman.Create(keys.Named));
    }

    private string? GetUnsupportedReason(Vector vector) =>
        SystemKeySupport.GetUnsupportedReason(() =>
        {
            using var key = LoadKey(vector);
            key.DeriveSharedSecret(vector.Input)();
        });

    private sealed class Key(SystemCurveKeys keys, int secretBytes, ECDiffieHellman own) : IKeyAgreementKey
    {
        private readonly List<IDisposable> handles = [own];

        public byte[] PublicKey { get; } = keys.PublicKey(own);

        public Func<byte[]> DeriveSharedSecret(byte[] peer)
        {
            var peerKey = Import(peer);
            handles.Add(peerKey);
            return () => Agree(peerKey);
        }

        public byte[] DeriveWithFreshKey(byte[] peer)
        {
            using var peerKey = Import(peer);
            return Agree(peerKey);
        }

        public void Dispose() => handles.ForEach(handle => handle.Dispose());

        private ECDiffieHellmanPublicKey Import(byte[] peer)
        {
            using var imported = ECDiffieHellman.Create(keys.Parameters(peer, privateKey: null));
            return imported.PublicKey;
        }

        private byte[] Agree(ECDiffieHellmanPublicKey peerKey) =>
            UnsignedInteger.ToFixedWidth(own.DeriveRawSecretAgreement(peerKey), secretBytes);
    }
}
