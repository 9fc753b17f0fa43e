using System.Text.Json;
using System.Text.Json.Nodes;
using Bench.Core.Abstractions;
using Bench.Core.Catalog;
using Bench.Core.Primitives;
using Bench.Core.Providers.OwnCode;
using Bench.Core.Providers.OwnCode.Adapters;
using Bench.Core.Results;
using Bench.Core.Verification;

namespace Bench.Core.Tests.Providers.OwnCode;

public sealed class PluginTests
{
    public static TheoryData<string, Type, bool> Right =>
        AsKnownAndAsNew(
            ("sha256", typeof(TestPlugins.Sha256)),
            ("hmac-sha256", typeof(TestPlugins.Hmac)),
            ("aes-128-cbc", typeof(TestPlugins.AesCbc)),
            ("aes-128-gcm", typeof(TestPlugins.Gcm)),
            ("ed25519", typeof(TestPlugins.EdDsa)),
            ("x25519", typeof(TestPlugins.Xdh)),
            ("ml-kem-768", typeof(TestPlugins.MLKem768))
        );

    public static TheoryData<string, Type, bool> RightOnlyWhenShort =>
        AsKnownAndAsNew(
            ("sha256", typeof(TestPlugins.ShortSha256)),
            ("hmac-sha256", typeof(TestPlugins.ShortHmac)),
            ("aes-128-cbc", typeof(TestPlugins.ShortAesCbc)),
            ("ed25519", typeof(TestPlugins.ShortEdDsa))
        );

    [Theory]
    [MemberData(nameof(Right))]
    [InlineData("sha256-chain", typeof(TestPlugins.Sha256), false)]
    [InlineData("ecdsa-p256", typeof(TestPlugins.EcdsaP256), false)]
    public void A_right_class_passes_every_check(string id, Type type, bool isNew)
    {
        var joined = Join(id, type, isNew);

        OwnCodeChecks.AssertPassesKnownAnswers(joined);
        OwnCodeChecks.RunEveryOperation(joined);
        var builtin = Catalogue.Builtin.Find(id)!;
        Assert.Equal(OperationsOf(builtin.Implementations[0]), OperationsOf(joined.Implementations[0]));
        Assert.Equal(builtin.Family, joined.Catalogue.Find(joined.Implementations[0].Code.Algorithm)!.Family);
    }

    [Theory]
    [MemberData(nameof(RightOnlyWhenShort))]
    public void Code_that_skips_the_end_of_a_long_message_fails_at_the_timed_size(string id, Type type, bool isNew)
    {
        var joined = Join(id, type, isNew);

        OwnCodeChecks.AssertPassesKnownAnswers(joined);
        Assert.Throws<WrongAnswerException>(() => OwnCodeChecks.RunEveryOperation(joined));
    }

    [Theory]
    [InlineData("sha3-256", typeof(TestPlugins.Sha256), "the digest differs")]
    [InlineData("aes-128-gcm", typeof(TestPlugins.TrustingGcm), "was accepted")]
    [InlineData("x25519", typeof(TestPlugins.UnpairedXdh), "a generated key")]
    [InlineData("ml-kem-768", typeof(TestPlugins.CheapMLKem768), "encapsulated and decapsulated")]
    public void A_wrong_class_fails_its_known_answers(string id, Type type, string reason) =>
        Assert.All(OwnCodeChecks.KnownAnswersOf(Join(id, type, isNew: false)), result =>
        {
            Assert.Equal(CaseStatus.Failed, result.Status);
            Assert.Contains(reason, result.Reason, StringComparison.Ordinal);
        });

    [Fact]
    public void Each_algorithm_with_a_base_type_has_a_known_answer_for_it_and_needs_no_instance_to_tell()
    {
        var algorithms = Catalogue
            .Builtin.All.Where(algorithm => PluginSchemes.BaseTypeOf(algorithm) is not null)
            .ToList();

        Assert.Contains(algorithms, algorithm => algorithm.Id == "ml-dsa-87");
        Assert.All(algorithms, algorithm =>
        {
            var joined = new OwnCodeCatalogue(host: null);
            var baseType = PluginSchemes.BaseTypeOf(algorithm)!;
            joined.Add(new(algorithm.Id, "mine", "a test", baseType, () => throw new InvalidOperationException()), []);
            Assert.All(joined.Implementations, one => Assert.Contains(KnownAnswers.For(algorithm), one.Accepts));
        });
    }

    [Theory]
    [InlineData("sha256", typeof(TestPlugins.Hmac), "mine", "must derive from HashPlugin")]
    [InlineData("sha256", typeof(object), "mine", "must derive from one of")]
    [InlineData("sha265", typeof(TestPlugins.Sha256), "mine", "Nearest: sha256")]
    [InlineData("rsa-2048", typeof(TestPlugins.EdDsa), "mine", "no base type")]
    [InlineData("sha256", typeof(TestPlugins.Sha256), "System", "built-in provider")]
    [InlineData("sha256", typeof(TestPlugins.Sha256), "=a,b", "letters, digits")]
    [InlineData("SHA-256", typeof(TestPlugins.Sha256), "First", "both give sha256")]
    public void A_class_that_does_not_fit_is_refused(string id, Type type, string provider, string message)
    {
        var joined = new OwnCodeCatalogue(host: null);
        joined.Add(ClassOf("sha256", typeof(TestPlugins.Sha256)) with { Provider = "first" }, []);

        var error = Assert.Throws<BadInputException>(() =>
            joined.Add(ClassOf(id, type) with { Provider = provider }, [])
        );
        Assert.Contains(message, error.Message, StringComparison.Ordinal);
    }

    [Fact]
    public void A_plugin_cannot_replace_the_known_answers_of_the_catalogue()
    {
        var joined = new OwnCodeCatalogue(host: null);
        joined.Add(ClassOf("sha3-256", typeof(TestPlugins.Sha256)), Renamed("sha256", "sha3-256"));

        Assert.Equal(CaseStatus.Failed, Assert.Single(OwnCodeChecks.KnownAnswersOf(joined)).Status);
    }

    private static TheoryData<string, Type, bool> AsKnownAndAsNew(params (string Id, Type Type)[] classes) =>
        [
            .. classes.SelectMany(one =>
                new TheoryDataRow<string, Type, bool>[] { new(one.Id, one.Type, false), new(one.Id, one.Type, true) }
            ),
        ];

    private static IEnumerable<(string, int)> OperationsOf(Implementation implementation) =>
        implementation.Operations.Select(operation => (operation.Name, operation.SizeStep));

    private static OwnClass ClassOf(string id, Type type) =>
        new(id, "mine", type.Name, type, () => Activator.CreateInstance(type)!) { BlockBytes = 16 };

    private static OwnCodeCatalogue Join(string id, Type type, bool isNew)
    {
        var joined = new OwnCodeCatalogue(host: null);
        joined.Add(ClassOf(isNew ? "novel" : id, type), isNew ? Renamed(id, "novel") : []);
        return joined;
    }

    private static List<Vector> Renamed(string id, string newId) =>
        [
            .. KnownAnswers
                .For(id)
                .Where(vector => vector.Has("key") || !vector.Has("seed"))
                .Select(vector =>
                {
                    var fields = JsonNode.Parse(vector.ToString())!;
                    fields["algorithm"] = newId;
                    return new Vector(JsonSerializer.SerializeToElement(fields), vector.Origin);
                }),
        ];
}
