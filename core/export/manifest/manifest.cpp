#include "core/export/manifest/manifest.h"

#include <glm/glm.hpp>

#include "core/base/checksum.h"
#include "core/base/json.h"
#include "core/base/json_writer.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/level/thin_walls.h"
#include "core/nav/patrols.h"
#include "core/plan/guides.h"
#include "core/scene/locked_doors.h"
#include "core/scene/models.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr int kManifestVersion = 1;
constexpr size_t kBytesPerPiece = 260;

template <class Value>
std::optional<Value> onlyIf(bool holds, Value value) {
    return holds ? std::optional(value) : std::nullopt;
}

std::optional<std::string_view> textOrNull(std::string_view text) {
    return onlyIf(!text.empty(), text);
}

/// Empty where the level itself goes on behind the plane.
std::optional<Rect> recessOf(const Trigger& portal) {
    const Rect behind = portal.from.reversed().tiles;
    return onlyIf(portal.recess, portal.seam->portals.empty() ? tilesOf(cellsAround(behind)) : behind);
}

Point tileOf(const Room& room) {
    return room.tiles.bounds().origin();
}
Point tileOf(const Corridor& corridor) {
    return tilesOf(corridor.cell).origin();
}
Point tileOf(const Door& door) {
    return door.tiles.origin();
}
Point tileOf(const Marker& marker) {
    return marker.at.tile;
}
Point tileOf(const Seam& seam) {
    return siteOf(seam).origin();
}
Point tileOf(const Trigger& trigger) {
    return trigger.from.tiles.origin();
}

class ManifestWriter {
public:
    ManifestWriter(const Level& level, const KitChoice& kit)
        : level_(level),
          kit_(kit.kit),
          map_(level),
          patrols_(patrolPathsOf(map_)),
          kitScene_(applyKit(map_, kit)),
          out_(kBytesPerPiece * kitScene_.scene.pieces.size()) {}

    std::string write() && {
        out_.object([&] {
            out_.members("format", "oddfloor-level");
            out_.members("version", kManifestVersion);
            out_.members("generator", programVersion());
            out_.members("level", level_.name, "seed", level_.seed, "hash", hashOf(level_));
            out_.members("kit", textOrNull(kit_ ? kit_->name : std::string_view()));
            out_.members("size", level_.size, "properties", level_.properties);
            writeStoreys();
            list("connectors", level_.connectors);
            list("rooms", everyOf(level_, &Storey::rooms));
            list("corridors", everyOf(level_, &Storey::corridors));
            list("doors", everyOf(level_, &Storey::doors));
            list("locks", lockedDoorsOf(map_));
            list("markers", everyOf(level_, &Storey::markers));
            writeGraph();
            writeQuests();
            list("patrols", patrols_);
            writeProps();
            list("seams", everyOf(level_, &Storey::seams));
            list("teleports", triggers());
            writePortals();
            out_.members("lap_groups", out_.lines(kitScene_.scene.chunkLaps, [&](const auto& entry) {
                out_.object("group", kitScene_.scene.chunks[entry.first], "laps", entry.second);
            }));
            out_.members("anomalies", [&] { writeAnomalies(level_.storeys.front()); });
            out_.members("objects", [&] { writeKinds(); });
            list("pieces", kitScene_.scene.pieces);
            list("greybox", solidsOf(kitScene_, level_.catalog, true));
            list("lights", lampsOf(kitScene_, map_));
        });
        return withChecksumKey(std::move(out_).finish() + '\n');
    }

private:
    template <class Items>
    void list(std::string_view key, const Items& items) {
        out_.members(key, out_.lines(items, [this](const auto& item) { out_.object([&] { this->describe(item); }); }));
    }

    std::vector<OnStorey<const Trigger>> triggers() const {
        std::vector<OnStorey<const Trigger>> all;
        for (const TileMap& map : map_)
            for (const Trigger& trigger : map.triggers()) all.push_back({map.storeyNumber(), &trigger});
        return all;
    }

    template <class T>
    void describe(const OnStorey<const T>& item) {
        storey_ = &map_[item.storey];
        describe(*item);
        out_.members("storey", storey_->illusionAt(tileOf(*item)) ? detached_.at(item.storey) : item.storey);
    }

    /// The illusion spaces of a storey count as a detached one, after all the others.
    void writeStoreys() {
        std::vector<std::pair<const Storey*, bool>> storeys;
        storeys.reserve(level_.storeys.size());
        for (const Storey& storey : level_.storeys) storeys.emplace_back(&storey, false);
        for (const auto& seam : everyOf(level_, &Storey::seams))
            if (!illusionOf(*seam).empty() &&
                detached_.try_emplace(seam.storey, static_cast<int>(storeys.size())).second)
                storeys.emplace_back(&level_.storeys[seam.storey], true);
        out_.members("storeys", out_.lines(storeys, [&](const auto& entry) {
            out_.object("elevation", metres(entry.first->elevation), "detached", entry.second, "anomalies",
                        [&] { writeAnomalies(entry.second ? Storey() : *entry.first); });
        }));
    }

    void describe(const Connector& connector) {
        out_.members("shaft", connector.shaft, "kind", connector.kind, "from", connector.from, "to", connector.to());
        out_.members("bounds", connector.tiles, "facing", connector.facing);
    }

    void describe(const KitUse& use) {
        if (!use.asset) {
            out_.members("asset", nullptr);
            if (!use.greybox) out_.members("hidden", true);
            return;
        }

        const Asset& asset = *use.asset;
        const glm::dvec3 scale = glm::round(asset.scale * 1e6) / 1e6;
        out_.members("asset", asset.path, "placement", [&] {
            out_.object("position", asset.position, "yaw", asset.yaw, "scale", std::array{scale.x, scale.y, scale.z},
                        "own_collision", asset.ownCollision);
        });
    }

    void describe(const Room& room) {
        out_.members("id", room.id, "kind", room.kind, "template", room.templateName, "bounds", room.bounds());
        out_.members("turn", room.transform, "height", metres(room.height), "theme", room.theme, "sky", room.sky);
        out_.members("role", room.role, "well", onlyIf(!room.well.empty(), room.well));
        out_.members("thin", room.thin, "tiles", rowsFromGrid(heldTilesOf(room), kStructureGlyphs));
        describe(kitUseOf(kitScene_.rooms, room.id));
    }

    void describe(const Corridor& corridor) {
        out_.members("cell", corridor.cell, "type", corridor.type(), "open", joined(corridor.open.names(), ""));
        out_.members("pillars", corridor.pillars.names(), "tag", corridor.tag);
    }

    void describe(const Door& door) {
        std::vector<Point> tiles;
        for (const Point tile : door.thin ? door.inside() : door.tiles) tiles.push_back(tile);
        out_.members("room", door.room, "to", textOrNull(door.to), "tiles", tiles, "facing", door.facing);
        out_.members("porch", door.porch, "thin", door.thin);
        describe(door.latch);
    }

    void describe(const Latch& latch) {
        out_.members("lock", textOrNull(latch.firstLock()), "locks",
                     std::vector(latch.locks.begin(), latch.locks.end()));
        out_.members("opens_from", latch.opensFrom, "one_way", latch.oneWay, "secret", latch.secret);
    }

    void describe(const LockedDoor& locked) {
        out_.members("id", locked.id, "position", locked.position);
        describe(locked.door->latch);
        out_.members("yaw", yawOf(locked.door->facing), "size", locked.size);
        describe(kitUseOf(kitScene_.triggers, locked.id));
    }

    void describe(const Marker& marker) {
        out_.members("id", marker.id, "kind", marker.kind, "position", positionOf(*storey_, marker.at));
        out_.members("yaw", yawOf(marker.facing), "room", textOrNull(marker.room), "properties", marker.properties);
        describe(kitUseOf(kitScene_.markers, marker.id));
    }

    void describe(const PatrolPath& patrol) {
        std::vector<glm::dvec3> path;
        for (const Stretch& stretch : stretchesOf(map_, patrol.path)) {
            if (path.empty() || glm::distance(path.back(), stretch.from) > 1e-6) path.push_back(stretch.from);
            path.push_back(stretch.to);
        }
        out_.members("guard", patrol.patrol->guard, "waypoints", patrol.patrol->waypoints, "path", path);
    }

    void describe(const Seam& seam) {
        const bool isLoop = seam.kind == SeamKind::Loop;
        std::vector<Rect> path(seam.path.size());
        std::ranges::transform(seam.path, path.begin(), [&](Point block) { return blockOf(seam, block); });
        out_.members("id", seam.id, "kind", seam.kind, "path", path);
        out_.members("laps", onlyIf(isLoop, seam.laps), "illusion", onlyIf(isLoop, ringBoundsOf(seam)));
        out_.members("annex", onlyIf(!seam.annex.empty(), seam.annex), "disguised", seam.disguised);
        out_.members("corners", onlyIf(seam.corners > 0, seam.corners), "turn_back_on",
                     onlyIf(isTest(seam), seam.turnBackOn));
    }

    void describe(const Trigger& trigger) {
        out_.members("id", trigger.id(), "seam", trigger.seam->id, "seam_kind", trigger.seam->kind, "side",
                     trigger.side);
        out_.members("position", trigger.from.middle(), "yaw", yawOf(trigger.from.heading));
        out_.members("size", glm::dvec3{kTriggerDepth, trigger.from.width(), heightOf(*storey_, trigger)});
        out_.members("to", trigger.to.middle(), "turn", 90 * trigger.quarterTurns());
        out_.members("lap_set", onlyIf(trigger.lapSet() > 0, trigger.lapSet()));
        out_.members("lap_add", onlyIf(trigger.addsLaps(), trigger.lapStep()));
        out_.members("lap_out", onlyIf(trigger.addsLaps(), trigger.lapOut()));
        out_.members("lap_next", onlyIf(trigger.inIllusion && !trigger.addsLaps(), trigger.lapTable()));
        describe(kitUseOf(kitScene_.triggers, trigger.id()));
    }

    void describe(const Piece& piece) {
        out_.members("id", piece.id, "kind", piece.kindName(), "model", modelOf(piece));
        out_.members("group", kitScene_.scene.chunks[piece.chunk], "position", piece.position);
        out_.members("yaw", yawOf(piece.facing), "size", piece.size, "theme", piece.theme, "anomaly", piece.anomaly);
        describe(kitScene_.useOf(piece));
    }

    void describe(const Solid& solid) {
        out_.members("group", kitScene_.scene.chunks[solid.chunk], "position", solid.centre, "yaw",
                     yawOf(solid.facing));
        out_.members("pitch", std::round(solid.pitch * 100) / 100, "size", solid.size);
        out_.members("colour", textOrNull(solid.colour ? toText(*solid.colour) : ""));
    }

    void describe(const Lamp& lamp) {
        out_.members("id", lamp.fitting->id, "position", lamp.position, "range", lamp.range, "colour",
                     toText(lamp.colour));
    }

    void writeGraph() {
        Json keys = Json::object();
        for (const auto& marker : everyOf(level_, &Storey::markers))
            if (isConsumed(*marker)) keys[std::string(lockOpenedBy(*marker))]["consumed"] = true;
        const Json graph = level_.graph.nodes.empty() ? Json() : toJson(level_.graph);
        out_.members(
            "graph", [&] { out_.writeJson(graph); }, "keys", [&] { out_.writeJson(keys); });
    }

    void writeQuests() {
        std::map<std::string_view, std::map<double, std::string>> steps;
        for (const auto& marker : everyOf(level_, &Storey::markers))
            if (marker->kind == MarkerKind::Objective && !marker->text(kQuestProperty).empty())
                steps[marker->text(kQuestProperty)][marker->number(kStepProperty)] = marker->id;

        out_.members("quests", out_.lines(steps, [&](const auto& quest) {
            std::vector<std::string> ids;
            ids.reserve(quest.second.size());
            for (const auto& [step, id] : quest.second) ids.push_back(id);
            out_.object("name", quest.first, "objectives", ids);
        }));
    }

    void writeProps() {
        auto props = everyOf(level_, &Storey::markers);
        std::erase_if(props, [](const auto& marker) { return marker->kind != MarkerKind::Prop; });
        out_.members("props", out_.lines(props, [&](const auto& prop) {
            out_.object("id", prop->id, "home", positionOf(map_, prop.location()), "heard_by",
                        hearersOf(prop, patrols_));
        }));
    }

    void writePortals() {
        auto ends = triggers();
        std::erase_if(ends, [](const auto& trigger) { return !trigger->seeThrough; });
        out_.members("portals", out_.lines(ends, [&](const auto& found) {
            const Trigger& end = *found;
            Trigger other = end;
            other.side = end.side == Side::Red ? Side::Blue : Side::Red;
            out_.object("id", end.id(), "other", other.id(), "position", end.from.middle(), "yaw",
                        yawOf(opposite(end.from.heading)), "size",
                        glm::dvec3{0, end.from.width(), heightOf(map_[found.storey], end)}, "recess", recessOf(end));
        }));
    }

    void writeAnomalies(const Storey& storey) {
        const std::vector<std::string> rows = rowsFromGrid(storey.anomalies, kAnomalyGlyphs);
        out_.object("origin", storey.anomalies.bounds().origin(), "map",
                    out_.lines(rows, [&](const std::string& row) { out_.write(row); }));
    }

    void writeKinds() {
        out_.object([&] {
            for (const auto& entry : level_.catalog.objects) {
                const ObjectKind& kind = entry.second;
                out_.members(entry.first, [&] {
                    out_.object("footprint", kind.footprint, "role", kind.role, "solid", kind.solid, "mount",
                                kind.mount, "properties", kind.properties);
                });
            }
        });
    }

    const Level& level_;
    const Kit* kit_;
    LevelMap map_;
    /// That of what is being described.
    const TileMap* storey_ = nullptr;
    /// By the number of a storey, that of its detached one.
    std::map<int, int> detached_;
    std::vector<PatrolPath> patrols_;
    KitScene kitScene_;
    JsonWriter out_;
};

}  // namespace

std::string toManifest(const Level& level, const KitChoice& kit) {
    return ManifestWriter(level, kit).write();
}

}  // namespace oddfloor
