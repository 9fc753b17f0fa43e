using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.Platform;

internal sealed class PlatformEcdh(EllipticCurve curve) : EcdhScheme(Primitives.Provider.System, curve)
{
    public override string Remark =>
        "agree takes a peer's key that is already imported; keygen includes creating the system's key object "
        + "and its checks.";

    public override string? GetUnavailableReason() => FindRefusal(TestKeys.First());

    public override bool Accepts(Vector vector) => base.Accepts(vector) && FindRefusal(vector) is null;

    protected override IAgreementKey Open(Vector key) =>
        new Key(
            Curve,
            ECDiffieHellman.Create(PlatformCurveKeys.Parameters(Curve, key.Bytes("publicKey"), key.Bytes("key")))
        );

    protected override Func<IAgreementKey> Generator()
    {
        var named = PlatformCurveKeys.Named(Curve);
        return () => new Key(Curve, ECDiffieHellman.Create(named));
    }

    private string? FindRefusal(Vector vector) =>
        KeyRefusal.Find(() =>
        {
            using var key = Open(vector);
            key.DeriveSharedSecret(vector.Input)();
        });

    private sealed class Key(EllipticCurve curve, ECDiffieHellman own) : IAgreementKey
    {
        private readonly List<IDisposable> handles = [own];

        public byte[] PublicKey { get; } = PlatformCurveKeys.PublicKey(curve, own);

        public Func<byte[]> DeriveSharedSecret(byte[] peer)
        {
            using var imported = ECDiffieHellman.Create(PlatformCurveKeys.Parameters(curve, peer, privateKey: null));
            var peerKey = imported.PublicKey;
            handles.Add(peerKey);
            return () => Unsigned.Fit(own.DeriveRawSecretAgreement(peerKey), curve.FieldBytes);
        }

        public void Dispose() => handles.ForEach(handle => handle.Dispose());
    }
}
