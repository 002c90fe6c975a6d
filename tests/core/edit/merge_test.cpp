
#include "core/edit/merge.h"

#include "core/edit/entries.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

Json withRoom(Json document, const std::string& name) {
    document["templates"][name] = {{"kind", name}, {"recipe", "ballroom"}};
    useInLevel(document, "floor_13", name);
    return document;
}

TEST(Merge, KeepsWhatEachSideAddedChangedAndRemoved) {
    Json ours = withRoom(minimal({"seed=5"}), "ours");
    Json theirs = withRoom(minimal({"locks.count=1"}), "theirs");
    ours["templates"]["nook"]["weight"] = 3;
    theirs["templates"]["nook"].erase("objects");
    const Json merged = mergeProjects(minimal(), ours, theirs).value();

    Json expected = withRoom(withRoom(minimal({"seed=5", "locks.count=1"}), "ours"), "theirs");
    expected["templates"]["nook"]["weight"] = 3;
    expected["templates"]["nook"].erase("objects");
    EXPECT_EQ(nlohmann::json(merged), nlohmann::json(expected));
    EXPECT_EQ(mergeProjects(minimal(), minimal(), theirs).value(), theirs);
}

TEST(Merge, NamesWhatBothChanged) {
    const auto conflictOf = [](const Json& ours, const Json& theirs) {
        return toText(mergeProjects(minimal(), ours, theirs).error().place);
    };
    EXPECT_EQ(conflictOf(minimal({"seed=5"}), minimal({"seed=6"})), "levels.floor_13.seed");
    Json removed = minimal();
    removed["templates"].erase("nook");
    EXPECT_EQ(conflictOf(removed, minimalWith("templates.nook.weight", "3")), "templates.nook");
    EXPECT_EQ(conflictOf(minimalWith("templates.new", R"({"recipe": "ballroom"})"),
                         minimalWith("templates.new", R"({"tiles": ["#"]})")),
              "templates.new");
}

}  // namespace

}  // namespace oddfloor::test
