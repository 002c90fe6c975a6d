#include "core/sweep/sweep_coverage.h"

#include "core/base/text.h"
#include "core/level/storeys.h"

namespace oddfloor {
namespace {

/// For the nodes that name it.
bool isReserved(const Project& project, const RoomTemplate& room) {
    return room.weight == 0 &&
           std::ranges::any_of(project.levels, [&](const LevelRules& level) { return level.hasNodeWith(room.name); });
}

}  // namespace

SweepCoverage::SweepCoverage(const PreparedRules& prepared) {
    if (prepared.rules->isSized) rooms = corridors = Grid<int>(prepared.rules->size);
    if (prepared.rules->kept) return;
    // Not the prepared rules's candidates, which lack just those that were left out for not fitting.
    for (const RoomTemplate& room : prepared.project->templates)
        if (prepared.rules->asksFor(room.kind) && !isReserved(*prepared.project, room)) templates[room.name] = 0;
}

void SweepCoverage::add(const Level& level) {
    ++levels;
    if (const Rect cells = rooms.bounds().united(Rect::at({}, level.size)); cells != rooms.bounds()) {
        rooms = rooms.reframed(cells);
        corridors = corridors.reframed(cells);
    }
    Mask covered(rooms.bounds());
    Mask corridor(rooms.bounds());
    for (const auto& found : everyOf(level, &Storey::rooms)) {
        const Room& room = *found;
        if (room.role == RoomRole::Asked) ++templates[room.templateName];
        for (const Point tile : room.tiles.bounds().clipped(tilesOf(rooms.bounds())))
            if (room.tiles[tile] != Structure::Outside && !std::exchange(covered[cellOf(tile)], 1))
                ++rooms[cellOf(tile)];
    }
    for (const auto& laid : everyOf(level, &Storey::corridors))
        if (corridors.contains(laid->cell) && !std::exchange(corridor[laid->cell], 1)) ++corridors[laid->cell];
}

std::vector<std::string> SweepCoverage::unusedTemplates() const {
    std::vector<std::string> names;
    for (const auto& [name, uses] : templates)
        if (uses == 0 && levels > 0) names.push_back(name);
    return names;
}

void Causes::add(const SeedReport& report) {
    constexpr size_t kSeedsKept = 5;

    if (!report.failure) return;
    Cause& cause = causes_.try_emplace({report.failure->place.path, report.failure->code}, Cause{*report.failure, {}})
                       .first->second;
    if (cause.seeds.size() < kSeedsKept) cause.seeds.push_back(report.seed);
    ++cause.count;
}

std::vector<Cause> Causes::sorted() const {
    std::vector<Cause> causes;
    causes.reserve(causes_.size());
    for (const auto& [key, cause] : causes_) causes.push_back(cause);
    std::ranges::stable_sort(causes, std::greater{}, &Cause::count);
    return causes;
}

}  // namespace oddfloor
