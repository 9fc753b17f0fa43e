using Bench.Core.Primitives;
using Bench.Energy.Platform;
using Bench.Energy.Sources;

namespace Bench.App.Running.Metering;

/// <summary>What <c>run --energy</c> was given: a source, or one of the three words that read none.</summary>
internal sealed record EnergyChoice(SourceSpec Spec)
{
    public const string Auto = "auto";
    public const string None = "none";
    public const string Assume = "assume";
    public const string External = "external";

    private const string Withheld = "…";
    private const double MostAssumedWatts = 10_000;

    /// <summary>What may be saved. A meter's address may hold a host name or a password, so only a folder is kept, and only without the user's name.</summary>
    public string Saved =>
        Spec.Address is null && !Spec.Options.ContainsKey("serial") ? Spec.Name + OptionsText
        : Directory.Exists(Spec.Address) ? $"{Spec.Name}:{Privacy.Scrub(Path.GetFullPath(Spec.Address))}{OptionsText}"
        : $"{Spec.Name}:{Withheld}";

    public double? AssumedWatts => Spec.Name == Assume ? Spec.Positive("watts") : null;

    private string OptionsText => string.Concat(Spec.Options.Select(option => $",{option.Key}={option.Value}"));

    public static EnergyChoice Parse(string text)
    {
        var choice = new EnergyChoice(SourceSpec.Parse(text));
        var spec = choice.Spec;
        string[] names = [.. EnergySources.Kinds.Select(kind => kind.Name), None, Assume, External];
        if (!names.Contains(spec.Name))
        {
            throw new BadInputException(
                $"There is no energy source '{spec.Name}'. Nearest: {string.Join(", ", Spelling.Nearest(spec.Name, names))}. See `cryptobench run --help`."
            );
        }

        return spec switch
        {
            { Name: None or External } and not { Address: null, Options.Count: 0 } => throw new BadInputException(
                $"'{spec.Name}' takes no address and no option. Write --energy {spec.Name}."
            ),
            { Name: Assume }
                when spec is not { Address: null, Options.Count: 1 }
                    || choice.AssumedWatts is not <= MostAssumedWatts => throw new BadInputException(
                $"'assume' needs the power above idle, at most {MostAssumedWatts} W. Write it as assume,watts=4.5."
            ),
            _ => choice,
        };
    }

    /// <summary>For a command that has to read a real source.</summary>
    public static SourceSpec ParseSource(string text) =>
        Parse(text).Spec is { Name: not (None or Assume or External) } spec
            ? spec
            : throw new BadInputException(
                $"This command reads a sensor or a meter, and '{SourceSpec.Parse(text).Name}' is neither. Name one, or leave --energy out to use the device's own."
            );

    /// <summary>The source of a run that is resumed without <c>--energy</c>.</summary>
    public static EnergyChoice Recall(string saved) =>
        saved.Contains(Withheld, StringComparison.Ordinal)
            ? throw new BadInputException(
                $"That run used the source '{SourceSpec.Parse(saved).Name}', whose address is not saved. Give --energy again, as you did at the start."
            )
            : Parse(
                saved.Replace(
                    ":~",
                    ":" + Environment.GetFolderPath(Environment.SpecialFolder.UserProfile),
                    StringComparison.Ordinal
                )
            );
}
