using Mono.Cecil;

namespace Bench.EndToEnd.Tests;

/// <summary>
/// The note <c>no-arm-intrinsics</c> rests on this. After an update, bring its list of algorithms into line.
/// </summary>
public sealed class BouncyCastleIntrinsicsTests
{
    private const string Intrinsics = "System.Runtime.Intrinsics";

    private const string KnownUsers =
        "AesEngine_X86 Blake2b_X86 Blake2s_X86 ChaCha7539Engine ChaChaEngine CmceEngine`1 GcmBlockCipher GcmUtilities "
        + "Haraka256_X86 Haraka512_X86 Interleave Kernels Nat256 Nat512 Salsa20Engine SecT113Field SecT131Field "
        + "SecT163Field SecT193Field SecT233Field SecT239Field SecT283Field SecT409Field SecT571Field SparkleEngine "
        + "X25519Field X448Field";

    [Fact]
    public void The_library_has_intrinsics_for_x86_only_and_in_the_known_places()
    {
        using var library = ModuleDefinition.ReadModule(
            Path.Combine(AppContext.BaseDirectory, "BouncyCastle.Cryptography.dll")
        );

        var users =
            from type in library.Types
            where type.NestedTypes.Append(type).SelectMany(each => each.Methods).Any(CallsX86)
            where !type.Namespace.EndsWith(".Intrinsics.X86", StringComparison.Ordinal)
            select type.Name;

        Assert.DoesNotContain(library.GetTypeReferences(), type => type.Namespace == $"{Intrinsics}.Arm");
        Assert.Equal(KnownUsers.Split(' ').Order(StringComparer.Ordinal), users.Order(StringComparer.Ordinal));
    }

    private static bool CallsX86(MethodDefinition method) =>
        method.HasBody
        && method.Body.Instructions.Any(instruction =>
            instruction.Operand is MethodReference called
            && called.DeclaringType.GetElementType().FullName.StartsWith($"{Intrinsics}.X86.", StringComparison.Ordinal)
        );
}
