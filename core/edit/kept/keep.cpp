#include "core/edit/kept/keep.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/kept/hand_edits.h"
#include "core/generate/populate/furniture.h"
#include "core/level/level_json.h"
#include "core/rooms/checks/template_checks.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

std::optional<RoomSource> rebuilt(const Project& project, const RoomSource& source) {
    return sourceOf(project, {.id = source.room,
                              .templateName = source.templateName,
                              .at = source.at,
                              .turn = source.transform,
                              .seed = source.seed,
                              .bays = source.bays});
}

/// Whatever their ids, which follow the template's canvas.
auto isLike(const Object& object) {
    return [&object](const Object& other) {
        return other.kind == object.kind && other.at == object.at && other.facing == object.facing;
    };
}

bool differ(const RoomSource& a, const RoomSource& b) {
    return a.tiles != b.tiles || a.theme != b.theme || a.height != b.height || a.sky != b.sky ||
           !std::ranges::is_permutation(a.objects, b.objects,
                                        [](const Object& one, const Object& other) { return isLike(one)(other); });
}

/// A three-way merge of one room: what the template was, what it is, and what the designer made of it.
class Merge {
public:
    Merge(Level& level, OnStorey<Room> room, const RoomSource& was, const RoomSource& now)
        : level_(level), number_(room.storey), storey_(level.storeys[number_]), room_(*room), was_(was), now_(now) {}

    Problems run(const Catalog& catalog) {
        dropObjects();
        mergeTiles();
        addObjects(catalog);
        if (now_.theme != was_.theme)
            level_.catalog.themes.try_emplace(room_.theme = now_.theme, catalog.themes.at(now_.theme));
        if (now_.height != was_.height) room_.height = now_.height > 0 ? now_.height : level_.corridorHeight;
        if (now_.sky != was_.sky) room_.sky = now_.sky;
        room_.templateName = now_.templateName;
        return conflicts_;
    }

private:
    void conflict(Point tile, const std::string& what) {
        conflicts_.push_back(warning("update_conflict", placeOf(level_, number_, tile),
                                     fmt::format("In {} at tile {}, {}.", room_.id, toText(tile), what),
                                     "What was there stays; change it by hand."));
    }

    std::string inTheWayAt(Point tile) const {
        const auto part = partAt(level_, number_, tile);
        if (part && part->kind == Part::Kind::Marker)
            return fmt::format("the {} stands", nameOf(storey_.markers[part->index].kind));
        if (part && part->kind == Part::Kind::Object)
            return fmt::format("a {} stands", spaced(storey_.objects[part->index].kind));
        if (part && part->kind == Part::Kind::Door) return "there is a door";
        return room_.tiles.valueOr(tile) != was_.tiles.valueOr(tile)
                   ? "you painted"
                   : "a door, a corridor or another room needs the space";
    }

    /// Tiles that something stands on, or that a door needs.
    Mask inUse() const {
        Mask used(level_.bounds().united(now_.tiles.bounds()));
        for (const Object& object : storey_.objects)
            if (level_.kindOf(object).solid) used.fill(level_.tilesOf(object), 1);
        for (const Marker& marker : storey_.markers)
            if (marker.kind != MarkerKind::Room) used.fill(Rect::at(marker.at.tile), 1);
        for (const Door& door : storey_.doors) used.fill(door.inside().united(door.outside()), 1);
        return used;
    }

    void dropObjects() {
        for (const Object& object : was_.objects)
            if (std::ranges::none_of(now_.objects, isLike(object)) &&
                std::erase_if(storey_.objects, isLike(object)) == 0)
                conflict(object.at.tile, fmt::format("the template changed a {} that had been moved or taken away",
                                                     spaced(object.kind)));
    }

    void mergeTiles() {
        const Mask used = inUse();
        const TileMap map(level_, number_);
        Grid<Structure> tiles = room_.tiles.reframed(room_.tiles.bounds().united(now_.tiles.bounds()));
        for (const Point tile : tiles.bounds()) {
            const Structure wanted = now_.tiles.valueOr(tile);
            if (wanted == was_.tiles.valueOr(tile) || wanted == tiles[tile]) continue;
            const bool othersFloor = map[tile].space != TileMap::kNoSpace &&
                                     !(room_.thin && isOuterWall(now_.tiles, tile)) && map.roomAt(tile) != &room_ &&
                                     !(isBarrier(wanted) && isBarrier(map[tile].structure));
            if (tiles[tile] != was_.tiles.valueOr(tile) || othersFloor || (used[tile] && wanted != Structure::Floor))
                conflict(tile, fmt::format("the template now has {}, where {}", nameOf(wanted), inTheWayAt(tile)));
            else
                tiles[tile] = wanted;
        }
        room_.tiles = tiles;
    }

    void addObjects(const Catalog& catalog) {
        const Mask used = inUse();
        for (const Object& object : now_.objects) {
            if (std::ranges::any_of(was_.objects, isLike(object)) ||
                std::ranges::any_of(storey_.objects, isLike(object)))
                continue;
            const ObjectKind& kind =
                level_.catalog.objects.try_emplace(object.kind, catalog.objects.at(object.kind)).first->second;
            bool fits = true;
            for (const Point tile : level_.tilesOf(object))
                fits = fits && room_.tiles.valueOr(tile) == Structure::Floor && !(kind.solid && used[tile]);
            if (fits)
                addObject(level_, number_, object);
            else
                conflict(object.at.tile, fmt::format("the template now has a {}, where {}", spaced(object.kind),
                                                     inTheWayAt(object.at.tile)));
        }
    }

    Level& level_;
    int number_;
    Storey& storey_;
    Room& room_;
    const RoomSource& was_;
    const RoomSource& now_;
    Problems conflicts_;
};

}  // namespace

KeptLevel keep(const Project& project, const Outcome& outcome) {
    KeptLevel kept{outcome.level};
    for (const Pin& pin : outcome.pins)
        if (auto source = sourceOf(project, pin)) kept.sources.push_back(std::move(*source));
    return kept;
}

void editKept(Json& document, const std::string& level, const std::function<void(KeptLevel&)>& edit) {
    Json& stored = *find(document, levelPath(level) / "kept");
    const KeptLevel before = keptLevelFromJson(stored).value();
    KeptLevel after = before;
    edit(after);
    if (after == before) return;
    tidy(after);
    stored = toJson(after);
}

std::optional<RoomSource> sourceOf(const Project& project, const Pin& pin) {
    const RoomTemplate* room = project.findTemplate(pin.templateName);
    if (!room || project.isMisread(templatePath(room->name)) || hasErrors(checkTemplate(*room, project.catalog)))
        return {};
    const RoomForm form = makeForm(uneditedDrawing(*room, pin, project.catalog), project.catalog);
    const Placement placement{&form, pin.turn, pin.at};
    RoomSource source{pin.id,
                      room->name,
                      pin.at,
                      pin.turn,
                      pin.seed,
                      pin.bays,
                      room->theme,
                      room->height.value_or(0),
                      placement.build({})};
    source.sky = room->sky;
    for (const TemplateObject& object : form.drawing.objects)
        if (!object.isEnemyPoint()) source.objects.push_back(objectInRoom(pin.id, placement, object, project.catalog));
    return source;
}

std::vector<std::string> outdatedRooms(const Project& project, const KeptLevel& kept) {
    std::vector<std::string> ids;
    for (const RoomSource& source : kept.sources)
        if (const auto now = rebuilt(project, source); now && differ(source, *now)) ids.push_back(source.room);
    return ids;
}

Problems updateRoom(const Project& project, KeptLevel& kept, const std::string& id) {
    const auto source = std::ranges::find(kept.sources, id, &RoomSource::room);
    const auto room = firstOf(kept.level, &Storey::rooms, id, &Room::id);
    const auto now = source == kept.sources.end() || !room ? std::nullopt : rebuilt(project, *source);
    if (!now) return {};
    Problems conflicts = Merge(kept.level, *room, *source, *now).run(project.catalog);
    *source = *now;
    return conflicts;
}

std::vector<std::string> outdatedLooks(const Project& project, const Level& level) {
    std::vector<std::string> names;
    const auto compare = [&](const auto& stored, const auto& current) {
        for (const auto& [name, entry] : stored)
            if (current.contains(name) && current.at(name) != entry) names.push_back(name);
    };
    compare(level.catalog.themes, project.catalog.themes);
    compare(level.catalog.objects, project.catalog.objects);
    return names;
}

void updateLooks(const Project& project, Level& level) {
    const auto refresh = [](auto& stored, const auto& current) {
        for (auto& [name, entry] : stored)
            if (current.contains(name)) entry = current.at(name);
    };
    refresh(level.catalog.themes, project.catalog.themes);
    refresh(level.catalog.objects, project.catalog.objects);
}

Problems checkOutdated(const Project& project, const LevelRules& rules) {
    Problems problems;
    if (!rules.kept) return problems;
    if (const auto looks = outdatedLooks(project, rules.kept->level); !looks.empty())
        problems.push_back(warning("looks_outdated", {levelPath(rules.name)},
                                   fmt::format("The library has changed since this level was kept: {}.", joined(looks)),
                                   "Choose Update All in the editor, or leave it as it is."));
    for (const std::string& id : outdatedRooms(project, *rules.kept)) {
        const RoomSource& source = *std::ranges::find(rules.kept->sources, id, &RoomSource::room);
        const auto room = firstOf(rules.kept->level, &Storey::rooms, id, &Room::id);
        problems.push_back(warning(
            "room_outdated", placeOf(rules.kept->level, room ? room->storey : 0, source.tiles.bounds().middle()),
            fmt::format("Room {} is outdated: template {} has changed since it was kept.", id, source.templateName),
            "Update the room in the editor, or leave it as it is."));
    }
    return problems;
}

}  // namespace oddfloor
