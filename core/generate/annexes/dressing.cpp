#include "core/generate/annexes/dressing.h"

#include <fmt/format.h>
#include <map>
#include <set>

#include "core/generate/annexes/dresser.h"
#include "core/generate/annexes/lap_changes.h"
#include "core/generate/annexes/sites.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

/// For each metre of some walls, one after another, the kinds of object that begin there. Playing it along other walls
/// gives those the same things in the same rhythm.
using Tape = std::vector<std::vector<std::string>>;

/// Reads the walls of a room, or of the corridors near a place.
class TapeRecorder {
public:
    TapeRecorder(const TileMap& map, const Room* room, Rect site) : map_(map), room_(room) {
        constexpr int kNear = 16;
        tiles_ = (room ? room->tiles.bounds() : site.grown(kNear)).clipped(map.bounds());
        for (const Object& object : map.storey().objects) {
            if (!tiles_.contains(object.at.tile) || object.at.layer > 0 || !isHost(object.at.tile)) continue;
            if (const ObjectKind& kind = map.level().kindOf(object);
                kind.role == ObjectRole::Furniture && kind.mount != Mount::Surface)
                things_[{object.at.tile, opposite(object.facing)}].push_back(object.kind);
        }
    }

    Tape record() const {
        Tape tape;
        const auto isWall = [&](Point tile, Dir side) {
            return isHost(tile) && (map_.isClosed(tile, side) || isDoor(tile, side));
        };
        for (const WallRun& run : wallRunsIn(tiles_, isWall))
            for (int offset = 0; offset < run.length; ++offset) tape.push_back(kindsAt(run, offset));
        return tape;
    }

private:
    bool isHost(Point tile) const {
        return map_[tile].structure == Structure::Floor && map_.roomAt(tile) == room_ &&
               !(map_[tile].inSeam() && map_.illusionAt(tile));
    }

    bool isDoor(Point tile, Dir side) const {
        return map_.hasDoorway(tile, side) || map_[tile + side].structure == Structure::Door;
    }

    std::vector<std::string> kindsAt(const WallRun& run, int offset) const {
        const Point tile = run.tileAt(offset);
        if (isDoor(tile, run.side)) {
            if (isDoor(run.tileAt(offset - 1), run.side)) return {};
            return {isDoor(run.tileAt(offset + 1), run.side) ? kShutDoor : kNarrowShutDoor};
        }
        const auto found = things_.find({tile, run.side});
        std::vector<std::string> kinds = found == things_.end() ? std::vector<std::string>() : found->second;
        if (map_.hasWindow(tile, run.side) || map_[tile + run.side].structure == Structure::Window)
            kinds.push_back(kShutWindow);
        return kinds;
    }

    const TileMap& map_;
    const Room* room_;
    Rect tiles_;
    std::map<std::pair<Point, Dir>, std::vector<std::string>> things_;
};

void play(const Tape& tape, const std::vector<WallRun>& runs, Dresser& dresser, Random& random) {
    for (const WallRun& run : tape.empty() ? std::vector<WallRun>() : runs)
        for (int offset = 0, first = random.below(static_cast<int>(tape.size())); offset < run.length; ++offset)
            for (const std::string& kind : tape[(first + offset) % tape.size()])
                if (dresser.knows(kind)) dresser.put(kind, run, offset);
}

/// The cells behind its portals, which are never seen.
std::set<Point> stubsOf(const TileMap& map, const Seam& seam) {
    std::set<Point> stubs;
    for (const Portal& portal : seam.portals) {
        for (const PortalEnd& end : portal.ends()) {
            if (!seam.annex.contains(end.tiles.origin())) continue;
            for (const Dir side : {turnedLeft(end.heading), turnedRight(end.heading)})
                for (const Corridor* stub = map.corridorAt(end.behind().origin()); stub;
                     stub = stub->open.has(side) ? map.corridorAt(tilesOf(stub->cell + side).origin()) : nullptr)
                    stubs.insert(stub->cell);
        }
    }
    return stubs;
}

void playAlongSeam(const Tape& tape, const TileMap& map, const Seam& seam, Dresser& dresser, Random random) {
    const auto isInHairpin = [&](Point tile) {
        return std::ranges::any_of(seam.path, [&](Point block) { return blockOf(seam, block).contains(tile); });
    };
    const auto isFlatWall = [&](Point tile, Dir side) {
        return map.corridorAt(tile) && map[tile].walls.has(side) && map.surfacesAt(tile).front().rise == 0;
    };
    play(tape,
         wallRunsIn(boundsOf(seam), [&](Point tile, Dir side) { return isInHairpin(tile) && isFlatWall(tile, side); }),
         dresser, random);
    for (size_t index = 0, count = dresser.objects.size(); index < count; ++index) {
        Object copy = dresser.objects[index];
        copy.at = {copy.at.tile + seam.illusion, isStairs(seam.kind) ? 1 : 0};
        dresser.objects.push_back(std::move(copy));
    }

    const std::set<Point> stubs = stubsOf(map, seam);
    const auto isOtherWall = [&](Point tile, Dir side) {
        return isFlatWall(tile, side) && !isInHairpin(tile) && !isInHairpin(tile - seam.illusion) &&
               !stubs.contains(cellOf(tile));
    };
    play(tape, wallRunsIn(illusionOf(seam), isOtherWall), dresser, random);
}

std::vector<std::string> movableKindsOn(const Tape& tape, const Dresser& dresser) {
    std::set<std::string> kinds;
    for (const std::vector<std::string>& some : tape) kinds.insert(some.begin(), some.end());
    std::erase_if(kinds, [&](const std::string& kind) { return !dresser.knows(kind) || kind == kShutWindow; });
    return {kinds.begin(), kinds.end()};
}

}  // namespace

void dressSeam(Level& level, const TileMap& map, Seam& seam, const LevelRules& rules, const Catalog& catalog,
               StreamKey key) {
    const bool hasCorridors = seam.kind != SeamKind::Portal && seam.kind != SeamKind::BiggerInside &&
                              (seam.path.empty() || !map.roomAt(seam.path.front()));
    if (!hasCorridors) return;
    Dresser dresser(map, catalog);
    Tape tape;
    if (seam.disguised) {
        const Room* host = seam.portals.empty() ? nullptr : hostRoomOf(map, seam.portals.front().red);
        tape = TapeRecorder(map, host, siteOf(seam)).record();
        playAlongSeam(tape, map, seam, dresser, Random(key / "tape"));
    }
    if (seam.kind == SeamKind::Loop)
        changeLaps(seam, dresser, map, movableKindsOn(tape, dresser), rules.anomalies, rules.findSeamPin(seam.id),
                   key / "laps");

    for (int ordinal = 0; Object & object : dresser.objects) {
        object.id = fmt::format("{}/{}/{}", seam.id, ++ordinal, object.kind);
        level.catalog.objects.try_emplace(object.kind, catalog.kindNamed(object.kind));
        level.storeys[map.storeyNumber()].objects.push_back(std::move(object));
    }
}

}  // namespace oddfloor
