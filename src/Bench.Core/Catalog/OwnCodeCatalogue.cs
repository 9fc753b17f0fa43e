using System.Text.RegularExpressions;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.OwnCode;
using Bench.Core.Providers.OwnCode.Adapters;
using Bench.Core.Providers.OwnCode.Native;
using Bench.Plugins;

namespace Bench.Core.Catalog;

/// <summary>The built-in catalogue with a user's plug-ins and libraries. Building it runs none of them.</summary>
/// <param name="host">Where their code will run; null for this process.</param>
internal sealed partial class OwnCodeCatalogue(IOwnCodeHost? host)
{
    private const string OwnVectorsRemark = "This algorithm and its known answers came from a plug-in.";

    private static readonly (Type BaseType, string Family)[] Kinds =
    [
        (typeof(HashPlugin), Family.Hash),
        (typeof(MacPlugin), Family.Mac),
        (typeof(CipherPlugin), Family.StreamCipher),
        (typeof(AeadPlugin), Family.Aead),
        (typeof(SignaturePlugin), Family.Signature),
        (typeof(KeyExchangePlugin), Family.KeyExchange),
        (typeof(KemPlugin), Family.KeyExchange),
    ];

    private readonly List<CodeFile> files = [];
    private readonly List<OwnImplementation> implementations = [];

    /// <summary>The class that brought each new algorithm.</summary>
    private readonly Dictionary<string, OwnClass> definitions = [];

    public Catalogue Catalogue { get; private set; } = Catalogue.Builtin;

    /// <summary>What a run records of the code.</summary>
    public IReadOnlyList<CodeFile> Files => [.. files.Distinct()];

    public IReadOnlyList<OwnImplementation> Implementations => implementations;

    public static OwnCodeCatalogue Read(IReadOnlyList<CodeSource> sources, IOwnCodeHost? host)
    {
        var joined = new OwnCodeCatalogue(host);
        var plugins = sources
            .Where(source => source.Native is null)
            .Select(source => PluginFile.Read(source.Path))
            .ToList();

        // Plug-ins with vectors come first, since other code may implement an algorithm that they bring.
        foreach (var plugin in plugins.OrderBy(plugin => plugin.Vectors.Count == 0))
        {
            joined.files.AddRange(plugin.Files);
            foreach (var code in plugin.Classes)
            {
                joined.Add(code, plugin.Vectors);
            }
        }

        foreach (var source in sources.Where(source => source.Native is not null))
        {
            joined.AddLibrary(source.Path, source.Native!);
        }

        return joined;
    }

    /// <param name="vectors">Those of the class's plug-in. They count only for an unknown algorithm.</param>
    public void Add(OwnClass code, IReadOnlyList<Vector> vectors)
    {
        ThrowIfBadProvider(code);
        var algorithm = Catalogue.Find(code.Algorithm) ?? Define(code, vectors);
        ThrowIfUnfit(code, algorithm);
        code = code with { Algorithm = algorithm.Id };

        var schemes = definitions.TryGetValue(algorithm.Id, out var definition)
            ? PluginSchemes.ForNew(algorithm, definition, code)
            : PluginSchemes.ForKnown(algorithm, code);
        if (definition is not null)
        {
            code = code with { Remark = $"{OwnVectorsRemark} {code.Remark}".TrimEnd() };
        }

        var added = schemes.Select(scheme => new OwnImplementation(code, scheme, host)).ToList();
        implementations.AddRange(added);
        var joined = algorithm with { Implementations = [.. algorithm.Implementations, .. added] };
        Catalogue = new([.. Catalogue.All.Select(one => one.Id == joined.Id ? joined : one)]);
    }

    [GeneratedRegex(@"\A[A-Za-z0-9][A-Za-z0-9._-]{0,39}\z")]
    private static partial Regex ValidName();

    private static void ThrowIfBadName(string what, string name, OwnClass code)
    {
        if (!ValidName().IsMatch(name))
        {
            throw new BadInputException(
                $"{code.Origin} has the {what} '{PlainText.Of(name)}'. Use up to 40 letters, digits, dots and hyphens."
            );
        }
    }

    private static bool AreSame(string name, string other) => Spelling.Normalise(name) == Spelling.Normalise(other);

    private static string HowToRename(OwnClass code) =>
        code.IsNative ? "Choose another with name=PROVIDER." : "Choose another with Provider in [Implements].";

    private static void ThrowIfBadProvider(OwnClass code)
    {
        ThrowIfBadName("provider's name", code.Provider, code);
        if (Provider.All.Any(builtin => AreSame(builtin, code.Provider)))
        {
            throw new BadInputException(
                $"{code.Origin} has the name of the built-in provider '{code.Provider}'. {HowToRename(code)}"
            );
        }
    }

    private void AddLibrary(string path, NativeBinding binding)
    {
        var file = CodeSource.Fingerprint(path);
        var algorithm = Catalogue.Find(binding.Algorithm)
            ?? throw new BadInputException(
                $"--native names '{PlainText.Of(binding.Algorithm)}', which is no algorithm's id. "
                    + $"Nearest: {Nearest(binding.Algorithm)}. {NativeBinding.Hint}"
            );
        var (code, stem) = NativeClasses.Bind(path, binding, algorithm, BaseTypeOf(algorithm));
        Add(code, vectors: []);
        files.Add(file with { Binding = $"{algorithm.Id},symbol={PlainText.Printable(stem)},name={code.Provider}" });
    }

    private Algorithm Define(OwnClass code, IReadOnlyList<Vector> vectors)
    {
        ThrowIfBadName("algorithm", code.Algorithm, code);
        var own = vectors.Where(vector => AreSame(vector.Algorithm, code.Algorithm)).ToList();
        if (own.Count == 0)
        {
            throw new BadInputException(
                $"{code.Origin} implements '{code.Algorithm}', which the catalogue lacks. "
                    + $"Nearest: {Nearest(code.Algorithm)}. A new algorithm needs its known answers, in an embedded "
                    + $"resource whose name ends in {PluginFile.VectorsSuffix}."
            );
        }

        if (own.Find(vector => vector.Expected != ExpectedResult.Valid) is { } invalid)
        {
            throw new BadInputException(
                $"{invalid.Origin} is no valid answer. Check such entries with `verify --vectors`."
            );
        }

        var family = code.Is<CipherPlugin>() && code.BlockBytes is not null ? Family.BlockCipher : KindOf(code).Family;
        var algorithm = new Algorithm(code.Algorithm, family, new Security(code.SecurityBits), []) { OwnVectors = own };
        definitions[algorithm.Id] = code;
        Catalogue = new([.. Catalogue.All, algorithm]);
        return algorithm;
    }

    private static (Type BaseType, string Family) KindOf(OwnClass code) =>
        Array.Find(Kinds, kind => code.Type.IsAssignableTo(kind.BaseType)) is { BaseType: not null } found
            ? found
            : throw new BadInputException(
                $"{code.Origin} must derive from one of {string.Join(", ", Kinds.Select(kind => kind.BaseType.Name))}."
            );

    private Type? BaseTypeOf(Algorithm algorithm) =>
        definitions.TryGetValue(algorithm.Id, out var definition)
            ? KindOf(definition).BaseType
            : PluginSchemes.BaseTypeOf(algorithm);

    private void ThrowIfUnfit(OwnClass code, Algorithm algorithm)
    {
        var baseType = BaseTypeOf(algorithm);
        if (baseType != KindOf(code).BaseType)
        {
            throw new BadInputException(
                baseType is null
                    ? $"{code.Origin} implements {algorithm.Id}, for which there is no base type. Give it an id and "
                        + "known answers of its own."
                    : $"{code.Origin} implements {algorithm.Id}, so it must derive from {baseType.Name}."
            );
        }

        var rival = implementations.Find(one =>
            one.Code.Algorithm == algorithm.Id && AreSame(one.Provider, code.Provider)
        );
        if (rival is not null)
        {
            throw new BadInputException(
                $"{rival.Code.Origin} and {code.Origin} both give {algorithm.Id} the provider '{code.Provider}'. "
                    + HowToRename(code)
            );
        }
    }

    private string Nearest(string name) =>
        string.Join(", ", Spelling.Nearest(PlainText.Of(name), Catalogue.All.Select(algorithm => algorithm.Id)));
}
