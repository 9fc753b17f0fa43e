using System.CommandLine;
using Bench.App.Running.OwnCode;
using Bench.Core.Providers.OwnCode;

namespace Bench.App.Commands;

/// <summary>The <c>--plugin</c> and <c>--native</c> options of every command that looks at providers.</summary>
internal sealed class OwnCodeOptions
{
    public Option<string[]> Plugins { get; } =
        new("--plugin")
        {
            HelpName = "FILE.dll",
            Description = "Add the implementations in your own .NET assembly. May be repeated.",
        };

    public Option<string[]> Libraries { get; } =
        new("--native")
        {
            HelpName = "ID=LIBRARY",
            Description =
                "Add a C library's implementation of algorithm ID, by SUPERCOP's symbols. ,symbol=STEM replaces "
                + "crypto_hash, crypto_aead, crypto_kem or crypto_sign, and ,name=PROVIDER names it. May be repeated.",
        };

    public IReadOnlyList<CodeSource> Sources(ParseResult arguments)
    {
        var plugins = (arguments.GetValue(Plugins) ?? []).Select(CodeSource.Plugin);
        var libraries = (arguments.GetValue(Libraries) ?? []).Select(CodeSource.Library);
        return [.. plugins.Concat(libraries).Distinct()];
    }

    public UserCode Open(ParseResult arguments, CancellationToken interrupted) => new(Sources(arguments), interrupted);
}
