using System.Globalization;
using Bench.Targets;

CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
var groups = typeof(ITargetGroup)
    .Assembly.GetTypes()
    .Where(type => type.IsClass && !type.IsAbstract && type.IsAssignableTo(typeof(ITargetGroup)))
    .Select(type => (ITargetGroup)Activator.CreateInstance(type)!)
    .ToDictionary(group => group.Name);
if (args.FirstOrDefault(name => !groups.ContainsKey(name)) is { } unknown)
{
    Console.Error.WriteLine(
        $"There is no group '{unknown}'. Name none to measure all, or some of: {string.Join(", ", groups.Keys.Order())}."
    );
    return 2;
}

var missed = 0;
foreach (var name in args.Length > 0 ? args : [.. groups.Keys.Order()])
{
    Console.WriteLine($"== {name}");
    foreach (var target in groups[name].Measure())
    {
        Console.WriteLine(target);
        missed += target.IsMet ? 0 : 1;
    }
}

return missed == 0 ? 0 : 1;
