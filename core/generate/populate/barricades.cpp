#include "core/generate/populate/barricades.h"

#include "core/generate/populate/enemies.h"
#include "core/level/seams.h"
#include "core/level/storeys.h"

namespace oddfloor {
namespace {

/// What is in one room, and which of its floor is clear.
class BarricadeRoom {
public:
    BarricadeRoom(Level& level, Storey& storey, const Room& room)
        : level_(level), storey_(storey), room_(room), clear_(room.tiles.bounds()), reserved_(room.tiles.bounds()) {
        for (const Point tile : clear_.bounds()) clear_[tile] = room.tiles[tile] == Structure::Floor;
        for (const Seam& seam : storey.seams) {
            if (seam.path.empty() || room.tiles.valueOr(seam.path.front()) != Structure::Floor) continue;
            reserved_.fill(boundsOf(seam).grown(1), 1);
            for (const Point block : seam.path) clear_.fill(blockAt(block), 0);
        }
    }

    void notePortal(const PortalEnd& end) {
        if (end.recess) clear_.fill(end.behind(), 0);
        // A booth's walls also leave no way between it and a barricade.
        reserved_.fill(end.tiles.united(end.behind()).grown(1), 1);
        if (clear_.valueOr(end.tiles.origin()) && end.recess) doors_.push_back(end.tiles.origin());
    }

    void noteObject(size_t index) {
        const Object& object = storey_.objects[index];
        if (level_.kindOf(object).solid) clear_.fill(level_.tilesOf(object), 0);
        // The way on to an obstacle or stairs, and off them.
        if (level_.kindOf(object).role != ObjectRole::Furniture) reserved_.fill(level_.tilesOf(object).grown(1), 1);
        if (object.kind == kSingleDrawer) drawers_.push_back(index);
    }
    void noteMarker(const Marker& marker) {
        reserved_.fill(Rect::at(marker.at.tile), 1);
        if (marker.kind == MarkerKind::TrapSpot && marker.properties.contains(kLengthProperty))
            reserved_.fill(Rect::spanning(marker.at.tile,
                                          marker.at.tile + step(marker.facing) *
                                                               (static_cast<int>(marker.number(kLengthProperty)) - 1)),
                           1);
        if (marker.properties.contains(kCoverProperty)) cover_.push_back(marker.at.tile + marker.facing);
    }
    void noteDoor(Rect inside) {
        reserved_.fill(inside, 1);
        doors_.push_back(inside.origin());
    }

    /// Tries the nearest door first. Adds the indices of the drawers that it used to `consumed`.
    void barricade(Marker& enemy, const Faction& faction, const Catalog& catalog, std::vector<size_t>& consumed) {
        const Point at = enemy.at.tile;
        const bool ofDrawers = faction.barricadeStyle == BarricadeStyle::Drawers;
        std::erase_if(drawers_,
                      [&](size_t index) { return std::ranges::count(cover_, storey_.objects[index].at.tile) > 0; });
        if (ofDrawers && std::ssize(drawers_) < faction.drawers) return;
        const std::string& kind = ofDrawers ? kDrawerBarricade : faction.portableKind;
        const ObjectKind& shape = catalog.objects.at(kind);
        const int pieces = ofDrawers ? faction.drawers : 1;
        std::ranges::stable_sort(doors_, {}, [&](Point door) { return manhattan(door, at); });
        for (const Point door : doors_) {
            const Dir facing = headingOf(door - at);
            const auto line = findLine(at, facing, {shape.footprint.width * pieces, shape.footprint.height});
            if (!line) continue;
            level_.catalog.objects.try_emplace(kind, shape);
            const Point along =
                runsNorthSouth(facing) ? Point{shape.footprint.width, 0} : Point{0, shape.footprint.width};
            for (int i = 0; i < pieces; ++i)
                storey_.objects.push_back({enemy.id + "/barricade_" + std::to_string(i + 1),
                                           kind,
                                           room_.id,
                                           {line->origin() + along * i},
                                           facing});
            clear_.fill(*line, 0);
            if (ofDrawers) takeDrawers(at, pieces, consumed);
            enemy.facing = facing;
            enemy.properties[kBarricadeProperty] = kind;
            return;
        }
    }

private:
    /// The place for a barricade of `size` right in front of the enemy, as nearly centred as leaves the room in one
    /// piece.
    std::optional<Rect> findLine(Point enemy, Dir facing, Size size) const {
        const Dir right = turnedRight(facing);
        for (int i = 0; i < size.width; ++i) {
            const Point first = enemy + facing - step(right) * ((size.width / 2 + i) % size.width);
            const Rect line =
                Rect::spanning(first, first + step(right) * (size.width - 1) + step(facing) * (size.height - 1));
            if (isVacant(line) && reachFrom(enemy, line) + line.size().area() == reachFrom(enemy, {})) return line;
        }
        return {};
    }

    bool isVacant(Rect tiles) const {
        return allOf(tiles, [&](Point tile) { return clear_.valueOr(tile) && !reserved_[tile]; });
    }

    int reachFrom(Point from, Rect blocked) const {
        Mask seen(clear_.bounds());
        return static_cast<int>(
            flood(seen, from, [&](Point tile) { return clear_[tile] && !blocked.contains(tile); }).size());
    }

    void takeDrawers(Point enemy, int count, std::vector<size_t>& consumed) {
        std::ranges::stable_sort(drawers_, std::greater{},
                                 [&](size_t index) { return manhattan(storey_.objects[index].at.tile, enemy); });
        for (; count > 0; --count, drawers_.pop_back()) {
            clear_.fill(level_.tilesOf(storey_.objects[drawers_.back()]), 1);
            consumed.push_back(drawers_.back());
        }
    }

    Level& level_;
    Storey& storey_;
    const Room& room_;
    Mask clear_;
    Mask reserved_;
    std::vector<size_t> drawers_;
    std::vector<Point> cover_;
    std::vector<Point> doors_;
};

using Builders = std::vector<std::pair<Marker*, const Faction*>>;

std::map<std::string, BarricadeRoom> surveyRooms(Level& level, Storey& storey, const Builders& builders) {
    std::map<std::string, BarricadeRoom> rooms;
    for (const auto& [enemy, faction] : builders)
        rooms.try_emplace(enemy->room, level, storey, *std::ranges::find(storey.rooms, enemy->room, &Room::id));
    const auto inRoom = [&](const std::string& room, auto note) {
        if (const auto inside = rooms.find(room); inside != rooms.end()) note(inside->second);
    };
    for (size_t i = 0; i < storey.objects.size(); ++i)
        inRoom(storey.objects[i].room, [&](BarricadeRoom& inside) { inside.noteObject(i); });
    for (const Marker& marker : storey.markers)
        inRoom(marker.room, [&](BarricadeRoom& inside) { inside.noteMarker(marker); });
    for (const Door& door : storey.doors) {
        inRoom(door.room, [&](BarricadeRoom& inside) { inside.noteDoor(door.inside()); });
        inRoom(door.to, [&](BarricadeRoom& inside) { inside.noteDoor(door.outside()); });
    }
    for (const auto& seam : everyOf(level, &Storey::seams))
        for (const Portal& portal : seam->portals)
            for (const PortalEnd& end : portal.ends())
                if (&level.storeys[end.storey] == &storey)
                    for (auto& [id, inside] : rooms) inside.notePortal(end);
    return rooms;
}

void armEnemiesOn(Storey& storey, Draft& draft, const Project& project, const LevelRules& rules, StreamKey key) {
    Level& level = draft.level;
    const auto mayChange = [&](const std::string& room) {
        const Pin* pin = rules.findPin(room);
        return !pin || (pin->isAsGenerated() && pin->seed == draft.seed);
    };
    const std::vector<const Faction*> factions = factionsFor(project.factions, rules.factions);
    std::vector<int> weights(factions.size());
    std::ranges::transform(factions, weights.begin(), &Faction::weight);
    Builders builders;
    for (Marker& enemy : storey.markers) {
        if (enemy.kind != MarkerKind::Enemy) continue;
        const Faction& faction = *factions[Random(key / "faction" / enemy.id).weighted(weights)];
        enlist(enemy, faction);
        if (!enemy.properties.contains(kCoverProperty) && mayChange(enemy.room) &&
            (key / "barricade" / enemy.id).chance(faction.barricadeChance))
            builders.emplace_back(&enemy, &faction);
    }
    std::map<std::string, BarricadeRoom> rooms = surveyRooms(level, storey, builders);
    std::vector<size_t> consumed;
    for (const auto& [enemy, faction] : builders)
        rooms.at(enemy->room).barricade(*enemy, *faction, project.catalog, consumed);
    for (const size_t index : consumed) storey.objects[index].kind.clear();
    std::erase_if(storey.objects, [](const Object& object) { return object.kind.empty(); });
}

}  // namespace

void armEnemies(Draft& draft, const Project& project, const LevelRules& rules, StreamKey key) {
    for (Storey& storey : draft.level.storeys) armEnemiesOn(storey, draft, project, rules, key);
}

}  // namespace oddfloor
