using System.Diagnostics;
using System.Reflection;
using System.Runtime.InteropServices;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;
using Bench.Core.Providers.Mcl;
using Bench.Core.Verification;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode;

/// <summary>What a plug-in declares. Reading its metadata and resources runs none of its code.</summary>
/// <param name="Files">The plug-in, then the assemblies that it ships with.</param>
internal sealed record PluginFile(
    IReadOnlyList<OwnClass> Classes,
    IReadOnlyList<Vector> Vectors,
    IReadOnlyList<CodeFile> Files
)
{
    public const string VectorsSuffix = "vectors.json";

    private const string Unoptimised =
        "This plug-in was built without optimisation, so its figures are too high. Build it with -c Release.";

    public static PluginFile Read(string path)
    {
        var file = CodeSource.Fingerprint(path);
        try
        {
            var context = new PluginLoadContext(path);
            var assembly = context.LoadFromAssemblyPath(path);
            List<CodeFile> files = [file, .. context.DependenciesOf(assembly).Select(CodeSource.Fingerprint)];
            var remark = context.Assemblies.Any(IsUnoptimised) ? Unoptimised : null;
            var classes = assembly.GetTypes().SelectMany(type => ClassesOf(type, file.Name, remark)).ToList();
            return classes.Count > 0
                ? new PluginFile(classes, ReadVectors(assembly, file.Name), files)
                : throw new BadInputException(
                    $"{file.Name} has no class marked [Implements]. Mark one that derives from a type in Bench.Plugins."
                );
        }
        catch (Exception error)
            when (error
                    is BadImageFormatException
                        or IOException
                        or ReflectionTypeLoadException
                        or TypeLoadException
                        or CustomAttributeFormatException
                        or InvalidOperationException
            )
        {
            throw new BadInputException($"{file.Name} {ExplainFailure(path, error)}.", error);
        }
    }

    private static IEnumerable<OwnClass> ClassesOf(Type type, string fileName, string? remark)
    {
        var origin = $"{PlainText.Of(type.Name)} in {fileName}";
        foreach (var declared in type.GetCustomAttributes<ImplementsAttribute>(inherit: false))
        {
            if (type.IsAbstract || type.ContainsGenericParameters || type.GetConstructor([]) is not { } constructor)
            {
                throw new BadInputException(
                    $"{origin} cannot be created. Make it concrete, with a public constructor without parameters."
                );
            }

            yield return new OwnClass(declared.Algorithm ?? "", declared.Provider ?? "", origin, type, Create)
            {
                SecurityBits = declared.SecurityBits > 0 ? declared.SecurityBits : null,
                BlockBytes = declared.BlockBytes > 0 ? declared.BlockBytes : null,
                Remark = remark,
            };

            object Create() => constructor.Invoke(BindingFlags.DoNotWrapExceptions, null, null, null);
        }
    }

    private static bool IsUnoptimised(Assembly assembly) =>
        assembly.GetCustomAttribute<DebuggableAttribute>() is { IsJITOptimizerDisabled: true };

    private static List<Vector> ReadVectors(Assembly assembly, string fileName)
    {
        List<Vector> vectors = [];
        foreach (var resource in assembly.GetManifestResourceNames().Order(StringComparer.Ordinal))
        {
            if (resource.EndsWith(VectorsSuffix, StringComparison.OrdinalIgnoreCase))
            {
                using var stream = assembly.GetManifestResourceStream(resource)!;
                vectors.AddRange(VectorFile.Read(stream, $"{PlainText.Of(resource)} in {fileName}"));
            }
        }

        return vectors;
    }

    private static string ExplainFailure(string path, Exception error)
    {
        var process = RuntimeInformation.ProcessArchitecture;
        var cause = (error as ReflectionTypeLoadException)?.LoaderExceptions.FirstOrDefault() ?? error;

        // An assembly for any processor is marked as x86.
        return (ExecutableHeader.Read(path)?.Processor, cause) switch
        {
            ({ } built and not Architecture.X86, _) when built != process =>
                $"is built for {built}, but this process is {process}. Build it for AnyCPU or {process}",
            (_, BadImageFormatException) =>
                "is not a .NET assembly that can run. Name the file that `dotnet build` prints; "
                    + "a C library needs --native",
            (_, FileNotFoundException { FileName: { } missing }) =>
                $"needs '{PlainText.Printable(missing)}', which is not beside it. Set EnableDynamicLoading in its "
                    + $"project, and target .NET {Environment.Version.Major} or older",
            _ => $"cannot be loaded: {PlainText.Printable(cause.Message).Trim().TrimEnd('.')}. Build it again",
        };
    }
}
