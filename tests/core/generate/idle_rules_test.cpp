#include "core/generate/checks/idle_rules.h"

#include "core/base/fixes.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

Problems idleRulesOf(const Json& document) {
    const Project project = readProject(document);
    return checkIdleRules(project, project.levels.front());
}

Json plainLevel(const Strings& overrides) {
    Json document = minimal();
    document["levels"]["floor_13"] = Json::parse(R"({"rooms": {"office": {"count": 3}}})");
    return withRules(document, overrides);
}

TEST(IdleRules, EachIsNamedWithWhatSwitchesItOnAndChangesNoLevel) {
    const std::string hash = hashOf(levelOf(plainLevel({})));
    for (const auto& [rule, on] :
         std::vector<std::pair<std::string, std::string>>{{"stealth.traps=2", "stealth.on=true"},
                                                          {"anomalies.space_share=0.5", "anomalies.painter=noise"},
                                                          {"anomalies.blob_radius=2", "anomalies.painter=blobs"},
                                                          {"anomalies.swap=true", "anomalies.painter=bands"},
                                                          {"corridors.branching=1", "corridors.system=grown"},
                                                          {"entrance.back_route=lobby", "entrance.type=back"},
                                                          {"anomalies.laps=5", "anomalies.loops=1"},
                                                          {"anomalies.stair_type=u", "anomalies.stairs=1"},
                                                          {"anomalies.placement=on_route", "anomalies.loops=1"},
                                                          {"anomalies.portals=[0,2]", "anomalies.painter=blobs"},
                                                          {"locks.nesting=1", "locks.count=2"},
                                                          {R"(enemies.factions=["staff"])", "enemies.count=1"},
                                                          {"rooms.main_lobby.doors=1", "entrance.type=front"}}) {
        const Problems problems = idleRulesOf(plainLevel({rule}));
        ASSERT_EQ(problems.size(), 1) << rule;
        EXPECT_EQ(problems[0].place.path, below(levelPath("floor_13"), split(rule, '=')[0]));
        EXPECT_THAT(problems[0].remedy, HasSubstr(split(on, '=')[0]));
        EXPECT_EQ(hashOf(levelOf(plainLevel({rule}))), hash) << rule;
        EXPECT_THAT(idleRulesOf(plainLevel({rule, on})), IsEmpty()) << rule;
    }
}

TEST(IdleRules, BossStagesNeedABossAndDoorsARoom) {
    EXPECT_EQ(idleRulesOf(plainLevel({"boss.stages=2"})).at(0).place.path.back(), "stages");
    EXPECT_THAT(idleRulesOf(levelAlone(office(), "boss_battle")), IsEmpty());
    EXPECT_THAT(idleRulesOf(plainLevel({"rooms.office.count=0", "rooms.office.doors=2"})).at(0).remedy,
                HasSubstr("rooms.office.count"));
}

TEST(IdleRules, ThoseThatWaitForOneThingShareAWarning) {
    const Problems problems = idleRulesOf(plainLevel({"stealth.traps=2", "stealth.props=3"}));
    ASSERT_EQ(problems.size(), 1);
    EXPECT_THAT(problems[0].message, HasSubstr("stealth.props, stealth.traps"));
}

TEST(IdleRules, EitherFixEndsTheWarning) {
    const Json document = plainLevel({"stealth.traps=2"});
    const std::vector<Fix> fixes = idleRulesOf(document).at(0).fixes;
    ASSERT_EQ(fixes.size(), 2);
    for (const Fix& fix : fixes) {
        Json mended = document;
        applyFix(mended, fix);
        EXPECT_THAT(idleRulesOf(mended), IsEmpty()) << fix.title;
        EXPECT_THAT(readProject(mended).problems, IsEmpty());
    }
}

TEST(IdleRules, AModifierIsBlamedForWhatItSetsAndNotForWhatItSwitchesOff) {
    Json document = plainLevel({"anomalies.painter=blobs", "anomalies.blob_radius=2"});
    document["modifiers"] = Json::parse(R"({"more": {"add": {"anomalies.space_share": 0.1}},
                                            "clear": {"set": {"anomalies.painter": "none"}}})");
    EXPECT_THAT(textOf(idleRulesOf(withRules(document, {R"(modifiers=["more"])"}))),
                AllOf(HasSubstr("Modifier more"), HasSubstr("anomalies.space_share"), HasSubstr("anomalies.painter")));
    EXPECT_THAT(idleRulesOf(withRules(document, {R"(modifiers=["clear"])"})), IsEmpty());
}

TEST(IdleRules, NoModifierOfTheOfficeIsIdleOnItsShowcase) {
    for (const std::string& name : keysAt(office(), {"modifiers"}))
        EXPECT_THAT(idleRulesOf(office({"modifiers=[\"" + name + "\"]"})), IsEmpty()) << name;
}

}  // namespace
}  // namespace oddfloor::test
