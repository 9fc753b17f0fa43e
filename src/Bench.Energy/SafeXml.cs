using System.Xml;
using System.Xml.Linq;

namespace Bench.Energy;

/// <summary>
/// Loads a user's XML without following a document type, which could name other files, and refuses nesting deep enough
/// to stall the loader.
/// </summary>
internal static class SafeXml
{
    private const int MaxDepth = 32;

    /// <exception cref="XmlException">It is broken or nested too deeply.</exception>
    public static XElement Parse(string text)
    {
        using (var scan = Open(text))
        {
            while (scan.Read())
            {
                if (scan.Depth > MaxDepth)
                {
                    throw new XmlException(
                        "The elements are nested too deeply.",
                        null,
                        ((IXmlLineInfo)scan).LineNumber,
                        0
                    );
                }
            }
        }

        using var reader = Open(text);
        return XElement.Load(reader, LoadOptions.SetLineInfo);
    }

    private static XmlReader Open(string text) =>
        XmlReader.Create(
            new StringReader(text),
            new XmlReaderSettings { DtdProcessing = DtdProcessing.Ignore, XmlResolver = null }
        );
}
