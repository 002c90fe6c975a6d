
#include "core/project/method_change.h"

#include "core/edit/entries.h"
#include "core/edit/library.h"
#include "core/edit/methods/starters.h"
#include "core/project/level_rules_json.h"
#include "core/project/override.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(MethodChange, ARuleThatCannotApplyIsRefusedWithTheReason) {
    for (const Method method : valuesOf<Method>()) {
        for (const Field& field : levelFields()) {
            if (suits(field, nameOf(method))) continue;
            Json level{{"method", nameOf(method)}};
            setAt(level, below({}, field.key), field.fallback.empty() ? Json(5) : Json::parse(field.fallback));
            Problems problems;
            readLevelRules("level", level, problems);
            ASSERT_EQ(problems.size(), 1) << field.key;
            EXPECT_EQ(problems[0].place.path, below(levelPath("level"), field.key));
            EXPECT_GT(field.scope.otherwise.size(), 10);
            EXPECT_THAT(problems[0].message, HasSubstr(field.scope.otherwise));
        }
    }
    Json hotel = sample("hotel");
    EXPECT_THAT(textOf(applyOverride(hotel, "figure_eight", "rooms.passage.count=3").error()),
                HasSubstr("its layout decides how many"));
}

TEST(MethodChange, LosesNoRuleOnTheWayThroughAnyMethods) {
    std::vector<Json> documents = everyMethod();
    Random random(StreamKey(6) / "methods");
    for (const Json& original : documents) {
        for (int trip = 0; trip < 20; ++trip) {
            Json level = original["levels"].front();
            const Method first = *valueNamed<Method>(level["method"].get<std::string>());
            for (int steps = random.in({1, 5}); steps > 0; --steps) {
                setMethod(level, random.pick(valuesOf<Method>()));
                Problems problems;
                readLevelRules("level", level, problems);
                EXPECT_THAT(problems, IsEmpty());
            }
            setMethod(level, first);
            EXPECT_EQ(nlohmann::json(level), nlohmann::json(original["levels"].front()));
        }
    }
}

TEST(MethodChange, AKindThatAMethodNamesIsLockedOnlyWithThatMethod) {
    const Json original = sample("heist", {"rooms.servers.locked=true"})["levels"].front();
    Json level = original;
    for (const Method other : {Method::Boxes, Method::Matrix}) {
        setMethod(level, other);
        EXPECT_FALSE(level.contains("rooms"));
    }
    setMethod(level, Method::Hallways);
    EXPECT_EQ(nlohmann::json(level), nlohmann::json(original));
}

TEST(MethodChange, ARenameFollowsIntoWhatIsSetAside) {
    Json document = sample("heist", {"method=boxes"});
    renameInLibrary(document, Referent::Theme, "vault", "safe");
    EXPECT_EQ(withRules(document, {"method=hallways"})["levels"]["hallways"]["hallways"]["end_theme"], "safe");
}

TEST(Starters, GiveASoundLevelInAnyProjectAndLeaveItsOtherLevelsAlone) {
    for (const char* name : {"starter", "office"}) {
        for (const char* method : {"method=growth", "method=figure_eight", "method=sockets"}) {
            Json document = sample(name);
            document["levels"]["other"] = document["levels"].front();
            const std::string before = hashOf(levelOf(levelAlone(document, "other")));
            document = withRules(document, {method, "enemies.count=0"});
            addStarters(document, keysAt(document, {"levels"}).front());
            for (Seed seed = 1; seed <= 5; ++seed)
                EXPECT_THAT(attempt(document, seed).problems, IsEmpty()) << name << method;
            EXPECT_EQ(hashOf(levelOf(levelAlone(document, "other"))), before) << name << method;
        }
    }
}

TEST(Starters, AreNotOfferedWhereTheyCannotHelp) {
    for (const char* method : {"method=growth", "method=figure_eight", "method=sockets"}) {
        Json document = sample("starter", {method});
        const auto lacks = [&] { return lacksStarters(document, readProject(document).levels.front()); };
        EXPECT_TRUE(lacks()) << method;
        addStarters(document, "level");
        EXPECT_FALSE(lacks()) << method;
        useInLevel(document, "level", addTemplate(document));
        EXPECT_FALSE(lacks()) << method;
    }
}

TEST(Starters, ANewTemplateFitsTheSquaresAndAStraySlotIsPointedAt) {
    Json document = sample("realm");
    const Project project = readProject(document);
    const std::string name = addTemplateFor(document, project, &project.levels.front());
    useInLevel(document, project.levels.front().name, name);
    EXPECT_THAT(attempt(document).problems, IsEmpty());
    Json& row = document["templates"][name]["tiles"].front();
    row = row.get<std::string>().replace(2, 1, "D");
    EXPECT_EQ(attempt(document).problems.at(0).place.tile.value().x, 2);
}

}  // namespace
}  // namespace oddfloor::test
