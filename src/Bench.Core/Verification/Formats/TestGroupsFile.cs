using System.Text.Json;
using Bench.Core.Abstractions;
using Bench.Core.Primitives;

namespace Bench.Core.Verification.Formats;

/// <summary>The layout that ACVP and Wycheproof share: <c>testGroups</c>, each with its <c>tests</c>.</summary>
internal static class TestGroupsFile
{
    /// <param name="companionSets">Those of the ACVP file that holds the other half of each test case.</param>
    public static IEnumerable<Vector> Read(JsonElement set, string name, IEnumerable<JsonElement> companionSets)
    {
        var header = new TestCase(name).With(set);
        var otherHalves = FindOtherHalves(header, companionSets);
        foreach (var test in ReadCases(header))
        {
            var isAcvp = header.Has("vsId") || test.Has("tgId") || test.Has("testType");
            if (otherHalves.GetValueOrDefault(IdOf(test)) is { } otherHalf)
            {
                test.Complete(otherHalf);
            }

            yield return VectorBuilder.Translate(test, isAcvp ? AcvpCases.Translate : WycheproofCases.Translate);
        }
    }

    private static Dictionary<string, TestCase> FindOtherHalves(TestCase header, IEnumerable<JsonElement> sets) =>
        sets.Select(set => new TestCase($"the companion of {header.Origin}").With(set))
            .Where(other => other.Find("vsId") == header.Find("vsId"))
            .SelectMany(ReadCases)
            .DistinctBy(IdOf)
            .ToDictionary(IdOf);

    private static string IdOf(TestCase test) => $"{test.Find("tgId")}/{test.Find("tcId")}";

    private static IEnumerable<TestCase> ReadCases(TestCase header)
    {
        var groupNumber = 0;
        foreach (var groupFields in header.GetList("testGroups"))
        {
            var group = new TestCase($"{header.Origin}, group {++groupNumber}", header).With(groupFields);
            if (!groupFields.TryGetProperty("tests", out var tests) || tests.ValueKind != JsonValueKind.Array)
            {
                throw group.FieldError("tests", "must be a list");
            }

            foreach (var fields in tests.EnumerateArray())
            {
                var id = new TestCase($"A test of {group.Origin}").With(fields).Find("tcId");
                yield return id is null
                    ? throw group.FieldError("tcId", "is missing from a test")
                    : new TestCase($"{header.Origin}, tcId {PlainText.Of(id)}", group).With(fields);
            }
        }
    }
}
