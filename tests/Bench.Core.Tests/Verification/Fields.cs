namespace Bench.Core.Tests.Verification;

/// <summary>A JSON object of a vector file.</summary>
internal sealed class Fields : Dictionary<string, object>
{
    /// <summary>A copy with one field set.</summary>
    public Fields With(string name, object value)
    {
        var copy = new Fields();
        foreach (var field in this.Append(new(name, value)))
        {
            copy[field.Key] = field.Value;
        }

        return copy;
    }
}
