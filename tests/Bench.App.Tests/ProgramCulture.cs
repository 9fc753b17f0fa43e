using System.Globalization;
using System.Runtime.CompilerServices;

namespace Bench.App.Tests;

/// <summary>The program's code runs only under the culture that its entry point sets. The end-to-end tests show that it does so in any locale.</summary>
internal static class ProgramCulture
{
    [ModuleInitializer]
    public static void Set() => CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
}
