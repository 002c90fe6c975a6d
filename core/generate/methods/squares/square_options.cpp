#include "core/generate/methods/squares/square_options.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/layout/shafts.h"

namespace oddfloor {
namespace {

/// "north and east".
std::string describeSides(DirSet sides) {
    constexpr std::array kWords{"north", "east", "south", "west"};
    std::string words;
    for (int left = sides.size(); const Dir side : kDirs) {
        if (!sides.has(side)) continue;
        words += kWords.at(static_cast<size_t>(side));
        if (--left > 0) words += left == 1 ? " and " : ", ";
    }
    return words;
}

DirSet slottedSides(const RoomForm& form, Transform turn) {
    DirSet sides;
    for (const Alignment& option : form.slots.alignments)
        for (const Door& door : option.doors) sides.add(transformed(door.facing, turn));
    return sides;
}

bool opens(const Placement& placement, Rect square, Dir side) {
    const Door door = placement.toDrawing({.tiles = doorwayIn(edgeOf(square, side)), .facing = side});
    for (const Point tile : door.tiles)
        if (placement.form->drawing.tiles.valueOr(tile) != Structure::Door ||
            !placement.form->plan.isOpen(tile + opposite(door.facing)))
            return false;
    return true;
}

/// The first door slot that is not in the middle of a side of the drawing.
std::optional<Point> straySlotOf(const Grid<Structure>& tiles) {
    const Rect extent = tiles.extent();
    for (const Point tile : extent)
        if (tiles[tile] == Structure::Door &&
            std::ranges::none_of(kDirs, [&](Dir side) { return doorwayIn(edgeOf(extent, side)).contains(tile); }))
            return tile;
    return {};
}

std::string doorRemedy(Size square) {
    const auto slots = [](int side) { return side % 2 == 0 ? "two door slots" : "one door slot"; };
    return fmt::format(
        "A door is {} in the very middle of a side of the {} square{}.", slots(square.width), toText(square),
        square.width % 2 == square.height % 2 ? "" : fmt::format(", or {} to the west and east", slots(square.height)));
}

}  // namespace

std::vector<SquareOption> squareOptionsOf(const RoomForm& form, TransformSet turns, Size square) {
    const Rect extent = form.drawing.tiles.extent();
    std::vector<SquareOption> options;
    for (const Transform turn : kTransforms) {
        if (!turns.has(turn)) continue;
        const Rect turned = Placement{&form, turn}.toLevel(extent);
        const DirSet doors = slottedSides(form, turn);
        // One that is smaller than the square stands where its doors put it.
        for (const Point offset : Rect{0, 0, square.width - turned.width + 1, square.height - turned.height + 1}) {
            const Placement placement{&form, turn, offset - turned.origin()};
            if (std::ranges::any_of(
                    kDirs, [&](Dir side) { return doors.has(side) && !opens(placement, Rect::at({}, square), side); }))
                continue;
            SquareOption& option = options.emplace_back(SquareOption{placement, doors});
            for (const Dir side : kDirs) {
                const Door door{.tiles = doorwayIn(edgeOf(Rect::at({}, square), side))};
                if (doors.has(side))
                    option.marks.at(static_cast<size_t>(side)) =
                        &form.drawing.markAt(placement.toDrawing(door).tiles.origin());
            }
            break;
        }
    }
    return options;
}

Size squareSizeOf(const PreparedRules& prepared) {
    return prepared.ofMethod.has_value() ? std::any_cast<Size>(prepared.ofMethod) : Size{};
}

const std::vector<SquareOption>& squareOptionsOf(const Candidate& candidate) {
    static const std::vector<SquareOption> kNone;
    const auto* options = std::any_cast<std::vector<SquareOption>>(&candidate.ofMethod);
    return options ? *options : kNone;
}

Size squareOf(const PreparedRules& prepared, SquareShape shape) {
    const bool grows = shape == SquareShape::AsStartRoom;
    const auto merit = [&](const Candidate& start) {
        const RoomForm& form = start.forms->back();
        return std::pair{slottedSides(form, Transform::Turn0).size() >= (grows ? 4 : 2),
                         form.drawing.tiles.extent().size().area()};
    };
    const Candidate& start = *std::ranges::max_element(prepared.supplyOf(kStartKind).candidates, {}, merit);
    const Size size =
        transformed(start.forms->back().drawing.tiles.extent().size(), start.placements.front().transform);
    const int side = std::max(size.width, size.height);
    return grows ? size : Size{side, side};
}

void fitToSquares(PreparedRules& prepared, SquareShape shape) {
    if (prepared.supplyOf(kStartKind).candidates.empty()) return;
    prepared.ofMethod = squareOf(prepared, shape);
    for (KindSupply& supply : prepared.supplies) {
        if (isFragmentKind(supply.rule->kind)) continue;
        for (Candidate& candidate : supply.candidates) {
            auto& options = candidate.ofMethod.emplace<std::vector<SquareOption>>();
            for (const RoomForm& form : *candidate.forms)
                std::ranges::copy(squareOptionsOf(form, candidate.room->turns, squareSizeOf(prepared)),
                                  std::back_inserter(options));
            if (!options.empty()) continue;
            prepared.problems.push_back(
                {"doors_miss_square",
                 candidate.required ? Severity::Error : Severity::Warning,
                 {.path = templatePath(candidate.room->name),
                  .tile = straySlotOf(candidate.forms->back().drawing.tiles)},
                 fmt::format("Template {} is {} tiles, and its doors do not fit the squares of {}, which are as large "
                             "as the start room.{}",
                             candidate.room->name, toText(candidate.forms->back().drawing.tiles.extent().size()),
                             prepared.rules->name, candidate.required ? "" : " It is left out of this level."),
                 doorRemedy(squareSizeOf(prepared))});
        }
    }
}

std::vector<const KindSupply*> connectingSupplies(const PreparedRules& prepared) {
    const std::vector<std::string> unasked = prepared.rules->unaskedKinds();
    std::vector<const KindSupply*> supplies;
    for (const KindSupply& supply : prepared.supplies)
        if (std::ranges::count(unasked, supply.rule->kind) == 0) supplies.push_back(&supply);
    return supplies;
}

Pool poolOf(const KindSupply& supply) {
    Pool pool;
    for (const bool weighted : {true, false}) {
        for (const Candidate& candidate : supply.candidates)
            if (!weighted || candidate.room->weight > 0) pool.push_back(&candidate);
        if (!pool.empty() || supply.rule->count.most > 1) break;
    }
    return pool;
}

bool offers(const Candidate& candidate, DoorNeed wanted) {
    return std::ranges::any_of(squareOptionsOf(candidate),
                               [&](const SquareOption& option) { return wanted.isMetBy(option); });
}

bool offers(const Pool& pool, DoorNeed wanted) {
    return std::ranges::any_of(pool, [&](const Candidate* candidate) { return offers(*candidate, wanted); });
}

Problems checkCombinations(const Pool& pool, Range doors, const std::string& what, const JsonPath& path, Size square) {
    std::vector<std::string> missing;
    for (int count = doors.least; count <= doors.most; ++count)
        for (int bits = 1; bits < 1 << kDirs.size(); ++bits)
            if (const auto sides = DirSet::fromBits(bits); sides.size() == count && !offers(pool, {sides}))
                missing.push_back(describeSides(sides));
    if (missing.empty()) return {};
    return {error("door_pattern_missing", {path},
                  fmt::format("No {} has exactly these doors: {}.", what, joined(missing, "; ")),
                  "Paint one, or allow a template the turn or mirror that gives them. " + doorRemedy(square))};
}

Problems checkOffers(const PreparedRules& prepared, const std::string& kind, DirSet doors) {
    if (offers(poolOf(prepared.supplyOf(kind)), {doors, false})) return {};
    return {error("door_pattern_missing", {roomRulePath(prepared.rules->name, kind)},
                  doors.empty() ? fmt::format("No template of kind {} fits a square.", kind)
                                : fmt::format("No template of kind {} opens {}.", kind, describeSides(doors)),
                  "Paint one, or allow a template the turn that does. " + doorRemedy(squareSizeOf(prepared)))};
}

Problems checkShaftsFit(const PreparedRules& prepared) {
    const Rect floor = Rect::at({}, squareSizeOf(prepared)).grown(-1);
    const auto hosts = chooseHosts(std::vector(prepared.shafts.size(), floor), prepared, {});
    return hosts ? Problems() : Problems{hosts.error()};
}

}  // namespace oddfloor
