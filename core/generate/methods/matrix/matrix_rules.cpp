#include <climits>
#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/generate/methods/matrix/matrix.h"

namespace oddfloor {
namespace {

/// A room with half of its margin, to the north and east. No two rooms can share any of these cells.
int cellsWithMargin(const Alignment& alignment) {
    Mask claimed(alignment.cells.bounds().grown(1));
    for (const Point cell : alignment.cells.bounds())
        if (alignment.cells[cell]) claimed.fill(Rect::at(cell, {2, 2}), 1);
    return static_cast<int>(std::ranges::count(claimed.values(), 1));
}

int fewestCells(const Candidate& candidate) {
    int fewest = INT_MAX;
    const Alignment* counted = nullptr;
    for (const CellPlacement& placement : candidate.placements)
        if (std::exchange(counted, placement.alignment) != placement.alignment)
            fewest = std::min(fewest, cellsWithMargin(*counted));
    return fewest;
}

int64_t fewestCells(const KindSupply& supply) {
    int64_t required = 0;
    int smallest = INT_MAX;
    for (const Candidate& candidate : supply.candidates) {
        const int cells = fewestCells(candidate);
        if (candidate.required) required += cells;
        if (candidate.room->weight > 0) smallest = std::min(smallest, cells);
    }
    return required + int64_t{smallest} * (supply.count().least - supply.requiredCount());
}

}  // namespace

Problem crowding(Place place, std::string message, const LevelRules& rules, int64_t cells, const std::string& kind) {
    Size roomy = rules.size;
    do {
        ++(roomy.width <= roomy.height ? roomy.width : roomy.height);
    } while (roomy.area() < 2 * cells && roomy.width <= kLargestLevelSide);
    if (roomy.width > kLargestLevelSide)
        return error("too_little_room", std::move(place), std::move(message),
                     fmt::format("Lower rooms.{}.count.", kind));
    return error("too_little_room", std::move(place), std::move(message),
                 fmt::format("Raise size to about {}, or lower rooms.{}.count.", toText(roomy), kind)) +
           Fix{"Raise the size to " + toText(roomy), levelPath(rules.name) / "size", toJson(roomy).dump()};
}

Result<void> narrowToMatrix(const LevelRules& rules, const RoomTemplate& room, std::vector<CellPlacement>& placements) {
    const auto withMargin = [](const CellPlacement& placement) {
        return Rect::at({}, placement.boxCells()).grown(1).size();
    };
    const Size smallest =
        withMargin(std::ranges::min(placements, {}, [&](const CellPlacement& one) { return withMargin(one).area(); }));
    std::erase_if(placements, [&](const CellPlacement& placement) {
        return withMargin(placement).width > rules.size.width || withMargin(placement).height > rules.size.height;
    });
    if (!placements.empty()) return {};
    return failure("template_too_large", {levelPath(rules.name) / "size"},
                   fmt::format("Template {} needs {} cells with its margin; the matrix is {}.", room.name,
                               toText(smallest), toText(rules.size)),
                   "Raise size, or make the template smaller.");
}

Problems checkMatrix(const PreparedRules& prepared) {
    const Size size = prepared.rules->size;
    // The south row and west column are margin for everyone.
    const int storeys = prepared.rules->storeys.count;
    int64_t total = size.width + size.height - 1;
    for (const OwnTemplate& shaft : prepared.shaftTemplates) total += fewestCells(shaft.candidate);
    total *= storeys;
    for (const PinnedRoom& pinned : prepared.pins) total += cellsWithMargin(*pinned.placement.alignment);
    int64_t largest = 0;
    const KindSupply* culprit = nullptr;
    for (const KindSupply& supply : prepared.supplies) {
        const int64_t cells = isEntranceKind(supply.rule->kind) ? 0 : fewestCells(supply);
        total += cells;
        if (cells > largest) std::tie(largest, culprit) = std::pair{cells, &supply};
    }
    if (total <= int64_t{size.area()} * storeys || !culprit) return {};
    const std::string& kind = culprit->rule->kind;
    return {
        crowding({roomRulePath(prepared.rules->name, kind) / "count"},
                 fmt::format("The rooms need {} cells with their margins, {} of them for {}; the matrix has {}.", total,
                             largest, counted(culprit->count().least, kind + " room"), size.area() * storeys),
                 *prepared.rules, total / storeys, kind)};
}

}  // namespace oddfloor
