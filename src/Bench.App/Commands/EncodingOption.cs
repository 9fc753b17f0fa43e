using System.CommandLine;
using System.Globalization;
using System.Text;
using Bench.Core.Primitives;

namespace Bench.App.Commands;

/// <summary><c>--encoding NAME</c>, for a text file that is not UTF-8 and has no byte-order mark.</summary>
internal sealed class EncodingOption : Option<string>
{
    public EncodingOption()
        : base("--encoding")
    {
        HelpName = "NAME";
        Description = "The encoding of a text file that is not UTF-8, such as windows-1252, shift_jis or utf-16.";
    }

    public Encoding Read(ParseResult arguments)
    {
        if (arguments.GetValue(this) is not { } name)
        {
            return Encoding.UTF8;
        }

        Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);
        try
        {
            return int.TryParse(name, CultureInfo.InvariantCulture, out var codePage)
                ? Encoding.GetEncoding(codePage)
                : Encoding.GetEncoding(name);
        }
        catch (Exception error) when (error is ArgumentException or NotSupportedException)
        {
            throw new BadInputException(
                $"--encoding takes a name such as windows-1252, gbk, shift_jis or utf-16, not '{PlainText.Of(name)}'.",
                error
            );
        }
    }
}
