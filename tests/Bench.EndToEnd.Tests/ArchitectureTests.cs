using System.Diagnostics;
using System.Reflection;
using System.Xml.Linq;

namespace Bench.EndToEnd.Tests;

public class ArchitectureTests
{
    [Theory]
    [InlineData(
        "Bench.Core",
        "Bench.Energy",
        "cryptobench",
        "BenchmarkDotNet",
        "System.Console",
        "Spectre.Console",
        "ScottPlot"
    )]
    [InlineData(
        "Bench.Energy",
        "Bench.Core",
        "cryptobench",
        "BouncyCastle.Cryptography",
        "Spectre.Console",
        "ScottPlot"
    )]
    public void A_library_knows_nothing_of_the_other_or_of_the_program(string library, params string[] forbidden)
    {
        Assert.Empty(Assembly.Load(library).GetReferencedAssemblies().Select(name => name.Name).Intersect(forbidden));
        Assert.Equal(library == "Bench.Core" ? ["Bench.Plugins"] : [], ProjectsUsedBy(library));
    }

    [Fact]
    public void The_base_types_of_plugins_need_only_the_runtime() =>
        Assert.All(Assembly.Load("Bench.Plugins").GetReferencedAssemblies(), name =>
            Assert.StartsWith("System.", name.Name)
        );

    [Theory]
    [InlineData("Bench.Core")]
    [InlineData("Bench.Energy")]
    [InlineData("cryptobench")]
    public void Every_configuration_builds_optimised_code(string assembly) =>
        Assert.False(Assembly.Load(assembly).GetCustomAttribute<DebuggableAttribute>()!.IsJITOptimizerDisabled);

    [Theory]
    [InlineData("Bench.Core")]
    [InlineData("cryptobench")]
    public void Only_the_packages_for_users_have_public_types(string assembly) =>
        Assert.Empty(Assembly.Load(assembly).GetExportedTypes());

    private static IEnumerable<string> ProjectsUsedBy(string library) =>
        XDocument
            .Load(Path.Combine(Repository.Root, "src", library, library + ".csproj"))
            .Descendants("ProjectReference")
            .Select(reference => Path.GetFileNameWithoutExtension(reference.Attribute("Include")!.Value));
}
