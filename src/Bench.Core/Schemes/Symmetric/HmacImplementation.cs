using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>Times and checks HMAC (RFC 2104). The default key is as long as the digest.</summary>
internal sealed class HmacImplementation(
    HashAlgorithmDefinition hash,
    DigestFactory source,
    KeyVariant keyVariant,
    Security security
) : Implementation(source.Provider, keyVariant.VariantOf("")), IHasFirstCall
{
    private static readonly Operation Mac = new("mac", SizeStep: 1);

    public override IReadOnlyList<Operation> Operations => keyVariant.IncludesSetup ? [Mac] : [Mac, new("key-setup")];

    public override Security? Security => keyVariant.ReducedSecurity(security);

    // The running hash, and the two states that the padded key leaves.
    public override IReadOnlyDictionary<string, int> Footprint =>
        new Dictionary<string, int>
        {
            ["key"] = KeyBytes,
            ["tag"] = hash.DigestBytes,
            ["state"] = 3 * hash.StateBytes,
        };

    private int KeyBytes => keyVariant.KeyBits / 8 ?? hash.MacKeyBytes;

    /// <summary>The same variant from another provider.</summary>
    public HmacImplementation With(DigestFactory other) => new(hash, other, keyVariant, security);

    public override string? GetUnavailableReason() =>
        Availability.GetUnavailableReason(() =>
        {
            using var mac = CreateKeyedMac(source, new byte[KeyBytes]);
            Tag(mac, []);
        });

    public override bool Rejects(Vector vector)
    {
        using var mac = CreateKeyedMac(source, vector.GetBytes("key"));
        return !Truncate(Tag(mac, vector.Input), vector).SequenceEqual(vector.Output);
    }

    public override void CheckKnownAnswer(Vector vector)
    {
        var key = vector.GetBytes("key");
        using var workload = CreateMacWorkload(key, vector.Input, tag =>
            WrongAnswerException.ThrowIfDifferent("the tag", vector.Output, Truncate(tag, vector))
        );
        for (var message = 0; message < 2; message++)
        {
            workload.Run();
            workload.VerifyLastResult();
        }

        var mac = source.CreateHmac!();
        using var setup = new KeySetupWorkload(mac, [SampleData.Keys(hash.MacKeyBytes, 1)[0], key], _ =>
            WrongAnswerException.ThrowIfDifferent(
                "the tag after a change of key",
                vector.Output,
                Truncate(Tag(mac, vector.Input), vector)
            )
        );
        setup.Run();
        setup.Run();
        setup.VerifyLastResult();
    }

    public override Workload CreateWorkload(Operation operation, int size) => PrepareFirstCall(operation, size, [])();

    public Func<Workload> PrepareFirstCall(Operation operation, int size, byte[] input)
    {
        var message = SampleData.Message(size);
        if (operation.Name == Mac.Name)
        {
            var key = SampleData.Keys(KeyBytes, 1)[0];
            return () => CreateMacWorkload(key, message, tag => Confirm(key, message, tag));
        }

        var keys = SampleData.Keys(KeyBytes, SampleData.RotatingKeyCount);
        return () =>
        {
            var mac = source.CreateHmac!();
            return new KeySetupWorkload(mac, keys, key => Confirm(key, message, Tag(mac, message)));
        };
    }

    private static Digest CreateKeyedMac(DigestFactory from, byte[] key)
    {
        var mac = from.CreateHmac!();
        mac.SetKey(key);
        return mac;
    }

    // The length must be stated, or a digest that has lost its end would pass.
    private static ReadOnlySpan<byte> Truncate(byte[] tag, Vector vector)
    {
        var length = vector.Has("tagBytes") ? vector.GetInt32("tagBytes") : tag.Length;
        UnsupportedVectorException.ThrowIf(length == 0 || length > tag.Length, "HMAC has no tag of its length");
        return tag.AsSpan(0, length);
    }

    private byte[] Tag(Digest mac, byte[] message)
    {
        var tag = new byte[hash.DigestBytes];
        mac.Compute(message, tag);
        return tag;
    }

    private DigestWorkload CreateMacWorkload(byte[] key, byte[] message, Action<byte[]> confirm) =>
        keyVariant.IncludesSetup
            ? new(source.CreateHmac!(), key, message, links: 1, hash.DigestBytes, confirm)
            : new(CreateKeyedMac(source, key), null, message, links: 1, hash.DigestBytes, confirm);

    private void Confirm(byte[] key, byte[] message, byte[] tag)
    {
        using var referenceImplementation = hash.CreateReferenceImplementation(source, other =>
            CreateKeyedMac(other, key)
        );
        WrongAnswerException.ThrowIfDifferent("the last timed tag", Tag(referenceImplementation, message), tag);
    }
}
