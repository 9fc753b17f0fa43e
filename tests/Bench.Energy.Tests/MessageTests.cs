using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;
using System.Text.RegularExpressions;

namespace Bench.Energy.Tests;

public sealed class MessageTests
{
    // The package passes these to systemd-inhibit and powermetrics. No user reads them.
    private static readonly string[] SystemToolArguments =
    [
        "--what=idle:sleep",
        "--who=Crypto.Bench",
        "--why=Measuring energy",
        "--samplers",
        "--sample-rate",
        "--format",
        "--buffer-size",
    ];

    [Fact]
    public void No_string_in_the_package_names_a_flag_or_a_command_of_the_program()
    {
        var withFlags = StringLiterals().Where(text => Regex.IsMatch(text, @"--[a-z]|\bcryptobench\b"));

        Assert.Equal(SystemToolArguments.Order(), withFlags.Order());
    }

    [Fact]
    public void Every_remedy_has_words_of_its_own()
    {
        var messages = Enum.GetValues<Remedy>().Select(remedy => new EnergyProblem("Cause:", remedy).ToString());

        Assert.Distinct(messages);
    }

    private static IEnumerable<string> StringLiterals()
    {
        using var assembly = new PEReader(File.OpenRead(typeof(Joulemeter).Assembly.Location));
        var metadata = assembly.GetMetadataReader();
        for (var handle = MetadataTokens.UserStringHandle(1); !handle.IsNil; handle = metadata.GetNextHandle(handle))
        {
            yield return metadata.GetUserString(handle);
        }
    }
}
