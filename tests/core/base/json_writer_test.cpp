#include "core/base/json_writer.h"

#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(JsonWriter, WritesWhatReadsBackTheSame) {
    const std::string awkward = "a \"b\" \\ \n\t\x01 ä";
    const std::vector<int> numbers{1, -2};
    JsonWriter out;
    out.object(awkward, awkward, "side", Dir::West, "none", std::optional<int>(), "whole", 3.0, "part", 0.25, "at",
               glm::dvec3(-0.0004, -1.5, 1024.0196), "list",
               out.lines(numbers, [&](int number) { out.write(number); }));
    const std::string text = std::move(out).finish();

    EXPECT_EQ(Json::parse(text), (Json{{awkward, awkward},
                                       {"side", "W"},
                                       {"none", nullptr},
                                       {"whole", 3},
                                       {"part", 0.25},
                                       {"at", {0, -1.5, 1024.02}},
                                       {"list", numbers}}));
    EXPECT_THAT(text, AllOf(HasSubstr("\n  \"whole\":3,\n"), HasSubstr("[0,-1.5,1024.02]"), HasSubstr("[\n1,\n-2]")));
}

}  // namespace
}  // namespace oddfloor::test
