using Bench.Core.Primitives;

namespace Bench.App.Output;

/// <summary>
/// Output that can be made again from the saved run. One that cannot be written must not cost the others.
/// </summary>
internal static class DerivedOutput
{
    /// <returns>False, after a warning, if a file is held by another program or cannot be written.</returns>
    public static bool TryWrite(Action write)
    {
        try
        {
            write();
            return true;
        }
        catch (Exception error) when (error is BadInputException or IOException or UnauthorizedAccessException)
        {
            Console.Error.WriteLine($"warning: {error.Message}");
            return false;
        }
    }
}
