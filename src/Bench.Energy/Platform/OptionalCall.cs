using System.ComponentModel;
using System.Security;

namespace Bench.Energy.Platform;

/// <summary>Asks the system for something that an older release, a container or Wine may not have.</summary>
internal static class OptionalCall
{
    /// <returns>The default of <typeparamref name="T"/> where the call is missing or forbidden.</returns>
    public static T? Try<T>(Func<T> call)
    {
        try
        {
            return call();
        }
        catch (Exception error)
            when (error
                    is DllNotFoundException
                        or EntryPointNotFoundException
                        or PlatformNotSupportedException
                        or Win32Exception
                        or IOException
                        or UnauthorizedAccessException
                        or SecurityException
            )
        {
            return default;
        }
    }
}
