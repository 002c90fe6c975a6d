#include "core/validate/level_soft_locks.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/nav/distances.h"
#include "core/validate/level_checks.h"
#include "core/validate/soft_lock_problem.h"

namespace oddfloor {
namespace {

std::string roomIdAt(const LevelMap& map, Location location) {
    const Room* room = map[location.storey].roomAt(location.spot.tile);
    return room ? room->id : "";
}

std::vector<Stop> wayOf(std::span<const Deed> deeds, const LevelIndex& index, const Regions::Puzzle& puzzle,
                        Location start) {
    const LevelMap& map = index.map();
    Distances distances(map);
    Keyring keyring;
    std::vector<Location> way{start};
    for (const auto& [kind, number] : deeds) {
        const Location goal = kind == Deed::Kind::Take ? puzzle.keys[number].location() : puzzle.moves[number]->to;
        if (kind != Deed::Kind::Take && puzzle.moves[number]->door.latch)
            keyring.unlock(*puzzle.moves[number]->door.latch);
        distances.restart({way.back()}, {.keyring = &keyring, .goal = goal});
        if (const std::vector<Location> leg = distances.wayTo(goal); !leg.empty())
            way.insert(way.end(), leg.begin() + 1, leg.end());
        if (kind == Deed::Kind::Take) keyring.take(*puzzle.keys[number]);
    }
    std::vector<Stop> stops(way.size());
    std::ranges::transform(way, stops.begin(), [&](Location at) {
        return Stop{roomIdAt(map, at), at.spot.tile, at.storey};
    });
    return stops;
}

std::string wordsFor(const Move& move, bool isOpened, const LevelIndex& index, const Regions::Puzzle& puzzle, int way) {
    const LockGraph::Way& own = puzzle.graph.ways()[way];
    const auto leadsBack = [&](int other) { return puzzle.graph.ways()[other].to == own.from; };
    if (!isOpened && !(move.door.latch && move.door.latch->oneWay) &&
        std::ranges::any_of(puzzle.graph.places()[own.to].ways, leadsBack))
        return {};

    const std::string room = roomIdAt(index.map(), move.to);
    const std::string where = room.empty() ? "cell " + toText(cellOf(move.to.spot.tile)) : room;
    if (move.door.latch) return fmt::format("the door ({}) at {}", toText(*move.door.latch), where);
    return fmt::format("{} into {}", move.trigger ? move.trigger->seam->id : "the drop", where);
}

}  // namespace

std::vector<Stop> tracedOn(const Level& level, std::span<const Stop> rooms) {
    const LevelMap map(level);
    Distances distances(map);
    std::vector<Stop> way;
    std::optional<Location> last;
    for (const Stop& stop : rooms) {
        const auto marker = firstOf(level, &Storey::markers, stop.room + "/room", &Marker::id);
        if (!marker) continue;
        const Location next = marker->location();
        distances.restart({last.value_or(next)}, {.goal = next});
        for (const Location at : distances.wayTo(next))
            way.push_back({at == next ? stop.room : "", at.spot.tile, at.storey});
        last = next;
    }
    return way;
}

Problems checkSoftLocks(const LevelIndex& index, const Regions::Puzzle& puzzle, Location start) {
    const Verdict verdict = findSoftLock(puzzle.graph, index.regions().at(start));
    if (verdict.kind == Verdict::Kind::Sound) return {};

    std::vector<Stop> way = wayOf(verdict.deeds, index, puzzle, start);
    const PuzzleWords words{
        [&](int number, bool isOpened) { return wordsFor(*puzzle.moves[number], isOpened, index, puzzle, number); },
        [&](int number) {
            const Marker& key = *puzzle.keys[number];
            return wordsForTaking(lockOpenedBy(key), key.kind == MarkerKind::Switch, key.room);
        }};
    Problem problem = problemOf(verdict, placeOf(index.level(), way.back().storey, *way.back().tile), words);
    problem.way = std::move(way);
    return {problem};
}

}  // namespace oddfloor
