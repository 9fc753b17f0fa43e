namespace Bench.Core.Analysis.Published;

/// <param name="Key">The name that <c>run --study</c> takes.</param>
/// <param name="Short">How running text names it.</param>
internal sealed record Paper(string Key, string Short, string Authors, string Title, string Venue)
{
    public static Paper Hager2005 { get; } =
        new(
            "hager2005",
            "Hager et al. 2005",
            "C. Hager, S. Midkiff, J. Park and T. Martin",
            "Performance and Energy Efficiency of Block Ciphers in Personal Digital Assistants",
            "IEEE International Conference on Pervasive Computing and Communications (PerCom), 127-136, March 2005"
        );

    public static Paper Rifa2011 { get; } =
        new(
            "rifa2011",
            "Rifà-Pous and Herrera-Joancomartí 2011",
            "H. Rifà-Pous and J. Herrera-Joancomartí",
            "Computational and Energy Costs of Cryptographic Algorithms on Handheld Devices",
            "Future Internet 3(1), 31-48, 2011"
        )
        {
            Doi = "10.3390/fi3010031",
        };

    public static Paper RifaLetter { get; } =
        new(
            "rifa-letter",
            "Rifà-Pous and Herrera-Joancomartí, letter",
            "H. Rifà-Pous and J. Herrera-Joancomartí",
            "Cryptographic Energy Costs are Assumable in Ad Hoc Networks",
            "2008 or later; probably IEICE Transactions on Information and Systems E92-D(5), 1194-1196, 2009 (venue "
                + "and year unconfirmed)"
        );

    public static Paper Wong2001 { get; } =
        new(
            "wong2001",
            "Wong et al. 2001",
            "D. S. Wong, H. Ho Fuentes and A. H. Chan",
            "The Performance Measurement of Cryptographic Primitives on Palm Devices",
            "Annual Computer Security Applications Conference (ACSAC), 92-101, December 2001"
        );

    public static Paper Potlapally2006 { get; } =
        new(
            "potlapally2006",
            "Potlapally et al. 2006",
            "N. R. Potlapally, S. Ravi, A. Raghunathan and N. K. Jha",
            "A Study of the Energy Consumption Characteristics of Cryptographic Algorithms and Security Protocols",
            "IEEE Transactions on Mobile Computing 5(2), 128-143, February 2006"
        );

    public static IReadOnlyList<Paper> All { get; } = [Hager2005, Rifa2011, RifaLetter, Wong2001, Potlapally2006];

    /// <summary>Null unless it was confirmed on the publisher's page.</summary>
    public string? Doi { get; init; }

    public string Citation => $"{Authors}, “{Title}”, {Venue}.{(Doi is null ? "" : $" https://doi.org/{Doi}")}";

    public static Paper Of(string key) => All.Single(paper => paper.Key == key);
}
