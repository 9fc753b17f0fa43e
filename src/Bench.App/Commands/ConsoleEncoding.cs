using System.Text;

namespace Bench.App.Commands;

/// <summary>Keeps µ and ± intact in every console, and makes redirected output UTF-8 whatever the locale.</summary>
internal static class ConsoleEncoding
{
    private static readonly UTF8Encoding Utf8 = new(encoderShouldEmitUTF8Identifier: false);

    public static void Set()
    {
        if (!OperatingSystem.IsWindows())
        {
            Console.OutputEncoding = Utf8;
            return;
        }

        // UTF-16 reaches a Windows console as it is. UTF-8 would switch the console's code page, which outlasts the program.
        Console.OutputEncoding = Encoding.Unicode;
        if (Console.IsOutputRedirected)
        {
            Console.SetOut(new StreamWriter(Console.OpenStandardOutput(), Utf8) { AutoFlush = true });
        }

        if (Console.IsErrorRedirected)
        {
            Console.SetError(new StreamWriter(Console.OpenStandardError(), Utf8) { AutoFlush = true });
        }
    }
}
