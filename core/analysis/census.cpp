#include "core/analysis/census.h"

#include "core/base/text.h"

namespace oddfloor {
namespace {

/// For the nodes that name it.
bool isReserved(const Project& project, const RoomTemplate& room) {
    return room.weight == 0 && std::ranges::any_of(project.levels, [&](const LevelRules& level) {
               return std::ranges::count(level.graph.nodes, room.name, &GraphNode::templateName) > 0;
           });
}

}  // namespace

Census::Census(const Brief& brief) {
    if (brief.rules->isSized) rooms = corridors = Grid<int>(brief.rules->size);
    if (brief.rules->kept) return;
    // Not the brief's candidates, which lack just those that were left out for not fitting.
    for (const RoomTemplate& room : brief.project->templates)
        if (brief.rules->asksFor(room.kind) && !isReserved(*brief.project, room)) templates[room.name] = 0;
}

void Census::add(const Level& level) {
    ++levels;
    if (const Rect cells = rooms.bounds().united(Rect::at({}, level.size)); cells != rooms.bounds()) {
        rooms = rooms.reframed(cells);
        corridors = corridors.reframed(cells);
    }
    Mask covered(rooms.bounds());
    for (const Room& room : level.rooms) {
        ++templates[room.templateName];
        for (const Point tile : room.tiles.bounds().clipped(tilesOf(rooms.bounds())))
            if (room.tiles[tile] != Structure::Outside && !std::exchange(covered[cellOf(tile)], 1))
                ++rooms[cellOf(tile)];
    }
    for (const Corridor& corridor : level.corridors)
        if (corridors.contains(corridor.cell)) ++corridors[corridor.cell];
}

std::vector<std::string> Census::unusedTemplates() const {
    std::vector<std::string> names;
    for (const auto& [name, uses] : templates)
        if (uses == 0 && levels > 0) names.push_back(name);
    return names;
}

void Causes::add(const SeedReport& report) {
    constexpr size_t kSeedsKept = 5;
    constexpr size_t kOpeningWords = 4;
    if (!report.failure) return;
    // The rule and the opening words tell causes apart; further on, a message names one seed's rooms and counts.
    std::vector<std::string> words = split(report.failure->message, ' ');
    words.resize(kOpeningWords);
    std::string wording = joined(report.failure->place.path) + joined(words);
    std::erase_if(wording, [](char letter) { return letter >= '0' && letter <= '9'; });
    Cause& cause = byWording_.try_emplace(wording, Cause{*report.failure, {}}).first->second;
    if (cause.seeds.size() < kSeedsKept) cause.seeds.push_back(report.seed);
    ++cause.count;
}

std::vector<Cause> Causes::sorted() const {
    std::vector<Cause> causes;
    causes.reserve(byWording_.size());
    for (const auto& [wording, cause] : byWording_) causes.push_back(cause);
    std::ranges::stable_sort(causes, std::greater{}, &Cause::count);
    return causes;
}

}  // namespace oddfloor
