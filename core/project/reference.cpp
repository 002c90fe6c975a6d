#include "core/project/reference.h"

#include <fmt/format.h>

#include "core/project/campaign_json.h"
#include "core/project/catalog.h"
#include "core/project/faction_json.h"
#include "core/project/flow_graph_json.h"
#include "core/project/key_json.h"
#include "core/project/kit_json.h"
#include "core/project/level_rules_json.h"
#include "core/project/pin_json.h"
#include "core/project/project_json.h"
#include "core/project/room_box_json.h"
#include "core/project/room_template_json.h"
#include "core/project/seam_pin_json.h"
#include "core/project/star_json.h"
#include "core/rules/project.h"

namespace oddfloor {
namespace {

std::string rowOf(const Field& field) {
    std::string takes = describeValues(field);
    if (!field.unit.empty() && field.type != FieldType::Height) takes += fmt::format(" ({})", field.unit);
    std::string fallback = field.required() ? "required" : std::string(field.whenAbsent);
    if (!field.fallback.empty())
        fallback = field.type == FieldType::Choices ? "all" : fmt::format("`{}`", field.fallback);
    std::string help(field.help);
    if (!field.when.values.empty())
        help += fmt::format(" Only where `{}` is {}.", field.when.key, alternatives(field.when.values));
    else if (!field.when.key.empty())
        help += fmt::format(" Only without `{}`.", field.when.key);
    if (!field.scope.variants.empty()) help += fmt::format(" For {}.", alternatives(field.scope.variants));
    return fmt::format("| `{}` | {} | {} | {} |\n", field.key, takes, fallback, help);
}

std::string section(std::string_view title, std::string_view where, Fields table) {
    std::string text =
        fmt::format("\n## {}\n\n{}\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n", title, where);
    for (const Field& field : table) text += rowOf(field);
    return text;
}

}  // namespace

std::string rulesReference() {
    return "# Rules and settings\n\nEvery key of a [project file](project-file.md). `oddfloor-cli reference` prints "
           "this page.\n" +
           section("Level", "Under `levels.NAME`. These are the paths that `--set` takes.", levelFields()) +
           section(
               "Room rule",
               "Under `levels.NAME.rooms.KIND`. `start`, `end` and the fragments of entrances have a count of 1, and "
               "`end` has one door by default.",
               roomRuleFields({})) +
           section("Template", "Under `templates.NAME`.", templateFields()) +
           section("Object", "Each entry of `templates.NAME.objects`.", objectFields()) +
           section("Slot mark", "Each entry of `templates.NAME.slots`.", slotMarkFields()) +
           section("Pin", "Under `levels.NAME.pins.ID`. Its tiles and objects are counted as in its template.",
                   pinFields()) +
           section("Seam pin", "Under `levels.NAME.seam_pins.ID`.", seamPinFields()) +
           section("Object of a lap", "Each entry of `levels.NAME.seam_pins.ID.objects`.", lapObjectFields()) +
           section("Box of a level", "Under `levels.NAME.boxes.ID`. Its edits are counted from its south-west tile.",
                   roomBoxFields()) +
           section("Node", "Under `levels.NAME.graph.nodes.ID`. It needs a kind or a template.", nodeFields()) +
           section("Key", "Under `levels.NAME.keys.LOCK`.", keyFields()) +
           section("Link", "Each entry of `levels.NAME.graph.links`.", linkFields()) +
           section("Modifier", "Under `modifiers.NAME`.", modifierFields()) +
           section("Quest", "Under `quests.NAME`.", questFields()) +
           section("Campaign", "Under `campaigns.NAME`.", campaignFields()) +
           section("Stage of a campaign", "Each entry of `campaigns.NAME.stages`.", stageFields()) +
           section("Kit", "Under `kits.NAME`.", kitFields()) +
           section("Piece of a kit", "Each entry of `kits.NAME.pieces`.", kitRowFields(KitList::Pieces)) +
           section("Marker of a kit", "Each entry of `kits.NAME.markers`.", kitRowFields(KitList::Markers)) +
           section("Trigger of a kit", "Each entry of `kits.NAME.triggers`.", kitRowFields(KitList::Triggers)) +
           section("Prefab of a kit", "Each entry of `kits.NAME.templates`.", kitRowFields(KitList::Templates)) +
           section("Star", "Under `levels.NAME.stars.SEED`.", starFields()) +
           section("Faction", "Under `factions.NAME`.", factionFields()) +
           section("Kind of object", "Under `objects.NAME`. One with a built-in name takes that one's place.",
                   objectKindFields()) +
           section("Box of an object", "Each entry of `objects.NAME.boxes`.", boxFields()) +
           section("Theme",
                   "Under `themes.NAME`. Every material but `own` has the three colours that `floor` has here.",
                   themeFields().first(10)) +
           section("Project", "At the top of the file.", projectFields());
}

}  // namespace oddfloor
