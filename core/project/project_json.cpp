#include "core/project/project_json.h"

#include <fmt/format.h>
#include <set>

#include "core/base/json.h"
#include "core/base/resources.h"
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

template <class Templates>
BlocksByTheme blocksAmong(const Templates& templates) {
    std::vector<const RoomTemplate*> all;
    for (const RoomTemplate& block : templates)
        if (block.type == TemplateType::Block && block.weight > 0) all.push_back(&block);
    std::ranges::sort(all, {}, [](const RoomTemplate* one) { return one->rank(); });

    std::map<std::string, std::vector<Block>> byTheme;
    for (const RoomTemplate* block : all)
        if (Block read = asBlock(*block); !read.floor.empty()) byTheme[block->theme].push_back(std::move(read));
    BlocksByTheme shared;
    for (auto& [theme, blocks] : byTheme) shared[theme] = std::make_shared<std::vector<Block>>(std::move(blocks));
    return shared;
}

const BlocksByTheme& builtInBlocks() {
    static const BlocksByTheme blocks = [] {
        Problems none;
        return blocksAmong(readEntries(Json::parse(resourceText("blocks.json")), "templates", none, readTemplate));
    }();
    return blocks;
}

void gatherBlocks(Project& project) {
    project.blocks = blocksAmong(project.templates);
    project.builtInBlocks = builtInBlocks();
    for (size_t index = 0; index < project.templates.size(); ++index) {
        const RoomTemplate& old = project.templates[index];
        Furnishing furnishing = project.furnishingOf(old.theme, old.furnishing.share);
        if (furnishing.blocks == old.furnishing.blocks) continue;
        RoomTemplate room = old;
        room.furnishing = std::move(furnishing);
        project.templates.replace(index, std::move(room));
    }
}

RoomTemplate readTemplateOf(Project& project, const std::string& name, const Json& json) {
    RoomTemplate room = readTemplate(name, json, project.problems);
    resolveNames(project, room);
    room.furnishing = project.furnishingOf(room.theme, room.furnishing.share);
    return room;
}

LevelRules readLevelOf(Project& project, const std::string& name, const Json& json) {
    LevelRules level = readModifiedLevel(name, json, project.modifiers, project.problems);
    resolveNames(project, level);
    return level;
}

template <class Entry>
SharedList<Entry> readShared(Project& project, const Json& document, const std::string& section,
                             Entry (*read)(Project&, const std::string&, const Json&)) {
    const auto readOne = [&](const std::string& name, const Json& json, Problems& /*problems*/) {
        return read(project, name, json);
    };
    SharedList<Entry> entries;
    for (Entry& entry : readEntries(document, section, project.problems, readOne)) entries.add(std::move(entry));
    return entries;
}

/// The last step of reading. It makes the problems that come of comparing entries.
void compareEntries(Project& project) {
    project.ownProblems = project.problems.size();
    resolveOtherNames(project);

    if (project.problems.size() >= kMostProblemsRead)
        project.problems.push_back(
            error("too_many_problems", {}, "There are too many problems to list them all.", "Mend these first."));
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
    project.templates = readShared(project, document, "templates", readTemplateOf);
    project.modifiers = readEntries(document, "modifiers", project.problems, readModifier);
    project.quests = readEntries(document, "quests", project.problems, readQuest);
    project.levels = readShared(project, document, "levels", readLevelOf);
    project.campaigns = readEntries(document, "campaigns", project.problems, readCampaign);
    project.kits = readEntries(document, "kits", project.problems, readKit);

    gatherBlocks(project);
    compareEntries(project);
    return project;
}

Project rereadProject(const Project& before, const Json& document, const JsonPath& changed) {
    const std::string name = changed.size() < 2 ? "" : changed[1];
    const RoomTemplate* room = Place{changed}.isWithin({"templates"}) ? before.findTemplate(name) : nullptr;
    const LevelRules* level = Place{changed}.isWithin({"levels"}) ? before.findLevel(name) : nullptr;
    if ((!room && !level) || !isUsableName(name) || before.problems.size() >= kMostProblemsRead)
        return readProject(document);

    const JsonPath entry{changed[0], name};
    Project project = before;
    project.problems.resize(before.ownProblems);
    std::erase_if(project.problems, [&](const Problem& problem) { return problem.place.isWithin(entry); });
    if (level) {
        project.levels.replace(before.levels.indexOf(*level), readLevelOf(project, name, *find(document, entry)));
    } else {
        RoomTemplate read = readTemplateOf(project, name, *find(document, entry));
        const bool changesBlocks = read.type == TemplateType::Block || room->type == TemplateType::Block;
        project.templates.replace(before.templates.indexOf(*room), std::move(read));
        if (changesBlocks) gatherBlocks(project);
    }
    compareEntries(project);
    return project;
}

Project readPartOf(const Json& document, const std::vector<JsonPath>& entries) {
    Json part = Json::object();
    for (const char* library : {"objects", "themes", "modifiers"})
        if (const Json* entriesThere = find(document, {library})) part[library] = *entriesThere;
    for (const JsonPath& entry : entries)
        if (const Json* json = find(document, entry)) setAt(part, entry, *json);
    return readProject(part);
}

}  // namespace oddfloor
