using System.Text.RegularExpressions;
using Mono.Cecil;

namespace Bench.EndToEnd.Tests;

/// <summary>Within a project, a folder uses only those before it.</summary>
public sealed class LayerTests
{
    public static TheoryData<string, string, string> Projects =>
        new()
        {
            {
                "Bench.Core",
                "Bench.Core",
                "Primitives Abstractions Results Verification Schemes Providers Tls Catalog Analysis"
            },
            { "Bench.Energy", "Bench.Energy", "Sources Platform Estimation Diagnosing" },
            { "Bench.App", "cryptobench", "Output Import Running Reports Commands" },
        };

    [Theory]
    [MemberData(nameof(Projects))]
    public void No_folder_uses_a_later_one(string project, string assembly, string order)
    {
        var layers = order.Split(' ');
        var source = Path.Combine(Repository.Root, "src", project);
        var folders = Directory.GetDirectories(source).Select(Path.GetFileName).Except(["bin", "obj"]);
        Assert.Equal(layers.Order(), folders.Order());

        // The compiled code shows what is used without being named; the source shows constants, which leave no trace.
        using var module = ModuleDefinition.ReadModule(Path.Combine(AppContext.BaseDirectory, assembly + ".dll"));
        var uses = CompiledUses(module).Concat(layers.SelectMany(layer => Imports(Path.Combine(source, layer))));
        Assert.Empty(uses.Where(use => Rank(use.User) >= 0 && Rank(use.User) < Rank(use.Used)).Distinct());

        int Rank(string name) =>
            Array.FindIndex(layers, layer => $"{name}.".StartsWith($"{project}.{layer}.", StringComparison.Ordinal));
    }

    private static IEnumerable<(string User, string Used)> CompiledUses(ModuleDefinition module) =>
        from type in module.GetTypes()
        from method in type.Methods
        where method.HasBody
        from member in method.Body.Instructions.Select(instruction => instruction.Operand).OfType<MemberReference>()
        select (type.FullName, (member.DeclaringType ?? member).FullName);

    private static IEnumerable<(string User, string Used)> Imports(string folder) =>
        from file in Directory.EnumerateFiles(folder, "*.cs", SearchOption.AllDirectories)
        let text = File.ReadAllText(file)
        let space = Regex.Match(text, @"^namespace ([\w.]+);", RegexOptions.Multiline).Groups[1].Value
        from import in Regex.Matches(text, @"^using (?:static )?([\w.]+);", RegexOptions.Multiline)
        select ($"{space}.{Path.GetFileNameWithoutExtension(file)}", import.Groups[1].Value);
}
