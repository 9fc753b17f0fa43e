using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Schemes.PublicKey;

namespace Bench.Core.Providers.SystemLibrary;

internal sealed class SystemEcdh(EllipticCurve curve) : EcdhScheme(Primitives.Provider.System, curve)
{
    public override string Remark =>
        "agree takes a peer's key that is already imported; keygen includes creating the system's key object "
        + "and its checks.";

    public override string? GetUnavailableReason() => GetUnsupportedReason(TestKeys.First());

    public override bool Accepts(Vector vector) => base.Accepts(vector) && GetUnsupportedReason(vector) is null;

    protected override IKeyAgreementKey LoadKey(Vector key) =>
        new Key(
            Curve,
            ECDiffieHellman.Create(SystemCurveKeys.Parameters(Curve, key.GetBytes("publicKey"), key.GetBytes("key")))
        );

    protected override Func<IKeyAgreementKey> Generator()
    {
        var named = SystemCurveKeys.Named(Curve);
        return () => new Key(Curve, ECDiffieHellman.Create(named));
    }

    private string? GetUnsupportedReason(Vector vector) =>
        SystemKeySupport.GetUnsupportedReason(() =>
        {
            using var key = LoadKey(vector);
            key.DeriveSharedSecret(vector.Input)();
        });

    private sealed class Key(EllipticCurve curve, ECDiffieHellman own) : IKeyAgreementKey
    {
        private readonly List<IDisposable> handles = [own];

        public byte[] PublicKey { get; } = SystemCurveKeys.PublicKey(curve, own);

        public Func<byte[]> DeriveSharedSecret(byte[] peer)
        {
            using var imported = ECDiffieHellman.Create(SystemCurveKeys.Parameters(curve, peer, privateKey: null));
            var peerKey = imported.PublicKey;
            handles.Add(peerKey);
            return () => UnsignedInteger.ToFixedWidth(own.DeriveRawSecretAgreement(peerKey), curve.FieldBytes);
        }

        public void Dispose() => handles.ForEach(handle => handle.Dispose());
    }
}
