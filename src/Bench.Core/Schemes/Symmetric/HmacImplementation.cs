using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>Times and checks HMAC (RFC 2104). The default key is as long as the digest.</summary>
internal sealed class HmacImplementation(HashFunction hash, DigestSource source, KeyVariant keying, Security security)
    : Implementation(source.Provider, keying.VariantOf(""))
{
    private static readonly Operation Mac = new("mac", SizeStep: 1);

    public override IReadOnlyList<Operation> Operations => keying.IncludesSetup ? [Mac] : [Mac, new("key-setup")];

    public override Security? Security => keying.Weaken(security);

    // The running hash, and the two states that the padded key leaves.
    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = KeyBytes,
            ["tag"] = hash.DigestBytes,
            ["state"] = 3 * hash.StateBytes,
        };

    private int KeyBytes => keying.KeyBits / 8 ?? hash.DigestBytes;

    public override string? GetUnavailableReason() =>
        Availability.GetUnavailableReason(() =>
        {
            using var mac = Keyed(source, new byte[KeyBytes]);
            Tag(mac, []);
        });

    public override void Check(Vector vector)
    {
        var key = vector.Bytes("key");
        using var workload = Message(key, vector.Input, tag =>
            WrongAnswerException.ThrowIfDifferent("the tag", vector.Output, tag)
        );
        for (var message = 0; message < 2; message++)
        {
            workload.Run();
            workload.Confirm();
        }

        var mac = source.CreateHmac!();
        using var setup = new KeySetupWorkload(mac, [SampleData.Keys(hash.DigestBytes, 1)[0], key], _ =>
            WrongAnswerException.ThrowIfDifferent(
                "the tag after a change of key",
                vector.Output,
                Tag(mac, vector.Input)
            )
        );
        setup.Run();
        setup.Run();
        setup.Confirm();
    }

    public override Workload Prepare(Operation operation, int size)
    {
        var message = SampleData.Message(size);
        if (operation.Name == Mac.Name)
        {
            var key = SampleData.Keys(KeyBytes, 1)[0];
            return Message(key, message, tag => Confirm(key, message, tag));
        }

        var mac = source.CreateHmac!();
        return new KeySetupWorkload(mac, SampleData.Keys(KeyBytes, SampleData.ManyKeys), key =>
            Confirm(key, message, Tag(mac, message))
        );
    }

    private static Digest Keyed(DigestSource from, byte[] key)
    {
        var mac = from.CreateHmac!();
        mac.SetKey(key);
        return mac;
    }

    private byte[] Tag(Digest mac, byte[] message)
    {
        var tag = new byte[hash.DigestBytes];
        mac.Compute(message, tag);
        return tag;
    }

    private DigestWorkload Message(byte[] key, byte[] message, Action<byte[]> confirm) =>
        keying.IncludesSetup
            ? new(source.CreateHmac!(), key, message, links: 1, hash.DigestBytes, confirm)
            : new(Keyed(source, key), null, message, links: 1, hash.DigestBytes, confirm);

    private void Confirm(byte[] key, byte[] message, byte[] tag)
    {
        using var referenceImplementation = hash.CreateWitness(source, other => Keyed(other, key));
        WrongAnswerException.ThrowIfDifferent("the last timed tag", Tag(referenceImplementation, message), tag);
    }
}
