#include "core/project/project_json.h"

#include <fmt/format.h>
#include <set>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/campaign_json.h"
#include "core/project/catalog.h"
#include "core/project/faction_json.h"
#include "core/project/field_table.h"
#include "core/project/kit_json.h"
#include "core/project/modifying.h"
#include "core/project/resolving.h"
#include "core/project/room_template_json.h"

namespace oddfloor {
namespace {

template <class Read>
auto readEntries(const Json& document, const std::string& section, Problems& problems, Read read) {
    std::vector<decltype(read({}, document, problems))> entries;
    const Json* object = find(document, {section});
    if (!object || !object->is_object()) return entries;
    for (const auto& item : object->items()) {
        if (!isUsableName(item.key()))
            problems.push_back(error("bad_name", {JsonPath{section} / item.key()},
                                     excerpt(item.key()) + " cannot be a name.",
                                     fmt::format("Use 1 to {} characters on one line.", kLongestName)));
        entries.push_back(read(item.key(), item.value(), problems));
    }
    return entries;
}

void gatherBlocks(Project& project) {
    std::vector<const RoomTemplate*> all;
    for (const RoomTemplate& block : project.templates)
        if (block.type == TemplateType::Block && block.weight > 0) all.push_back(&block);
    std::ranges::sort(all, {}, [](const RoomTemplate* one) { return one->rank(); });

    std::map<std::string, std::vector<Block>> byTheme;
    for (const RoomTemplate* block : all)
        if (Block read = asBlock(*block); !read.floor.empty()) byTheme[block->theme].push_back(std::move(read));
    for (auto& [theme, blocks] : byTheme)
        project.blocks[theme] = std::make_shared<std::vector<Block>>(std::move(blocks));
    for (RoomTemplate& room : project.templates)
        room.furnishing = project.furnishingOf(room.theme, room.furnishing.share);
}

}  // namespace

Fields projectFields() {
    static const std::vector<Field> fields{
        {.key = "$schema",
         .label = "Schema",
         .type = FieldType::Name,
         .whenAbsent = "none",
         .help = "Points a text editor at project.schema.json. Oddfloor does not read it."},
        {.key = "format",
         .label = "Format",
         .type = FieldType::Choice,
         .choices = {kProjectFormat},
         .help = "Marks the file as a project."},
        {.key = "version",
         .label = "Version",
         .least = 1,
         .most = kProjectVersion,
         .help = "The version of the file format."},
        {.key = "objects",
         .label = "Objects",
         .type = FieldType::Entries,
         .fallback = "{}",
         .help = "Kinds of object besides the built-in ones, by name."},
        {.key = "themes",
         .label = "Themes",
         .type = FieldType::Entries,
         .fallback = "{}",
         .help = "New themes, and changes to the built-in ones, by name."},
        {.key = "factions",
         .label = "Factions",
         .type = FieldType::Entries,
         .fallback = "{}",
         .help = "The sorts of enemy, by name. Without any there is one, staff, with the defaults."},
        {.key = "templates",
         .label = "Templates",
         .type = FieldType::Entries,
         .fallback = "{}",
         .help = "The rooms, furnishing blocks and layouts that levels are made of, by name."},
        {.key = "levels",
         .label = "Levels",
         .type = FieldType::Entries,
         .fallback = "{}",
         .help = "The rules of each level, by name."},
        {.key = "modifiers",
         .label = "Modifiers",
         .type = FieldType::Entries,
         .fallback = "{}",
         .help = "Sets of changes to the rules of a level, by name."},
        {.key = "quests",
         .label = "Quests",
         .type = FieldType::Entries,
         .fallback = "{}",
         .help = "Objectives in order, by name."},
        {.key = "campaigns",
         .label = "Campaigns",
         .type = FieldType::Entries,
         .fallback = "{}",
         .help = "Levels in order from one seed, by name."},
        {.key = "kits",
         .label = "Kits",
         .type = FieldType::Entries,
         .fallback = "{}",
         .help = "Tables that map the parts of a level to the assets of an engine, by name."}};
    return fields;
}

Project readProject(const Json& document) {
    Project project{.problems = checkFields(projectFields(), document, {})};
    project.catalog = readCatalog(document, project.problems);
    project.factions = readEntries(document, "factions", project.problems, readFaction);
    std::ranges::sort(project.factions, {}, &Faction::name);
    if (project.factions.empty()) project.factions = {readFaction(kDefaultFaction, Json::object(), project.problems)};
    project.templates = readEntries(document, "templates", project.problems, readTemplate);
    project.modifiers = readEntries(document, "modifiers", project.problems, readModifier);
    project.quests = readEntries(document, "quests", project.problems, readQuest);
    project.levels = readEntries(document, "levels", project.problems,
                                 [&](const std::string& name, const Json& json, Problems& problems) {
                                     return readModifiedLevel(name, json, project.modifiers, problems);
                                 });
    project.campaigns = readEntries(document, "campaigns", project.problems, readCampaign);
    project.kits = readEntries(document, "kits", project.problems, readKit);
    resolveNames(project);
    gatherBlocks(project);
    if (project.problems.size() >= kMostProblemsRead)
        project.problems.push_back(
            error("too_many_problems", {}, "There are too many problems to list them all.", "Mend these first."));
    return project;
}

}  // namespace oddfloor
