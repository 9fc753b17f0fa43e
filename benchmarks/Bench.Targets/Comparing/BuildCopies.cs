using System.Runtime.InteropServices;
using Mono.Cecil;
using Mono.Cecil.Cil;

namespace Bench.Targets.Comparing;

/// <summary>Copies of the program to compare it with: one as it is, and one whose BouncyCastle really does more work.</summary>
internal static class BuildCopies
{
    private const string Library = "BouncyCastle.Cryptography.dll";

    public static string Identical(string folder)
    {
        foreach (var file in Directory.EnumerateFiles(AppContext.BaseDirectory, "*", SearchOption.AllDirectories))
        {
            var copy = Path.Combine(folder, Path.GetRelativePath(AppContext.BaseDirectory, file));
            Directory.CreateDirectory(Path.GetDirectoryName(copy)!);
            File.Copy(file, copy);
        }

        return folder;
    }

    /// <summary>Its SHA-256 also feeds the first <paramref name="percent"/> of every input to a second digest. The answers stay right, so the gate passes.</summary>
    public static string Slower(string folder, int percent)
    {
        using var resolver = new DefaultAssemblyResolver();
        resolver.AddSearchDirectory(RuntimeEnvironment.GetRuntimeDirectory());
        using var library = ModuleDefinition.ReadModule(
            Path.Combine(AppContext.BaseDirectory, Library),
            new ReaderParameters { AssemblyResolver = resolver }
        );
        var digest = library.GetType("Org.BouncyCastle.Crypto.Digests.GeneralDigest");
        var create = library
            .GetType("Org.BouncyCastle.Crypto.Digests.Sha256Digest")
            .Methods.Single(method => method is { IsConstructor: true, IsStatic: false, HasParameters: false });
        var update = digest.Methods.Single(method => method is { Name: "BlockUpdate", Parameters.Count: 1 });
        var span = update.Parameters[0].ParameterType;
        var (length, slice) = (SpanMethod("get_Length", 0), SpanMethod("Slice", 2));
        var spare = new FieldDefinition("spare", FieldAttributes.Private | FieldAttributes.Static, digest);
        digest.Fields.Add(spare);

        // if (this != (spare ??= new Sha256Digest())) spare.BlockUpdate(input.Slice(0, input.Length * percent / 100));
        var (il, original, input) = (update.Body.GetILProcessor(), update.Body.Instructions[0], update.Parameters[0]);
        var ready = il.Create(OpCodes.Ldarg_0);
        Instruction[] prologue =
        [
            il.Create(OpCodes.Ldsfld, spare),
            il.Create(OpCodes.Brtrue, ready),
            il.Create(OpCodes.Newobj, create),
            il.Create(OpCodes.Stsfld, spare),
            ready,
            il.Create(OpCodes.Ldsfld, spare),
            il.Create(OpCodes.Beq, original),
            il.Create(OpCodes.Ldsfld, spare),
            il.Create(OpCodes.Ldarga, input),
            il.Create(OpCodes.Ldc_I4_0),
            il.Create(OpCodes.Ldarga, input),
            il.Create(OpCodes.Call, length),
            il.Create(OpCodes.Ldc_I4, percent),
            il.Create(OpCodes.Mul),
            il.Create(OpCodes.Ldc_I4, 100),
            il.Create(OpCodes.Div),
            il.Create(OpCodes.Call, slice),
            il.Create(OpCodes.Callvirt, update),
        ];
        Array.ForEach(prologue, instruction => il.InsertBefore(original, instruction));
        library.Write(Path.Combine(Identical(folder), Library));
        return folder;

        MethodReference SpanMethod(string name, int parameters) =>
            library
                .GetMemberReferences()
                .OfType<MethodReference>()
                .First(method =>
                    method.DeclaringType.FullName == span.FullName
                    && method.Name == name
                    && method.Parameters.Count == parameters
                );
    }
}
