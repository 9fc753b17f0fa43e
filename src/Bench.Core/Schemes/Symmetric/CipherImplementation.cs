using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>Times and checks any cipher: a block cipher in a mode, a stream cipher or an AEAD.</summary>
/// <param name="referenceImplementation">
/// Undoes what <paramref name="source"/> did. It is another provider wherever there is one that runs everywhere.
/// </param>
internal sealed class CipherImplementation(
    CipherShape shape,
    CipherSource source,
    CipherSource referenceImplementation,
    KeyVariant keying
) : Implementation(source.Provider, keying.VariantOf(source.Variant))
{
    private const string KeySetup = "key-setup";

    // Each key needs its own ciphertext, and together they should stay in the cache.
    private const int RotatingInputBytes = 64 << 10;

    public override IReadOnlyList<Operation> Operations
    {
        get
        {
            var perMessage = Directions.Select(direction => new Operation(NameOf(direction), shape.SizeStep));
            return keying.IncludesSetup ? [.. perMessage] : [.. perMessage, new Operation(KeySetup)];
        }
    }

    public override Security? Security => keying.Weaken(shape.Security);

    public override string? Remark =>
        shape.Remark is null || source.Remark is null
            ? shape.Remark ?? source.Remark
            : $"{shape.Remark} {source.Remark}";

    public override IReadOnlyDictionary<string, int> Footprint
    {
        get
        {
            var footprint = new Dictionary<string, int> { ["key"] = KeyBytes, ["state"] = shape.StateBytes };
            if (source.TableBytes is { } tables)
            {
                footprint["tables"] = tables;
            }

            if (shape.TagBytes > 0)
            {
                footprint["tag"] = shape.TagBytes;
            }

            return footprint;
        }
    }

    public CipherShape Shape => shape;

    public CipherSource Source => source;

    private Direction[] Directions =>
        shape.OffersKeystream ? Enum.GetValues<Direction>() : [Direction.Encrypt, Direction.Decrypt];

    private int KeyBytes => keying.KeyBits / 8 ?? shape.KeyBytes;

    private bool ContinuesStream => shape.ContinuesStream && !keying.IncludesSetup;

    /// <summary>Every source in every key variant. The first source is the reference implementation for all.</summary>
    public static IReadOnlyList<Implementation> All(CipherShape shape, IReadOnlyList<CipherSource> sources) =>
        [
            .. from keying in KeyVariant.Choices(shape.OtherKeyBits)
            from source in sources
            select new CipherImplementation(shape, source, sources[0], keying),
        ];

    public override string? GetUnavailableReason() =>
        Availability.GetUnavailableReason(() =>
            Once(
                source,
                Direction.Encrypt,
                SampleFraming(),
                SampleData.Keys(KeyBytes, 1)[0],
                new byte[shape.SizeStep],
                new byte[shape.SizeStep + shape.TagBytes]
            )
        );

    public override bool Accepts(Vector vector)
    {
        var (key, iv) = (vector.Bytes("key"), FramingOf(vector).Iv);
        return key.Length >= shape.KeyRange.Min
            && key.Length <= shape.KeyRange.Max
            && (shape.TakesAnyIvLength ? iv.Length > 0 : iv.Length == shape.IvBytes)
            && source.Refuses?.Invoke(key, iv) != true;
    }

    public override void Check(Vector vector)
    {
        var (key, framing, plaintext) = (vector.Bytes("key"), FramingOf(vector), vector.Input);
        byte[] ciphertext = shape.TagBytes > 0 ? [.. vector.Output, .. vector.Bytes("tag")] : vector.Output;
        WrongAnswerException.ThrowUnless(
            ciphertext.Length == vector.Output.Length + shape.TagBytes,
            $"the tag is not {shape.TagBytes} bytes long"
        );
        WrongAnswerException.ThrowUnless(
            ciphertext.Length == plaintext.Length + shape.TagBytes,
            "the input and the output differ in length"
        );
        WrongAnswerException.ThrowUnless(
            plaintext.Length % shape.SizeStep == 0,
            "the input is not a whole number of blocks"
        );

        CheckMessage("the ciphertext", Direction.Encrypt, framing, key, plaintext, ciphertext);
        CheckMessage("the decrypted text", Direction.Decrypt, framing, key, ciphertext, plaintext);
        CheckKeySetup(framing, key, plaintext, ciphertext);
        if (shape.OffersKeystream)
        {
            byte[] keystream = [.. plaintext.Zip(ciphertext, (left, right) => (byte)(left ^ right))];
            CheckMessage("the keystream", Direction.Keystream, framing, key, plaintext, keystream);
        }

        if (shape.TagBytes > 0)
        {
            var tamperedAad = framing with { Aad = KnownAnswerSteps.Tamper(framing.Aad, 0) };
            CheckRejected("tag", framing, key, KnownAnswerSteps.Tamper(ciphertext, ^1));
            CheckRejected("ciphertext", framing, key, KnownAnswerSteps.Tamper(ciphertext, 0));
            CheckRejected("associated data", tamperedAad, key, ciphertext);
        }
    }

    public override Workload Prepare(Operation operation, int size)
    {
        var framing = SampleFraming();
        if (operation.Name == KeySetup)
        {
            var cipher = source.Create(Direction.Encrypt, framing);
            return new KeySetupWorkload(cipher, SampleData.Keys(KeyBytes, SampleData.ManyKeys), key =>
                ConfirmKey(cipher, framing, key)
            );
        }

        var direction = Directions.Single(one => NameOf(one) == operation.Name);
        var keysThatFit = Math.Clamp(RotatingInputBytes / Math.Max(size, 1), 1, SampleData.ManyKeys);
        var keys = SampleData.Keys(KeyBytes, keying.IncludesSetup ? keysThatFit : 1);
        var plaintext = SampleData.Message(size);
        var ciphertextBytes = size + shape.TagBytes;
        if (direction != Direction.Decrypt)
        {
            return Message(direction, framing, [.. keys.Select(key => (key, plaintext))], new byte[ciphertextBytes]);
        }

        var ciphertexts = Array.ConvertAll(keys, key => (key, Encrypt(key)));
        Array.Clear(plaintext);
        return Message(direction, framing, ciphertexts, output: plaintext);

        byte[] Encrypt(byte[] key) =>
            Once(referenceImplementation, Direction.Encrypt, framing, key, plaintext, new byte[ciphertextBytes]);
    }

    private static string NameOf(Direction direction) => direction.ToString().ToLowerInvariant();

    private static CipherParameters FramingOf(Vector vector) =>
        new(
            vector.Has("iv") ? vector.Bytes("iv") : [],
            vector.Has("aad") ? vector.Bytes("aad") : [],
            vector.Has("counter") ? vector.Word("counter") : 0
        );

    private static byte[] Once(
        CipherSource from,
        Direction direction,
        CipherParameters framing,
        byte[] key,
        byte[] input,
        byte[] output
    )
    {
        using var cipher = from.Create(direction, framing);
        cipher.SetKey(key);
        cipher.Process(input, output);
        return output;
    }

    private CipherParameters SampleFraming() => new(SampleData.Iv(shape.IvBytes), []);

    private MessageWorkload Message(
        Direction direction,
        CipherParameters framing,
        (byte[] Key, byte[] Input)[] turns,
        byte[] output
    ) =>
        new(source.Create(direction, framing), turns, output, keying.IncludesSetup, workload =>
            ConfirmMessage(workload, direction, framing)
        );

    private void CheckMessage(
        string what,
        Direction direction,
        CipherParameters framing,
        byte[] key,
        byte[] input,
        byte[] expected
    )
    {
        using var workload = Message(direction, framing, [(key, input)], new byte[expected.Length]);
        workload.Run();
        WrongAnswerException.ThrowIfDifferent(what, expected, workload.Output);
        if (!ContinuesStream)
        {
            // Two more, since a library that refuses to repeat a nonce is given two in turn.
            workload.Run();
            Array.Clear(workload.Output);
            workload.Run();
            WrongAnswerException.ThrowIfDifferent($"{what} of a later message", expected, workload.Output);
        }
    }

    private void CheckKeySetup(CipherParameters framing, byte[] key, byte[] plaintext, byte[] ciphertext)
    {
        var cipher = source.Create(Direction.Encrypt, framing);
        using var workload = new KeySetupWorkload(cipher, [SampleData.Keys(key.Length, 1)[0], key], _ =>
        {
            var output = new byte[ciphertext.Length];
            cipher.Process(plaintext, output);
            WrongAnswerException.ThrowIfDifferent("the ciphertext after a change of key", ciphertext, output);
        });
        workload.Run();
        workload.Run();
        workload.Confirm();
    }

    private void CheckRejected(string what, CipherParameters framing, byte[] key, byte[] ciphertext)
    {
        using var workload = Message(
            Direction.Decrypt,
            framing,
            [(key, ciphertext)],
            new byte[ciphertext.Length - shape.TagBytes]
        );
        try
        {
            workload.Run();
        }
        catch (AuthenticationTagMismatchException)
        {
            return;
        }

        throw new WrongAnswerException($"a message with spoiled {what} was accepted");
    }

    private void ConfirmKey(Cipher cipher, CipherParameters framing, byte[] key)
    {
        var plaintext = SampleData.Message(64);
        var ciphertext = new byte[plaintext.Length + shape.TagBytes];
        cipher.Process(plaintext, ciphertext);
        var decrypted = new byte[plaintext.Length];
        DecryptByReference(cipher, framing, key, ciphertext, decrypted);
        WrongAnswerException.ThrowIfDifferent("the round trip under the last key set up", plaintext, decrypted);
    }

    private void DecryptByReference(
        Cipher encryptor,
        CipherParameters framing,
        byte[] key,
        byte[] ciphertext,
        byte[] plaintext
    )
    {
        var asEncrypted = framing with { Iv = encryptor.ChangedNonce ?? framing.Iv };
        Once(referenceImplementation, Direction.Decrypt, asEncrypted, key, ciphertext, plaintext);
    }

    private void ConfirmMessage(MessageWorkload workload, Direction direction, CipherParameters framing)
    {
        if (ContinuesStream)
        {
            // Replaying the stream would take as long as the timing did, so start it again.
            workload.Cipher.SetKey(workload.Key);
            workload.Run();
        }

        var plaintext = workload.Output;
        if (direction != Direction.Decrypt)
        {
            // Decrypting over the input saves a third buffer, and restores the input if all is well.
            plaintext = workload.Input;
            Array.Fill(plaintext, byte.MaxValue);
            DecryptByReference(workload.Cipher, framing, workload.Key, workload.Output, plaintext);
        }

        var isRight =
            direction == Direction.Keystream
                ? !plaintext.AsSpan().ContainsAnyExcept((byte)0)
                : SampleData.IsMessage(plaintext);
        WrongAnswerException.ThrowUnless(isRight, "the last timed message does not survive a round trip");
    }
}
