#include "core/edit/seam_pins.h"

#include <numeric>

#include "core/base/json.h"
#include "core/generate/annexes/inside_rooms.h"
#include "core/level/seams.h"
#include "core/plan/lap_strips.h"
#include "core/project/seam_pin_json.h"

namespace oddfloor {
namespace {

void changeCount(Json& document, const LevelRules& rules, SeamKind kind, int by) {
    const Range before = rules.anomalies.*ruleFor(kind).count;
    const auto changed = [&](int count) { return std::clamp(count + by, 0, kMostSeamsOfAKind); };
    setAt(document, levelPath(rules.name) / "anomalies" / ruleFor(kind).key,
          before.least == before.most ? Json(changed(before.most)) : Json{changed(before.least), changed(before.most)});
}

std::vector<int> lapsUpTo(int first, int last) {
    std::vector<int> laps(last - first + 1);
    std::iota(laps.begin(), laps.end(), first);
    return laps;
}

}  // namespace

std::optional<SeamGrip> seamAt(const Level& level, int storey, Point tile) {
    for (const auto& seam : everyOf(level, &Storey::seams)) {
        const std::vector<PortalEnd> ends = entrancesOf(*seam, seam.storey);
        for (const PortalEnd& end : ends)
            if (end.storey == storey && end.tiles.united(end.behind()).grown(1).contains(tile))
                return SeamGrip{seam, &end != ends.data()};
        if (seam.storey == storey && ends.empty() && boundsOf(*seam).contains(tile)) return SeamGrip{seam};
    }
    return {};
}

SeamPin pinOfSeam(const Level& level, OnStorey<const Seam> seam, bool withObjects) {
    const std::vector<PortalEnd> ends = entrancesOf(*seam, seam.storey);
    SeamPin pin{seam->id, seam->kind, ends.empty() ? boundsOf(*seam).middle() : ends.front().tiles.origin(),
                seam.storey};
    if (ends.size() > 1) std::tie(pin.to, pin.toStorey) = std::pair{ends[1].tiles.origin(), ends[1].storey};
    for (const CornerCount count : valuesOf<CornerCount>())
        if (kCornerCounts.at(static_cast<size_t>(count)) == seam->corners) pin.corners = count;
    for (const Room& room : level.storeys[seam.storey].rooms)
        if (room.role == RoomRole::Inside && seam->annex.contains(room.tiles.bounds().origin()) &&
            room.templateName != kOwnHall)
            pin.templateName = room.templateName;
    if (seam->kind != SeamKind::Loop) return pin;

    pin.laps = std::min(seam->laps, kMostLaps - 1);
    pin.length = std::max(static_cast<int>(seam->path.size()) - 2, kLoopLengths.least);
    pin.test = isTest(*seam);
    if (!withObjects) return pin;
    const FarRow row = farRowOf(*seam);
    pin.objects.emplace();
    for (const Object& object : level.storeys[seam.storey].objects)
        if (row.tiles.contains(object.at.tile))
            pin.objects->push_back({object.kind, row.toOwn(level.tilesOf(object)).origin(),
                                    transformed(object.facing, inverse(row.turn)), object.laps});
    return pin;
}

SeamPin withoutPlace(SeamPin pin) {
    pin.at = pin.to = std::nullopt;
    pin.toStorey.reset();
    pin.storey = 0;
    return pin;
}

SeamPin newSeamPin(const Level& level, const LevelRules& rules, SeamKind kind, int storey, Point tile) {
    SeamPin pin{.kind = kind, .at = tile, .storey = storey};
    for (int ordinal = 1;
         pin.id.empty() || rules.findSeamPin(pin.id) || firstOf(level, &Storey::seams, pin.id, &Seam::id); ++ordinal)
        pin.id = std::string(ruleFor(kind).stem) + '_' + std::to_string(ordinal);
    return pin;
}

std::optional<LapTarget> lapAt(const Level& level, int storey, Point tile) {
    for (const LapStrip& strip : lapStripsOf(level, storey))
        if (strip.tiles.contains(tile))
            return LapTarget{{storey, strip.loop}, strip.lap, {strip.tiles, Transform::Turn0}};
    const Seam* loop = level.illusionAt(storey, tile);
    if (!loop || loop->kind != SeamKind::Loop || !farRowOf(*loop).tiles.contains(tile)) return {};
    return LapTarget{{storey, loop}, loop->laps, farRowOf(*loop)};
}

void paintLap(SeamPin& pin, const LapTarget& target, std::span<const Point> tiles, const TemplateObject& brush,
              const Catalog& catalog) {
    const int last = std::max(*pin.laps, target.lap);
    pin.laps = last;
    // The first lap of a test is what all its others are like.
    const std::vector<int> painted = lapsUpTo(target.lap, pin.test && target.lap > 1 ? target.lap : last);
    const Rect row = Rect::at({}, target.row.ownSize());
    std::vector<LapObject>& objects = *pin.objects;
    for (LapObject& object : objects)
        if (object.laps.empty()) object.laps = lapsUpTo(1, last);

    const auto tilesOf = [&](const LapObject& object) {
        return catalog.kindNamed(object.kind).tilesAt(object.at, object.facing);
    };
    const auto takeAway = [&](Rect own, std::optional<Mount> mount) {
        for (LapObject& object : objects)
            if (!tilesOf(object).clipped(own).empty() &&
                mount.value_or(catalog.kindNamed(object.kind).mount) == catalog.kindNamed(object.kind).mount)
                std::erase_if(object.laps, [&](int lap) { return std::ranges::binary_search(painted, lap); });
    };
    for (const Point tile : tiles) {
        const Rect own = target.row.toOwn(Rect::at(tile));
        if (brush.kind.empty()) {
            takeAway(own, {});
            continue;
        }
        // Unless it is turned by hand, it has its back to the nearer wall.
        const Dir away = 2 * own.y < row.height ? Dir::North : Dir::South;
        const LapObject added{brush.kind, own.origin(),
                              brush.facing ? transformed(*brush.facing, inverse(target.row.turn)) : away, painted};
        if (!row.contains(tilesOf(added))) continue;
        takeAway(tilesOf(added), catalog.kindNamed(added.kind).mount);
        objects.push_back(added);
    }
    std::erase_if(objects, [](const LapObject& object) { return object.laps.empty(); });
    for (LapObject& object : objects)
        if (std::ssize(object.laps) == last) object.laps.clear();
}

void writeSeamPin(Json& document, const LevelRules& rules, const SeamPin& pin, bool isNew) {
    setAt(document, seamPinPath(rules.name, pin.id), toJson(pin));
    if (isNew) changeCount(document, rules, pin.kind, 1);
}

void removeSeamPin(Json& document, const std::string& level, const std::string& id) {
    eraseAt(document, seamPinPath(level, id));
    if (keysAt(document, levelPath(level) / "seam_pins").empty()) eraseAt(document, levelPath(level) / "seam_pins");
}

void removeSeamFromRules(Json& document, const LevelRules& rules, const Seam& seam) {
    removeSeamPin(document, rules.name, seam.id);
    changeCount(document, rules, seam.kind, -1);
}

}  // namespace oddfloor
