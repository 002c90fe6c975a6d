#include "core/project/resolving.h"

#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/modifying.h"
#include "core/rules/models.h"

namespace oddfloor {
namespace {

/// Gives a name its exact spelling, in whatever letter case it was typed, or reports that there is no such thing.
auto resolverOf(Project& project, Referent referent) {
    return [&project, referent, names = project.namesOf(referent)](std::string& name, const JsonPath& path,
                                                                   bool listed = false) {
        if (name.empty() || std::ranges::count(names, name) > 0 || project.problems.size() >= kMostProblemsRead) return;
        if (const auto found = std::ranges::find(names, lowerCase(name), lowerCase); found != names.end()) {
            name = *found;
            return;
        }
        Problem& problem = project.problems.emplace_back(error(
            "unknown_name", {path}, fmt::format("There is no {} \"{}\".", nameOf(referent), name),
            names.empty() ? "Add one." : fmt::format("{}Write one of {}.", didYouMean(name, names), joined(names))));
        if (!listed && !didYouMean(name, names).empty()) problem.fixes = {changeTo(path, nearest(name, names))};
    };
}

void resolveProgression(Project& project) {
    const auto resolveModifier = resolverOf(project, Referent::Modifier);

    const auto resolveLevel = resolverOf(project, Referent::Level);
    for (const Modifier& modifier : project.modifiers)
        append(project.problems, checkKindsOf(modifier, project.kinds()));
    for (Campaign& campaign : project.campaigns) {
        for (int index = 0; CampaignStage & stage : campaign.stages) {
            const JsonPath path = campaignPath(campaign.name) / "stages" / std::to_string(index++);
            resolveLevel(stage.level, path / "level");
            for (std::string& name : stage.modifiers) resolveModifier(name, path / "modifiers", true);
        }
    }
}

template <class Objects>
void resolveKinds(Project& project, Objects& objects, const JsonPath& path) {
    for (size_t i = 0; i < objects.size(); ++i) {
        const bool isEnemyPoint =
            std::is_same_v<Objects, std::vector<TemplateObject>> && objects[i].kind == kEnemyPoint;
        if (isEnemyPoint || project.catalog.objects.contains(objects[i].kind)) continue;

        const size_t before = project.problems.size();
        resolverOf(project, Referent::ObjectKind)(objects[i].kind, path / std::to_string(i) / "kind");
        if (project.problems.size() > before)
            project.problems.back().fixes.push_back(removal(path / std::to_string(i), "Remove the object"));
    }
}

void resolveKit(Project& project, Kit& kit) {
    const auto resolveTheme = resolverOf(project, Referent::Theme);
    for (int index = 0; KitRow & row : kit.rows(KitList::Pieces)) {
        const JsonPath path = kitPath(kit.name) / "pieces" / std::to_string(index++);
        resolveTheme(row.theme, path / "theme");
        if (const auto model = modelNamed(
                project.catalog.objects.contains(row.subject) ? row.subject : lowerCase(row.subject), project.catalog))
            row.subject = model->name();
        else if (!row.subject.empty())
            project.problems.push_back(
                error("unknown_name", {path / "kind"}, fmt::format("There is no piece \"{}\".", row.subject),
                      didYouMean(row.subject, usualModels(project.catalog)) + "The starter kit lists them all."));
    }
    const auto resolveTemplate = resolverOf(project, Referent::Template);
    for (int index = 0; KitRow & row : kit.rows(KitList::Templates)) {
        const JsonPath path = kitPath(kit.name) / "templates" / std::to_string(index++) / "template";
        resolveTemplate(row.subject, path);
        if (const RoomTemplate* room = project.findTemplate(row.subject); room && room->recipe)
            project.problems.push_back(
                error("wrong_template_type", {path},
                      fmt::format("{} is a recipe, so no one prefab fits its rooms.", room->name),
                      "Convert it to a painted template."));
    }
}

/// Otherwise a template of kind "Office" would quietly stay out of the levels that ask for offices.
void checkKindSpellings(Project& project) {
    std::map<std::string, std::string> spellings;
    const auto usualSpelling = [&](const std::string& kind) {
        std::string bare = lowerCase(kind);
        std::erase(bare, ' ');
        return spellings.try_emplace(bare, kind).first->second;
    };
    for (const std::string& kind : {kStartKind, kEndKind}) usualSpelling(kind);
    for (const LevelRules& level : project.levels)
        for (const RoomRule& rule : level.rooms) usualSpelling(rule.kind);
    for (const RoomTemplate& room : project.templates)
        if (const std::string usual = usualSpelling(room.kind); usual != room.kind)
            project.problems.push_back(
                error(
                    "names_alike", {templatePath(room.name) / "kind"},
                    fmt::format(R"(The kind "{}" differs from "{}" only in letter case or spaces.)", room.kind, usual),
                    "Spell it one way everywhere.") +
                changeTo(templatePath(room.name) / "kind", usual));
}

/// A name is matched in any letter case, and on Windows and macOS so is that of an exported file.
void checkLookalikes(Project& project, const std::string& section, const std::vector<std::string>& names) {
    std::map<std::string, std::string> firsts;
    for (const std::string& name : names)
        if (const auto [first, isNew] = firsts.try_emplace(lowerCase(name), name);
            !isNew && project.problems.size() < kMostProblemsRead)
            project.problems.push_back(
                warning("names_alike", {JsonPath{section} / name},
                        fmt::format(R"("{}" and "{}" differ only in letter case, so one may be taken for the other.)",
                                    first->second, name),
                        "Rename one of them."));
}

}  // namespace

void resolveNames(Project& project, RoomTemplate& room) {
    resolverOf(project, Referent::Theme)(room.theme, templatePath(room.name) / "theme");
    resolveKinds(project, room.drawing.objects, templatePath(room.name) / "objects");
}

void resolveNames(Project& project, LevelRules& level) {
    const JsonPath path = levelPath(level.name);
    const auto resolveTheme = resolverOf(project, Referent::Theme);
    resolveTheme(level.corridors.theme, below(path, "corridors.theme"));
    for (Pin& pin : level.pins) resolveKinds(project, pin.edits.added, pinPath(level.name, pin.id) / "added");
    for (std::string& kind : level.anomalies.lapObjects)
        resolverOf(project, Referent::ObjectKind)(kind, below(path, "anomalies.lap_objects"), true);
    for (SeamPin& pin : level.seamPins)
        if (pin.objects) resolveKinds(project, *pin.objects, seamPinPath(level.name, pin.id) / "objects");
    for (RoomBox& box : level.boxes) {
        resolveTheme(box.theme, boxPath(level.name, box.id) / "theme");
        resolveKinds(project, box.edits.added, boxPath(level.name, box.id) / "added");
    }
    for (std::string& theme : level.hallways.themes) resolveTheme(theme, below(path, "hallways.themes"), true);
    resolveTheme(level.hallways.startTheme, below(path, "hallways.start_theme"));
    resolveTheme(level.hallways.endTheme, below(path, "hallways.end_theme"));

    const auto resolveModifier = resolverOf(project, Referent::Modifier);
    const auto resolveQuest = resolverOf(project, Referent::Quest);
    for (std::string& name : level.modifiers) resolveModifier(name, path / "modifiers", true);
    for (std::string& name : level.quests) resolveQuest(name, path / "quests", true);
}

void resolveOtherNames(Project& project) {
    checkLookalikes(project, "templates", project.templateNames());
    for (const auto& [section, referent] : {std::pair{"levels", Referent::Level},
                                            {"objects", Referent::ObjectKind},
                                            {"themes", Referent::Theme},
                                            {"factions", Referent::Faction},
                                            {"modifiers", Referent::Modifier},
                                            {"quests", Referent::Quest},
                                            {"campaigns", Referent::Campaign},
                                            {"kits", Referent::Kit}})
        checkLookalikes(project, section, project.namesOf(referent));
    checkKindSpellings(project);
    const auto resolveKind = resolverOf(project, Referent::ObjectKind);
    for (Faction& faction : project.factions)
        resolveKind(faction.portableKind, JsonPath{"factions"} / faction.name / "portable_kind");
    resolveProgression(project);
    for (Kit& kit : project.kits) resolveKit(project, kit);
}

}  // namespace oddfloor
