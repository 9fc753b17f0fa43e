using System.Text;
using Bench.Core.Results;

namespace Bench.App.Output;

/// <summary>Drops what cannot be written. For standard error: a full or closed one is no reason to end a run.</summary>
internal sealed class BestEffortWriter(TextWriter inner) : TextWriter(inner.FormatProvider)
{
    public override Encoding Encoding => inner.Encoding;

    public override void Write(char value) => Write(value.ToString());

    public override void Write(char[] buffer, int index, int count) => Write(new string(buffer, index, count));

    public override void WriteLine(string? value) => Write(value + NewLine);

    public override void Write(string? value)
    {
        try
        {
            inner.Write(value);
        }
        catch (Exception error) when (AtomicFile.IsWriteFailure(error))
        {
            // There is nowhere left to say so.
        }
    }
}
