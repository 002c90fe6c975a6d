#include "widgets/document/preview.h"

#include "core/edit/kept/keep.h"
#include "core/edit/stars.h"
#include "core/sweep/project_check.h"

namespace oddfloor {
namespace {

void generateLevel(const Project& project, const LevelRules& rules, PlanView view, const Cancellation& cancellation,
                   Preview::Generated& result) {
    std::optional<Level> staged;
    const auto onStage = [&](Stage stage, const Level& level) {
        if (stage == Stage::Outline) staged.reset();
        if (stage != view.stage || stage == Stage::Population) return;
        staged = level;
        // Seams need the furniture first, but to a designer it is part of the population.
        for (Storey& storey : staged->storeys) {
            storey.objects.clear();
            storey.markers.clear();
        }
    };
    result.prepared = std::make_shared<PreparedRules>(prepareRules(project, rules));
    const PreparedRules& prepared = *result.prepared;
    Outcome outcome = generate(prepared, rules.seed, {cancellation, onStage, true});
    if (!outcome.ok()) result.failure = outcome.firstError();
    result.refused = hasErrors(prepared.problems);
    appendNew(result.problems, outcome.problems);
    append(result.problems, checkOutdated(project, rules));
    if (rules.kept) result.outdated = outdatedRooms(project, *rules.kept);

    if ((countOf(outcome.level, &Storey::rooms) == 0 && !rules.kept) || cancellation.requested()) return;

    const bool routes = rules.traits.routesCorridors;
    const bool unconnected = routes && countOf(outcome.level, &Storey::corridors) == 0 && !outcome.whole;
    result.pins = std::move(outcome.pins);
    result.wouldFit = std::move(outcome.wouldFit);
    result.whole = outcome.whole;
    result.attempts = outcome.attempts;
    result.shown = result.staged = std::make_shared<ShownLevel>(
        std::move(outcome.level), PlanStyle{unconnected, view.corridorsByTag, view.guides});
    if (!rules.kept && isOfOtherLevel(rules.findStar(rules.seed), result.shown->hash))
        result.problems.push_back(
            warning("star_outdated", {starPath(rules.name, rules.seed)},
                    "This seed now gives another level than the one that was starred.",
                    "Choose it under Starred (F8) to see why, or press * and click Star It as It Is Now."));
    if (staged)
        result.staged = std::make_shared<ShownLevel>(
            std::move(*staged), PlanStyle{routes && view.stage <= Stage::Rooms, view.corridorsByTag, view.guides});
}

/// Those of the templates, and of the rules of all levels but one.
Problems problemsBeside(const std::string& level, const Project& project, const Cancellation& cancellation) {
    Problems problems = checkTemplatesAndValues(project);
    for (const LevelRules& other : project.levels)
        if (other.name != level && !cancellation.requested())
            appendNew(problems, prepareRules(project, other).problems);
    return problems;
}

Preview::Generated generateForShow(const Project& project, const std::string& level, PlanView view,
                                   const Cancellation& cancellation, std::optional<Problems> others) {
    Preview::Generated result{.others = others ? std::move(*others) : problemsBeside(level, project, cancellation)};
    if (const LevelRules* rules = project.findLevel(level)) generateLevel(project, *rules, view, cancellation, result);
    appendNew(result.problems, result.others);
    std::ranges::stable_sort(result.problems, std::greater{}, &Problem::severity);
    return result;
}

}  // namespace

ShownLevel::ShownLevel(Level generated, PlanStyle style)
    : level(std::move(generated)), map(level), plans(drawStoreys(map, style)), hash(hashOf(level)) {}

const Room* ShownLevel::findRoom(std::string_view id) const {
    const auto room = firstOf(level, &Storey::rooms, id, &Room::id);
    return room ? room->item : nullptr;
}

Preview::Preview(Workspace& workspace) : workspace_(workspace) {
    for (const auto signal : {&Workspace::changed, &Workspace::previewed})
        connect(&workspace, signal, this, &Preview::regenerate);
    connect(&workspace, &Workspace::opened, this,
            [this](Section section) { keepShown_ = keepShown_ && section != Section::Levels; });
    regenerate();
}

std::optional<Pin> Preview::pinFor(std::string_view id) const {
    if (!workspace_.level() || !workspace_.level()->traits.takesPins) return {};
    const auto pin = std::ranges::find(result_.pins, id, &Pin::id);
    // A method may have moved it to the nearest place that its plan has.
    const bool isCurrent = pin != result_.pins.end() && result_.project == workspace_.document().snapshot();
    if (const Pin* own = workspace_.level()->findPin(id)) return isCurrent ? *pin : *own;
    if (pin == result_.pins.end() || isEntranceKind(shown()->findRoom(id)->kind)) return {};
    return *pin;
}

void Preview::setView(PlanView view) {
    if (std::exchange(view_, view) != view) requestedProject_.reset();
    regenerate();
}

void Preview::regenerate() {
    const auto project = workspace_.document().snapshot();
    const std::string& level = workspace_.nameIn(Section::Levels);
    if (project == requestedProject_ && level == requestedLevel_) return;
    requestedProject_ = project;
    requestedLevel_ = level;
    // A gesture on a level changes no template and no other level, so their problems stand.
    const bool levelAlone = workspace_.document().isPreviewing() && workspace_.section() == Section::Levels;
    const auto others = levelAlone ? std::optional(result_.others) : std::nullopt;
    job_.start([this, project, level, others, view = view_](const Cancellation& cancellation) {
        return [this, project, result = generateForShow(*project, level, view, cancellation, others)] {
            const Generated before = std::exchange(result_, result);
            result_.project = project;
            stale_ = !result.shown && std::exchange(keepShown_, true);
            if (stale_) result_.shown = result_.staged = before.shown;
            keepShown_ = true;
            Q_EMIT updated();
        };
    });
    Q_EMIT started();
}

}  // namespace oddfloor
