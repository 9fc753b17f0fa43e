using System.Security.Cryptography;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Schemes.Symmetric;

/// <summary>Times and checks any cipher: a block cipher in a mode, a stream cipher or an AEAD.</summary>
/// <param name="referenceImplementation">
/// Undoes what <paramref name="source"/> did. It is another provider wherever there is one that runs everywhere.
/// </param>
internal sealed class CipherImplementation(
    CipherSpecification shape,
    CipherFactory source,
    CipherFactory referenceImplementation,
    KeyVariant keyVariant
) : Implementation(source.Provider, keyVariant.VariantOf(source.Variant)), IHasFirstCall
{
    private const string KeySetup = "key-setup";

    // Each key needs its own ciphertext, and together they should stay in the cache.
    private const int RotatingInputBytes = 64 << 10;

    public override IReadOnlyList<Operation> Operations
    {
        get
        {
            var perMessage = Directions.Select(direction => new Operation(NameOf(direction), shape.SizeStep));
            return keyVariant.IncludesSetup ? [.. perMessage] : [.. perMessage, new Operation(KeySetup)];
        }
    }

    public override Security? Security => keyVariant.ReducedSecurity(shape.Security);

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

    public CipherSpecification Specification => shape;

    public CipherFactory Factory => source;

    private CipherDirection[] Directions =>
        shape.OffersKeystream ? Enum.GetValues<CipherDirection>() : [CipherDirection.Encrypt, CipherDirection.Decrypt];

    private int KeyBytes => keyVariant.KeyBits / 8 ?? shape.KeyBytes;

    private bool ContinuesStream => shape.ContinuesStream && !keyVariant.IncludesSetup;

    /// <summary>Every source in every key variant. The first source is the reference implementation for all.</summary>
    public static IReadOnlyList<Implementation> All(CipherSpecification shape, IReadOnlyList<CipherFactory> sources) =>
        [
            .. from keyVariant in KeyVariant.Choices(shape.OtherKeyBits)
            from source in sources
            select new CipherImplementation(shape, source, sources[0], keyVariant),
        ];

    public override string? GetUnavailableReason() =>
        Availability.GetUnavailableReason(() =>
            ProcessOnce(
                source,
                CipherDirection.Encrypt,
                SampleParameters(),
                SampleData.Keys(KeyBytes, 1)[0],
                new byte[shape.SizeStep],
                new byte[shape.SizeStep + shape.TagBytes]
            )
        );

    public override bool Accepts(Vector vector)
    {
        var (key, iv) = (vector.GetBytes("key"), ParametersOf(vector).Iv);
        return key.Length >= shape.KeyRange.Min
            && key.Length <= shape.KeyRange.Max
            && (shape.TakesAnyIvLength ? iv.Length > 0 : iv.Length == shape.IvBytes)
            && source.IsUnsupported?.Invoke(key, iv) != true;
    }

    public override void CheckKnownAnswer(Vector vector)
    {
        var (key, cipherParameters, plaintext) = (vector.GetBytes("key"), ParametersOf(vector), vector.Input);
        var ciphertext = CiphertextOf(vector);
        WrongAnswerException.ThrowUnless(
            vector.Output.Length == plaintext.Length,
            "the input and the output differ in length"
        );
        UnsupportedVectorException.ThrowIf(
            shape.StealsCiphertext ? plaintext.Length < shape.SizeStep : plaintext.Length % shape.SizeStep != 0,
            "the input is not a whole number of blocks"
        );

        CheckMessage("the ciphertext", CipherDirection.Encrypt, cipherParameters, key, plaintext, ciphertext);
        CheckMessage("the decrypted text", CipherDirection.Decrypt, cipherParameters, key, ciphertext, plaintext);
        CheckKeySetup(cipherParameters, key, plaintext, ciphertext);
        if (shape.OffersKeystream)
        {
            byte[] keystream = [.. plaintext.Zip(ciphertext, (left, right) => (byte)(left ^ right))];
            CheckMessage("the keystream", CipherDirection.Keystream, cipherParameters, key, plaintext, keystream);
        }

        if (shape.TagBytes > 0)
        {
            var tamperedAad = cipherParameters with { Aad = KnownAnswerSteps.Tamper(cipherParameters.Aad, 0) };
            CheckRejected("tag", cipherParameters, key, KnownAnswerSteps.Tamper(ciphertext, ^1));
            CheckRejected("ciphertext", cipherParameters, key, KnownAnswerSteps.Tamper(ciphertext, 0));
            CheckRejected("associated data", tamperedAad, key, ciphertext);
        }
    }

    public override bool Rejects(Vector vector) =>
        shape.TagBytes > 0
            ? Rejects(ParametersOf(vector), vector.GetBytes("key"), CiphertextOf(vector))
            : base.Rejects(vector);

    public override Workload CreateWorkload(Operation operation, int size)
    {
        var cipherParameters = SampleParameters();
        if (operation.Name == KeySetup)
        {
            var cipher = source.Create(CipherDirection.Encrypt, cipherParameters);
            return new KeySetupWorkload(cipher, SampleData.Keys(KeyBytes, SampleData.RotatingKeyCount), key =>
                ConfirmKey(cipher, cipherParameters, key)
            );
        }

        var direction = Directions.Single(one => NameOf(one) == operation.Name);
        var keysThatFit = Math.Clamp(RotatingInputBytes / Math.Max(size, 1), 1, SampleData.RotatingKeyCount);
        var keys = SampleData.Keys(KeyBytes, keyVariant.IncludesSetup ? keysThatFit : 1);
        var plaintext = SampleData.Message(size);
        var ciphertextBytes = size + shape.TagBytes;
        if (direction != CipherDirection.Decrypt)
        {
            return CreateMessageWorkload(
                direction,
                cipherParameters,
                [.. keys.Select(key => (key, plaintext))],
                new byte[ciphertextBytes]
            );
        }

        var ciphertexts = Array.ConvertAll(keys, key => (key, Encrypt(key)));
        Array.Clear(plaintext);
        return CreateMessageWorkload(direction, cipherParameters, ciphertexts, output: plaintext);

        byte[] Encrypt(byte[] key) =>
            ProcessOnce(
                referenceImplementation,
                CipherDirection.Encrypt,
                cipherParameters,
                key,
                plaintext,
                new byte[ciphertextBytes]
            );
    }

    public byte[] MakeFirstCallInput(Operation operation, int size) =>
        operation.Name == NameOf(CipherDirection.Decrypt)
            ? ProcessOnce(
                referenceImplementation,
                CipherDirection.Encrypt,
                SampleParameters(),
                SampleData.Keys(KeyBytes, 1)[0],
                SampleData.Message(size),
                new byte[size + shape.TagBytes]
            )
            : [];

    public Func<Workload> PrepareFirstCall(Operation operation, int size, byte[] input)
    {
        var (cipherParameters, keys) = (SampleParameters(), SampleData.Keys(KeyBytes, 1));
        if (operation.Name == KeySetup)
        {
            return () =>
            {
                var cipher = source.Create(CipherDirection.Encrypt, cipherParameters);
                return new KeySetupWorkload(cipher, keys, key => ConfirmKey(cipher, cipherParameters, key));
            };
        }

        var direction = Directions.Single(one => NameOf(one) == operation.Name);
        var decrypts = direction == CipherDirection.Decrypt;
        (byte[], byte[])[] turns = [(keys[0], decrypts ? input : SampleData.Message(size))];
        var output = new byte[decrypts ? size : size + shape.TagBytes];
        return () => CreateMessageWorkload(direction, cipherParameters, turns, output);
    }

    private static string NameOf(CipherDirection direction) => direction.ToString().ToLowerInvariant();

    private static CipherParameters ParametersOf(Vector vector) =>
        new(
            vector.Has("iv") ? vector.GetBytes("iv") : [],
            vector.Has("aad") ? vector.GetBytes("aad") : [],
            vector.Has("counter") ? vector.GetUInt32("counter") : 0
        )
        {
            TagBytes = vector.Has("tag") ? vector.GetBytes("tag").Length : CipherParameters.FullTagBytes,
        };

    private static byte[] ProcessOnce(
        CipherFactory from,
        CipherDirection direction,
        CipherParameters cipherParameters,
        byte[] key,
        byte[] input,
        byte[] output
    )
    {
        using var cipher = from.Create(direction, cipherParameters);
        cipher.SetKey(key);
        cipher.Process(input, output);
        return output;
    }

    private CipherParameters SampleParameters() => new(SampleData.Iv(shape.IvBytes), []);

    private CipherWorkload CreateMessageWorkload(
        CipherDirection direction,
        CipherParameters cipherParameters,
        (byte[] Key, byte[] Input)[] turns,
        byte[] output
    ) =>
        new(source.Create(direction, cipherParameters), turns, output, keyVariant.IncludesSetup, workload =>
            ConfirmMessage(workload, direction, cipherParameters)
        );

    private void CheckMessage(
        string what,
        CipherDirection direction,
        CipherParameters cipherParameters,
        byte[] key,
        byte[] input,
        byte[] expected
    )
    {
        using var workload = CreateMessageWorkload(
            direction,
            cipherParameters,
            [(key, input)],
            new byte[expected.Length]
        );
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

    private void CheckKeySetup(CipherParameters cipherParameters, byte[] key, byte[] plaintext, byte[] ciphertext)
    {
        var cipher = source.Create(CipherDirection.Encrypt, cipherParameters);
        using var workload = new KeySetupWorkload(cipher, [SampleData.Keys(key.Length, 1)[0], key], _ =>
        {
            var output = new byte[ciphertext.Length];
            cipher.Process(plaintext, output);
            WrongAnswerException.ThrowIfDifferent("the ciphertext after a change of key", ciphertext, output);
        });
        workload.Run();
        workload.Run();
        workload.VerifyLastResult();
    }

    private void CheckRejected(string what, CipherParameters cipherParameters, byte[] key, byte[] ciphertext) =>
        WrongAnswerException.ThrowUnless(
            Rejects(cipherParameters, key, ciphertext),
            $"a message with spoiled {what} was accepted"
        );

    private bool Rejects(CipherParameters cipherParameters, byte[] key, byte[] ciphertext)
    {
        using var workload = CreateMessageWorkload(
            CipherDirection.Decrypt,
            cipherParameters,
            [(key, ciphertext)],
            new byte[ciphertext.Length - cipherParameters.TagBytes]
        );
        try
        {
            workload.Run();
            return false;
        }
        catch (AuthenticationTagMismatchException)
        {
            return true;
        }
    }

    private byte[] CiphertextOf(Vector vector)
    {
        if (shape.TagBytes == 0)
        {
            return vector.Output;
        }

        var tag = vector.GetBytes("tag");
        if (tag.Length != shape.TagBytes && !source.TakesShortTag(tag.Length))
        {
            throw new UnsupportedVectorException($"no provider here takes a tag of {tag.Length} bytes");
        }

        return [.. vector.Output, .. tag];
    }

    private void ConfirmKey(Cipher cipher, CipherParameters cipherParameters, byte[] key)
    {
        var plaintext = SampleData.Message(64);
        var ciphertext = new byte[plaintext.Length + shape.TagBytes];
        cipher.Process(plaintext, ciphertext);
        var decrypted = new byte[plaintext.Length];
        DecryptByReference(cipher, cipherParameters, key, ciphertext, decrypted);
        WrongAnswerException.ThrowIfDifferent("the round trip under the last key set up", plaintext, decrypted);
    }

    private void DecryptByReference(
        Cipher encryptor,
        CipherParameters cipherParameters,
        byte[] key,
        byte[] ciphertext,
        byte[] plaintext
    )
    {
        var asEncrypted = cipherParameters with { Iv = encryptor.ChangedNonce ?? cipherParameters.Iv };
        ProcessOnce(referenceImplementation, CipherDirection.Decrypt, asEncrypted, key, ciphertext, plaintext);
    }

    private void ConfirmMessage(CipherWorkload workload, CipherDirection direction, CipherParameters cipherParameters)
    {
        if (ContinuesStream)
        {
            // Replaying the stream would take as long as the timing did, so start it again.
            workload.Cipher.SetKey(workload.Key);
            workload.Run();
        }

        var plaintext = workload.Output;
        if (direction != CipherDirection.Decrypt)
        {
            // Decrypting over the input saves a third buffer, and restores the input if all is well.
            plaintext = workload.Input;
            Array.Fill(plaintext, byte.MaxValue);
            DecryptByReference(workload.Cipher, cipherParameters, workload.Key, workload.Output, plaintext);
        }

        var isRight =
            direction == CipherDirection.Keystream
                ? !plaintext.AsSpan().ContainsAnyExcept((byte)0)
                : SampleData.IsMessage(plaintext);
        WrongAnswerException.ThrowUnless(isRight, "the last timed message does not survive a round trip");
    }
}
