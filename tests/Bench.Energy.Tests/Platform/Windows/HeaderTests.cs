using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Bench.Energy.Platform.Windows;

namespace Bench.Energy.Tests.Platform.Windows;

/// <summary>
/// Has a C compiler hold our sizes, offsets and codes against MinGW's headers for Windows on ARM64,
/// and the Windows SDK's <c>emi.h</c>.
/// </summary>
public sealed class HeaderTests
{
    private static readonly string Headers = Environment.GetEnvironmentVariable("CRYPTOBENCH_MINGW_HEADERS")
        ?? "/usr/share/mingw-w64/include";

    private static readonly string[] EnergyMeterNames = ["EMI_", "EmiMeasurementUnit", "GUID_DEVICE_ENERGY_METER"];

    // MinGW 13 still lacks the first two, and MinGW 10 all of them.
    private static readonly string[] MayBeMissing =
    [
        "GUID_ENERGY_SAVER_STATUS",
        "DEVICE_NOTIFY_CALLBACK",
        "SYSTEM_CPU_SET_INFORMATION",
        "SystemStatusFlag",
        "ERROR_NO_SUCH_DEVICE",
    ];

    [Fact]
    public void Structures_and_codes_agree_with_the_headers() =>
        Check(claim => !EnergyMeterNames.Any(claim.Contains), leastClaims: 80);

    [Fact]
    public void The_Energy_Meter_agrees_with_the_header_of_the_Windows_SDK()
    {
        var header = Environment.GetEnvironmentVariable("CRYPTOBENCH_EMI_HEADER");
        Assert.SkipUnless(File.Exists(header), "Needs CRYPTOBENCH_EMI_HEADER, the path of the Windows SDK's emi.h.");

        Check(claim => EnergyMeterNames.Any(claim.Contains), leastClaims: 15, header!);
    }

    [Fact]
    public void No_structure_code_or_call_is_declared_where_that_check_would_miss_it()
    {
        var types = typeof(Win32Constants).Assembly.GetTypes();
        var callers = types.Where(type =>
            type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic)
                .Any(method =>
                    method.GetCustomAttribute<DllImportAttribute>()?.Value.EndsWith(".dll", StringComparison.Ordinal)
                    == true
                )
        );

        Assert.Equal([typeof(NativeMethods)], callers);
        Assert.All(
            types.Where(type => type.IsExplicitLayout && type.Namespace == typeof(Win32Constants).Namespace),
            type => Assert.NotNull(HeaderName(type))
        );
        Assert.All(Constants(), constant => Assert.NotNull(constant.Name));
    }

    private static void Check(Func<string, bool> isWanted, int leastClaims, params string[] moreHeaders)
    {
        var clang = Repository.Tool("clang");
        Assert.SkipUnless(Directory.Exists(Headers), "Needs the headers of mingw-w64-common.");
        using var folder = new TempFolder();
        string[] headers =
        [
            "initguid.h",
            "windows.h",
            "batclass.h",
            "powrprof.h",
            "cfgmgr32.h",
            "pdh.h",
            "pdhmsg.h",
            "stddef.h",
        ];
        var includes = string.Concat(headers.Concat(moreHeaders).Select(header => $"#include <{header}>\n"));
        string[] target =
        [
            "--target=aarch64-w64-mingw32",
            "-D_WIN32_WINNT=0x0A00",
            "-DNTDDI_VERSION=0x0A00000B",
            "-isystem",
            Headers,
        ];
        var declared = ChildProcess
            .Run(clang, [.. target, "-E", "-dD", "-P", folder.Write("headers.c", includes)])
            .Output;
        var missing = MayBeMissing.Where(name => !Regex.IsMatch(declared, name)).ToList();
        var claims = Claims().Where(claim => isWanted(claim) && !missing.Exists(claim.Contains)).ToList();

        var compiled = ChildProcess.Run(
            clang,
            [
                .. target,
                "-fsyntax-only",
                "-ferror-limit=0",
                folder.Write(
                    "claims.c",
                    includes + string.Concat(claims.Select(claim => $"_Static_assert({claim}, \"\");\n"))
                ),
            ]
        );

        Assert.True(compiled.ExitCode == 0, compiled.Error);
        Assert.True(claims.Count >= leastClaims, $"Only {claims.Count} claims were checked.");
        foreach (
            var (name, guid) in Constants()
                .Where(constant =>
                    constant.Value is Guid && isWanted(constant.Name) && !missing.Contains(constant.Name)
                )
        )
        {
            var numbers = Regex.Match(declared, $@"\b{name}\s*=([^;]*);").Groups[1].Value;
            Assert.Equal((name, Hex(((Guid)guid).ToString("X"))), (name, Hex(numbers)));
        }

        TestContext.Current.SendDiagnosticMessage(
            $"{claims.Count} claims hold; not in these headers: {string.Join(", ", missing)}"
        );
    }

    private static string Hex(string numbers) =>
        string.Join(
            ' ',
            Regex.Matches(numbers, "0x([0-9a-fA-F]+)").Select(number => Convert.ToUInt32(number.Groups[1].Value, 16))
        );

    private static string? HeaderName(MemberInfo member) => member.GetCustomAttribute<HeaderNameAttribute>()?.Name;

    private static IEnumerable<(string Name, object Value)> Constants() =>
        typeof(Win32Constants).GetFields().Select(field => (HeaderName(field)!, field.GetValue(null)!));

    private static IEnumerable<string> Claims()
    {
        foreach (var type in typeof(Win32Constants).Assembly.GetTypes().Where(type => HeaderName(type) is not null))
        {
            yield return $"sizeof({HeaderName(type)}) == {Marshal.SizeOf(type)}";
            foreach (var field in type.GetFields())
            {
                var name = HeaderName(field) ?? field.Name;
                yield return $"__builtin_offsetof({HeaderName(type)}, {name}) == {Marshal.OffsetOf(type, field.Name)}";

                // The header declares the first byte of a payload whose length varies.
                if (name != nameof(PowerSettingChange.Data))
                {
                    yield return $"sizeof((({HeaderName(type)}*)0)->{name}) == {Marshal.SizeOf(field.FieldType)}";
                }
            }
        }

        foreach (var (name, value) in Constants().Where(constant => constant.Value is not Guid))
        {
            yield return FormattableString.Invariant($"(unsigned)({name}) == (unsigned)({value})");
        }
    }
}
