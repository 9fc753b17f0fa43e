using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Verification.Formats;

/// <summary>Translates ACVP's test cases for signatures, key agreement and key encapsulation.</summary>
internal static class AcvpPublicKeyCases
{
    /// <param name="name">ACVP's name for the algorithm, in lower case.</param>
    public static void Translate(TestCase test, VectorBuilder vector, string name)
    {
        var mode = test.Find("mode");
        if (name is "ml-kem" or "ml-dsa" or "slh-dsa")
        {
            vector.Algorithm = test.GetText("parameterSet").ToLowerInvariant();
        }

        switch (name, mode)
        {
            case ("ml-kem", "keyGen"):
                KeyGeneration(test, vector, "ek", "dk", "d", "z");
                break;
            case ("ml-dsa", "keyGen"):
                KeyGeneration(test, vector, "pk", "sk", "seed");
                break;
            case ("slh-dsa", "keyGen"):
                KeyGeneration(test, vector, "pk", "sk", "skSeed", "skPrf", "pkSeed");
                break;
            case ("ml-kem", "encapDecap"):
                MLKem(test, vector);
                break;
            case ("ml-dsa" or "slh-dsa", "sigGen" or "sigVer"):
                PostQuantumSignature(test, vector);
                break;
            case ("ecdsa" or "detecdsa", "sigGen" or "sigVer"):
                Ecdsa(test, vector);
                break;
            case ("eddsa", "sigGen" or "sigVer"):
                Eddsa(test, vector);
                break;
            case ("dsa", "sigGen" or "sigVer"):
                Dsa(test, vector);
                break;
            case ("rsa", "sigGen" or "sigVer"):
                Rsa(test, vector);
                break;
            case ("kas-ecc-ssc", _):
                Ecdh(test, vector);
                break;
            default:
                throw AcvpCases.NotRun(test);
        }

        AcvpCases.RequireVerdict(test, isNeeded: mode == "sigVer");
    }

    private static void KeyGeneration(
        TestCase test,
        VectorBuilder vector,
        string publicKey,
        string privateKey,
        params string[] seedParts
    )
    {
        vector.Set("seed", [.. seedParts.SelectMany(test.GetBytes)]);
        vector.Set("publicKey", test.GetBytes(publicKey));
        vector.Set("key", test.GetBytes(privateKey));
    }

    private static void MLKem(TestCase test, VectorBuilder vector)
    {
        switch (test.GetText("function"))
        {
            case "encapsulation":
                vector.CopyIfGiven("key", test, "dk");
                vector.Set("publicKey", test.GetBytes("ek"));
                vector.Set("input", test.GetBytes("m"));
                break;
            case "decapsulation":
                vector.Set("key", test.GetBytes("dk"));
                break;
            default:
                throw new UnsupportedVectorException("checking a key alone is no operation that the catalogue has");
        }

        vector.Set("ciphertext", test.GetBytes("c"));
        vector.Set("output", test.GetBytes("k"));
    }

    private static void PostQuantumSignature(TestCase test, VectorBuilder vector)
    {
        // Files from before the field existed test the internal interface.
        UnsupportedVectorException.ThrowIf(
            !test.Is("signatureInterface", "external"),
            "it tests the standard's internal interface, and providers are timed through the external one"
        );
        UnsupportedVectorException.ThrowIf(
            test.Is("preHash", "preHash"),
            "it tests the pre-hash form, and the catalogue has the pure one"
        );
        vector.Set("input", test.GetBytes("message"));
        vector.Set("output", test.GetBytes("signature"));
        vector.CopyIfGiven("context", test, "context");
        if (test.Is("mode", "sigVer"))
        {
            vector.Set("publicKey", test.GetBytes("pk"));
            return;
        }

        vector.Set("key", test.GetBytes("sk"));
        vector.CopyIfGiven("publicKey", test, "pk");
        if (!test.Is("deterministic", "true"))
        {
            vector.Set("randomness", test.GetBytes(test.FirstOf("rnd", "additionalRandomness")));
        }
    }

    private static void Ecdsa(TestCase test, VectorBuilder vector)
    {
        var curve = vector.SetCurve("ecdsa", test.GetText("curve"));
        HashedMessage(test, vector);
        vector.SetPoint("publicKey", curve, test.GetNumber("qx"), test.GetNumber("qy"));
        vector.SetSignature(test.GetNumber("r"), test.GetNumber("s"), curve.OrderBytes());
        vector.SetSigningKey(test, "d");
    }

    private static void Dsa(TestCase test, VectorBuilder vector)
    {
        var orderBytes = vector.SetDsaKey(test);
        HashedMessage(test, vector);
        vector.SetSignature(test.GetNumber("r"), test.GetNumber("s"), orderBytes);
        vector.SetSigningKey(test, "x");
    }

    private static void Rsa(TestCase test, VectorBuilder vector)
    {
        vector.SetRsaKey(test.GetNumber("n"), test.GetNumber("e"));
        HashedMessage(test, vector);
        vector.Set("output", test.GetBytes("signature"));
        if (test.Is("sigType", "pss"))
        {
            UnsupportedVectorException.ThrowIf(
                test.Has("maskFunction") && !test.Is("maskFunction", "mgf1"),
                "its PSS masks with SHAKE, and providers here use MGF1"
            );
            vector.SetPss(test.GetInt32("saltLen"));
        }
        else if (!test.Is("sigType", "pkcs1v1.5"))
        {
            throw new UnsupportedVectorException("its padding is neither PKCS #1 v1.5 nor PSS");
        }
    }

    private static void HashedMessage(TestCase test, VectorBuilder vector)
    {
        UnsupportedVectorException.ThrowIf(
            test.Is("componentTest", "true"),
            "a component test gives a digest, and vectors here give the message"
        );
        UnsupportedVectorException.ThrowIf(
            test.Is("conformance", "SP800-106") || test.HasValue("randomValue"),
            "it randomises the message as in SP 800-106, which no provider here does"
        );
        vector.Set("hash", PublishedNames.Hash(test.GetText("hashAlg")));
        vector.Set("input", test.GetBytes("message"));
    }

    private static void Eddsa(TestCase test, VectorBuilder vector)
    {
        vector.Algorithm = Spelling.Normalise(test.GetText("curve"));
        UnsupportedVectorException.ThrowIf(
            test.Is("preHash", "true") || (test.HasValue("context") && vector.Algorithm == "ed25519"),
            "it tests Ed25519ph, Ed25519ctx or Ed448ph, and the catalogue has the plain forms"
        );
        vector.CopyIfGiven("context", test, "context");
        vector.Set("publicKey", test.GetBytes("q"));
        vector.Set("input", test.GetBytes("message"));
        vector.Set("output", test.GetBytes("signature"));
        if (test.Is("mode", "sigGen"))
        {
            vector.CopyIfGiven("key", test, "d");
        }
    }

    private static void Ecdh(TestCase test, VectorBuilder vector)
    {
        var curve = vector.SetCurve("ecdh", test.GetText("domainParameterGenerationMode"));
        var kind = test.GetText("scheme") switch
        {
            "ephemeralUnified" => "ephemeral",
            "staticUnified" => "static",
            _ => throw new UnsupportedVectorException("its scheme is not one Diffie-Hellman between two like keys"),
        };
        UnsupportedVectorException.ThrowIf(test.HasValue("hashZ"), "it gives only a hash of the shared secret");
        UnsupportedVectorException.ThrowIf(
            !test.HasValue($"{kind}PrivateIut"),
            "it leaves the private key to the implementation, so it has no known answer"
        );
        AcvpCases.RequireVerdict(test, isNeeded: test.Is("testType", "VAL"));
        vector.SetKeyPair(curve, test.GetNumber($"{kind}PrivateIut"));
        vector.SetPoint("input", curve, test.GetNumber($"{kind}PublicServerX"), test.GetNumber($"{kind}PublicServerY"));
        vector.SetCofactorSecret(curve, test.GetNumber("z"));
    }
}
