#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

std::string faultIn(std::string_view text) {
    const Result<Json> parsed = parseJson(text);
    return parsed ? "none" : textOf(parsed.error());
}

TEST(ParseJson, PointsAtWhatPeopleGetWrong) {
    EXPECT_THAT(faultIn("{\n  \"a\": 1,\n}"), HasSubstr("line 2, column 9: This comma has nothing after it"));
    EXPECT_THAT(faultIn("{\n  \"a\": 1\n  \"b\": 2\n}"),
                AllOf(HasProblem("bad_json", "line 3, column 5"), HasSubstr("commas")));
    EXPECT_THAT(faultIn("{\n\"a\": 1,\n\"a\": 2\n}"), HasProblem("duplicate_key", "line 3"));
    EXPECT_THAT(faultIn("{\n<<<<<<< HEAD\n}"), HasProblem("merge_conflict", "line 2, column 1"));
    EXPECT_THAT(faultIn("{ // rooms\n}"), HasSubstr("no comments"));
    EXPECT_THAT(faultIn("{\"a\": \"caf\xe9\"}"), HasSubstr("UTF-8"));
    EXPECT_THAT(faultIn("{\"a\": 1e999}"), HasSubstr("overflow"));
    EXPECT_THAT(faultIn(" \n"), HasProblem("empty_file", "line 1"));
    EXPECT_THAT(faultIn(std::string(100'000, '[')), HasSubstr("more than 64 deep"));
}

TEST(ParseJson, ReadsWhatWindowsEditorsSave) {
    EXPECT_EQ(parseJson("\xEF\xBB\xBF{\r\n\t\"a\": [1, 2]\r\n}\r\n").value(), Json::parse(R"({"a": [1, 2]})"));
}

TEST(FormatJson, WritesProjectsAsTheyAreTyped) {
    for (const char* file :
         {"tests/data/minimal.oddfloor", "resources/samples/office.oddfloor", "resources/samples/starter.oddfloor"})
        EXPECT_EQ(formatJson(parseJson(textOf(sourcePath(file))).value()), textOf(sourcePath(file))) << file;
}

TEST(FormatJson, LosesNothing) {
    const Json awkward =
        Json::parse(R"({"q\"\\": [[], {}, [{"a": null}], "é\n"], "tiles": [1, "x"], "n": 0.30000000000000004})");
    EXPECT_EQ(Json::parse(formatJson(awkward)), awkward);
}

TEST(JsonPaths, ReachThroughObjectsAndLists) {
    Json json = Json::parse(R"({"list": [{"a": 1}, 2], "wrong": 3})");
    setAt(json, {"list", "0", "b"}, 4);
    setAt(json, {"wrong", "c"}, 5);
    eraseAt(json, {"list", "1"});
    eraseAt(json, {"missing", "key"});
    EXPECT_EQ(json, Json::parse(R"({"list": [{"a": 1, "b": 4}], "wrong": {"c": 5}})"));
    EXPECT_EQ(find(json, {"list", "7"}), nullptr);
}

}  // namespace
}  // namespace oddfloor::test
