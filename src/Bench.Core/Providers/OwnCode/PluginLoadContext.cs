using System.Reflection;
using System.Runtime.Loader;
using Bench.Plugins;

namespace Bench.Core.Providers.OwnCode;

/// <summary>Gives a plug-in its own versions of the libraries that it ships with, and our base types.</summary>
internal sealed class PluginLoadContext(string pluginPath) : AssemblyLoadContext
{
    private static readonly Assembly BaseTypes = typeof(HashPlugin).Assembly;

    private readonly AssemblyDependencyResolver resolver = new(pluginPath);

    /// <summary>The files of the assemblies that it ships with and refers to, directly or not.</summary>
    public IEnumerable<string> DependenciesOf(Assembly plugin)
    {
        List<Assembly> found = [plugin];
        for (var next = 0; next < found.Count; next++)
        {
            var shipped = found[next].GetReferencedAssemblies().Select(PathOf).OfType<string>();
            found.AddRange([.. shipped.Select(LoadFromAssemblyPath).Except(found)]);
        }

        return found.Skip(1).Select(assembly => assembly.Location);
    }

    protected override Assembly? Load(AssemblyName assemblyName) =>
        assemblyName.Name == BaseTypes.GetName().Name ? BaseTypes
        : PathOf(assemblyName) is { } path ? LoadFromAssemblyPath(path)
        : null;

    protected override nint LoadUnmanagedDll(string unmanagedDllName) =>
        resolver.ResolveUnmanagedDllToPath(unmanagedDllName) is { } path ? LoadUnmanagedDllFromPath(path) : 0;

    // A plug-in may lie beside a whole runtime, as in the folder of our zip. Its core library cannot be loaded twice.
    private string? PathOf(AssemblyName name) =>
        name.Name == BaseTypes.GetName().Name || name.Name == typeof(object).Assembly.GetName().Name
            ? null
            : resolver.ResolveAssemblyToPath(name);
}
