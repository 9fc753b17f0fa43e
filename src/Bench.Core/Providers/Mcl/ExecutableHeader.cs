using System.Runtime.InteropServices;

namespace Bench.Core.Providers.Mcl;

/// <summary>What an ELF, PE or Mach-O file was built for, which loaders do not say when they refuse one.</summary>
/// <param name="Processor">Null for one that is not listed here.</param>
internal sealed record ExecutableHeader(string Platform, Architecture? Processor)
{
    private const string Linux = "Linux",
        Windows = "Windows",
        MacOS = "macOS";

    private static readonly (Architecture Architecture, uint Elf, uint Pe, uint MachO)[] Machines =
    [
        (Architecture.X64, 62, 0x8664, 0x0100_0007),
        (Architecture.Arm64, 183, 0xaa64, 0x0100_000c),
        (Architecture.X86, 3, 0x014c, 7),
        (Architecture.Arm, 40, 0x01c4, 12),
    ];

    public bool IsForThisSystem =>
        Platform
        == (
            OperatingSystem.IsWindows() ? Windows
            : OperatingSystem.IsMacOS() ? MacOS
            : Linux
        );

    /// <summary>Null for any other kind of file.</summary>
    public static ExecutableHeader? Read(string path)
    {
        try
        {
            using var file = new BinaryReader(File.OpenRead(path));
            return WordAt(0) switch
            {
                0x464c_457f => Find(Linux, machine => machine.Elf == (ushort)WordAt(18)),
                0xfeed_facf or 0xfeed_face => Find(MacOS, machine => machine.MachO == WordAt(4)),
                var magic when (ushort)magic == 0x5a4d => Find(Windows, machine =>
                    machine.Pe == (ushort)WordAt(WordAt(0x3c) + 4L)
                ),
                _ => null,
            };

            uint WordAt(long position)
            {
                file.BaseStream.Position = position;
                return file.ReadUInt32();
            }
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return null;
        }
    }

    private static ExecutableHeader Find(
        string system,
        Func<(Architecture Architecture, uint Elf, uint Pe, uint MachO), bool> matches
    ) => new(system, Machines.Where(matches).Select(machine => (Architecture?)machine.Architecture).FirstOrDefault());
}
