
#include "core/project/campaign_json.h"
#include "core/project/catalog.h"
#include "core/project/faction_json.h"
#include "core/project/flow_graph_json.h"
#include "core/project/kit_json.h"
#include "core/project/level_rules_json.h"
#include "core/project/pin_json.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/project/references.h"
#include "core/project/room_box_json.h"
#include "core/project/room_template_json.h"
#include "core/project/star_json.h"
#include "core/sweep/project_check.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

// The files under tests/data/version_1 stand for what designers have saved. They are never edited.

Json saved(const char* name) {
    return loadProject(sourcePath("tests/data/version_1") / name).value();
}

TEST(Version1, OpensWholeAndIsSavedAsItWas) {
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("tests/data/version_1"))) {
        const Json document = loadProject(file.path()).value();
        EXPECT_FALSE(hasErrors(checkProject(readProject(document)))) << textOf(checkProject(readProject(document)));
        EXPECT_TRUE(formatJson(document) == textOf(file.path())) << file.path();
    }
    EXPECT_EQ(hashOf(levelOf(levelAlone(saved("everything.oddfloor"), "kept"))), "6f9793b6928c42da");
}

TEST(Version1, EveryKeyIsInASavedFile) {
    Json everything = saved("everything.oddfloor");
    Json newer = loadProject(sourcePath("tests/data/keys_since_0.1.oddfloor")).value();
    EXPECT_THAT(checkProject(readProject(newer)), IsEmpty());
    const std::vector<std::pair<std::string, Fields>> tables{{"", projectFields()},
                                                             {"levels.*.", levelFields()},
                                                             {"levels.*.rooms.*.", roomRuleFields({})},
                                                             {"levels.*.pins.*.", pinFields()},
                                                             {"levels.*.boxes.*.", roomBoxFields()},
                                                             {"levels.*.graph.nodes.*.", nodeFields()},
                                                             {"levels.*.graph.links.*.", linkFields()},
                                                             {"levels.*.stars.*.", starFields()},
                                                             {"templates.*.", templateFields()},
                                                             {"templates.*.objects.*.", objectFields()},
                                                             {"objects.*.", objectKindFields()},
                                                             {"objects.*.boxes.*.", boxFields()},
                                                             {"themes.*.", themeFields()},
                                                             {"factions.*.", factionFields()},
                                                             {"modifiers.*.", modifierFields()},
                                                             {"quests.*.", questFields()},
                                                             {"campaigns.*.", campaignFields()},
                                                             {"campaigns.*.stages.*.", stageFields()},
                                                             {"kits.*.pieces.*.", kitRowFields(KitList::Pieces)},
                                                             {"kits.*.markers.*.", kitRowFields(KitList::Markers)},
                                                             {"kits.*.triggers.*.", kitRowFields(KitList::Triggers)},
                                                             {"kits.*.templates.*.", kitRowFields(KitList::Templates)}};
    Strings missing;
    for (const auto& [owners, fields] : tables) {
        for (const Field& field : fields) {
            missing.push_back(owners + std::string(field.key));
            bool found = false;
            for (Json* file : {&everything, &newer})
                forEachAt(*file, missing.back(), [&](const Json&) { found = true; });
            if (found) missing.pop_back();
        }
    }
    EXPECT_THAT(missing, IsEmpty());
}

}  // namespace

}  // namespace oddfloor::test
