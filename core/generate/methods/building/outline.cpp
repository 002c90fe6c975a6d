#include "core/generate/methods/building/outline.h"

#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text.h"

namespace oddfloor {
namespace {

/// In tiles.
constexpr int kShallowestCore = 4;
constexpr int kNarrowestYard = 6;
constexpr int kShortestWing = 6;
/// A room gains up to this much to make an outer wall straight.
constexpr int kSlightStep = 1;

constexpr int roundedUpToCell(int tiles) {
    return tiles + (tiles & 1);
}

int coreOf(const Demand& demand) {
    return demand.insideDepth == 0 ? 0 : std::max(roundedUpToCell(demand.insideDepth), kShallowestCore);
}

/// Of a wing between its two outer rows.
int middleOf(const Demand& demand) {
    return demand.insideDepth == 0 ? demand.width : 2 * demand.width + coreOf(demand);
}

/// The first runs along the south of `box` and is `first` tiles thick. The others are `thickness`.
std::vector<Wing> wingsIn(Rect box, OutlineShape shape, int first, int thickness) {
    if (shape == OutlineShape::Bar) return {{box, box.width >= box.height}};
    const int across = shape == OutlineShape::Ring ? thickness : 0;
    const Rect west{box.x, box.y + first, thickness, box.height - first - across};
    std::vector<Wing> wings{{{box.x, box.y, box.width, first}, true}, {west, false}};
    if (shape != OutlineShape::L) wings.push_back({west.moved({box.width - thickness, 0}), false});
    if (shape == OutlineShape::Ring) wings.push_back({{box.x, west.endY(), box.width, thickness}, true});
    return wings;
}

/// The ends of wings that have nothing beyond them, by wing and side. Those that no other wing joins come first.
std::vector<std::pair<size_t, Dir>> freeEndsOf(const Outline& outline, int depth, bool withCorners) {
    std::vector<std::pair<size_t, Dir>> ends;
    std::vector<std::pair<size_t, Dir>> corners;
    for (size_t index = 0; index < outline.wings.size(); ++index) {
        const Wing& wing = outline.wings[index];
        for (const Dir side : {wing.asRow().along(), opposite(wing.asRow().along())}) {
            const Rect edge = edgeOf(wing.tiles, side);
            const auto meets = [&](Rect tiles) {
                return std::ranges::any_of(outline.wings, [&](const Wing& other) {
                    return &other != &wing && !other.tiles.clipped(tiles).empty();
                });
            };
            if (meets(edge.moved(step(side)))) continue;
            (meets(edge.united(edge.moved(step(side) * -depth)).grown(1)) ? corners : ends).emplace_back(index, side);
        }
    }
    if (withCorners) ends.insert(ends.end(), corners.begin(), corners.end());
    return ends;
}

int capDepthOf(std::span<const Stances* const> rooms) {
    int depth = 0;
    for (const Stances* room : rooms) depth = std::max(depth, room->smallest()->depth);
    return depth;
}

/// A pavilion beyond the wing's end, which holds each of the rooms with a door on the corridor.
Row capBeyond(Wing& wing, Dir side, Rect corridor, std::span<const Stances* const> rooms) {
    if (const Point beyond = edgeOf(wing.tiles, side).origin() + side;
        cellOf(beyond) == cellOf(beyond + opposite(side)))
        wing.tiles = wing.tiles.united(wing.tiles.moved(step(side)));
    const Rect first = edgeOf(wing.tiles, side).moved(step(side));
    const Row whole{first.united(first.moved(step(side) * (capDepthOf(rooms) - 1))), opposite(side), true, true};
    const Row mouth{corridor, whole.facing};

    Range span{whole.offsetOf(corridor), whole.offsetOf(corridor) + mouth.length()};
    for (const Stances* room : rooms) {
        const auto fitting = room->bestFor(whole, kLargestTemplateSide);
        if (fitting.empty()) continue;
        const Stance* stance = fitting.data();
        while (const Stance* wider = room->widerThan(*stance, whole.facing)) {
            if (wider->width > whole.length()) break;
            stance = wider;
        }
        const Row door{stance->doors[stance->doors.size() / 2].tiles, whole.facing};
        const int low = whole.offsetOf(corridor) + (mouth.length() - door.length()) / 2 + door.offsetOf({});
        span = {std::min(span.least, low), std::max(span.most, low + stance->width)};
    }
    if (span.least > 0 && span.least <= kSlightStep) span.least = 0;
    if (span.most < whole.length() && span.most >= whole.length() - kSlightStep) span.most = whole.length();
    return whole.part(span.least, span.most - span.least);
}

/// Takes the caps out of the wings, as far as there are ends to spare.
void carveCaps(Outline& outline, const Demand& demand) {
    for (const std::vector<const Stances*>& rooms : demand.ends) {
        const int depth = roundedUpToCell(capDepthOf(rooms));
        for (const auto& [index, side] : freeEndsOf(outline, depth, false)) {
            Wing& wing = outline.wings[index];
            const Rect edge = edgeOf(wing.tiles, side);
            const auto isBeyond = [&, beyond = edge.moved(step(side))](const Row& cap) {
                return cap.tiles.contains(beyond);
            };
            if (wing.asRow().length() < depth + kShortestWing || std::ranges::any_of(outline.caps, isBeyond)) continue;
            outline.caps.push_back({edge.united(edge.moved(step(side) * (1 - depth))), opposite(side), true, true});
            wing.tiles = wing.tiles.clipped(wing.tiles.moved(step(side) * -depth));
            break;
        }
    }
}

/// Moves all of it by whole cells to begin at the origin, and marks its tiles.
void settle(Outline& outline, Rect bulge) {
    std::vector<Rect*> parts{&bulge};
    for (Wing& wing : outline.wings) parts.push_back(&wing.tiles);
    for (Row& cap : outline.caps) parts.push_back(&cap.tiles);
    Rect bounds;
    for (const Rect* part : parts) bounds = bounds.united(*part);
    bounds = tilesOf(cellsAround(bounds));

    outline.tiles = Mask(bounds.size());
    for (Rect* part : parts) outline.tiles.fill(*part = part->moved(bounds.origin() * -1), 1);
}

/// A wing runs away from the one that it joins, unless it is much wider than it is long.
bool runsEast(Rect tiles, std::span<const Wing> earlier) {
    const auto joinsOn = [&](Point way) {
        return std::ranges::any_of(earlier, [&](const Wing& wing) {
            return !wing.tiles.clipped(tiles.moved(way).united(tiles.moved(way * -1))).empty();
        });
    };
    if (joinsOn({0, 1}) && tiles.width <= 2 * tiles.height) return false;
    return (joinsOn({1, 0}) && tiles.height <= 2 * tiles.width) || tiles.width >= tiles.height;
}

Result<Outline> paintedOutline(const LevelRules& rules) {
    constexpr size_t kMostWings = 64;
    const Grid<OutlineCell>& cells = rules.building.cells;
    const Place place{below(levelPath(rules.name), "building.outline")};
    const auto parts = regionsOf(cells.bounds(), [&](Point cell) { return cells[cell] == OutlineCell::Built; });
    if (parts.empty())
        return failure("no_outline", place, "The outline has not been painted.",
                       "Choose Outline in the Palette and paint on the plan, or choose another outline.");
    if (parts.size() > 1)
        return failure("outline_in_pieces", {.path = place.path, .cell = parts[1].front()},
                       "This part of the outline is not joined to the rest.", "Paint cells between them, or erase it.");

    Outline outline{Mask(tilesOf(cells.extent().united(Rect::at({}))))};
    for (const Point cell : parts.front()) outline.tiles.fill(tilesOf(cell), 1);
    for (Grid<OutlineCell> left = cells; outline.wings.size() < kMostWings;) {
        const Rect wing = largestRectIn(left.bounds(), kShortestWing / kTilesPerCell,
                                        [&](Point cell) { return left[cell] == OutlineCell::Built; });
        if (wing.empty()) break;
        outline.wings.push_back({tilesOf(wing), runsEast(tilesOf(wing), outline.wings)});
        left.fill(wing, OutlineCell::Open);
    }
    if (!outline.wings.empty()) return outline;
    return failure("outline_too_narrow", place, "The outline is nowhere wide enough for a corridor and a room.",
                   "Paint it at least 3 cells wide, and 6 for rooms on both sides.");
}

Result<Outline> sizedOutline(const LevelRules& rules, const Demand& demand) {
    const OutlineShape shape = rules.building.outline;
    const Rect box = tilesOf(Rect::at({}, rules.size));
    const int thickness = 2 * roundedUpToCell(demand.depth) + middleOf(demand);
    const int first =
        thickness + roundedUpToCell(std::max(demand.depth, demand.deepDepth)) - roundedUpToCell(demand.depth);
    const Size least{thickness * (shape == OutlineShape::L ? 1 : 2) + kNarrowestYard,
                     first + kNarrowestYard + (shape == OutlineShape::Ring ? thickness : 0)};
    if (shape != OutlineShape::Bar && !box.contains(Rect::at({}, least))) {
        const Size cells = cellsAround(box.united(Rect::at({}, least))).size();
        return tl::unexpected(
            error("outline_too_narrow", {levelPath(rules.name) / "size"},
                  fmt::format("The wings are {} m thick with these rooms, so this outline takes at least {} cells.",
                              first, toText(cellsAround(Rect::at({}, least)).size())),
                  "Raise size or leave it out, or choose the outline bar.") +
            changeTo(levelPath(rules.name) / "size", toJson(cells)));
    }

    Outline outline{Mask(box), wingsIn(box, shape, first, thickness)};
    for (const Wing& wing : outline.wings) outline.tiles.fill(wing.tiles, 1);
    return outline;
}

}  // namespace

Outline outlineFor(const Demand& demand, OutlineShape shape, int length) {
    const int thickness = 2 * demand.depth + middleOf(demand);
    const auto share = [&](int percent) { return std::max(roundedUpToCell(length * percent / 100), kNarrowestYard); };
    // The rows of odd depth lie off the cells, so that the corridors lie on them. A wing's free end is on a cell too.
    const int odd = demand.depth & 1;
    const std::array<Rect, 4> boxes{{{0, odd, std::max(share(100), thickness), thickness},
                                     {odd, odd, thickness + share(55) + odd, thickness + share(45) + odd},
                                     {odd, odd, 2 * thickness + share(30), thickness + share(35) + odd},
                                     {odd, odd, 2 * thickness + share(30), 2 * thickness + share(20)}}};
    Outline outline{.wings = wingsIn(boxes.at(static_cast<size_t>(shape)), shape, thickness, thickness),
                    .isSnug = true};

    const auto ends = freeEndsOf(outline, 1, true);
    for (size_t i = 0; i < std::min(ends.size(), demand.ends.size()); ++i) {
        Wing& wing = outline.wings[ends[i].first];
        outline.caps.push_back(capBeyond(wing, ends[i].second, wing.strip(demand.depth, demand.width), demand.ends[i]));
    }

    const Rect south = outline.wings.front().tiles;
    const int bulge = std::max(demand.deepDepth - demand.depth, 0);
    settle(outline,
           Rect{south.x + (south.width - demand.deepLength) / 2, south.y - bulge, demand.deepLength, bulge}.clipped(
               south.moved({0, -bulge}).united({south.x, south.y - 1, south.width, 1})));
    return outline;
}

Result<Outline> outlineOf(const LevelRules& rules, const Demand& demand) {
    return (rules.building.outline == OutlineShape::Painted ? paintedOutline(rules) : sizedOutline(rules, demand))
        .map([&](Outline outline) {
            carveCaps(outline, demand);
            return outline;
        });
}

std::vector<int> corridorsOf(const Outline& outline, const Wing& wing, const Demand& demand) {
    constexpr int kShallowestRow = 3;
    const int width = demand.width;
    if (outline.isSnug)
        return demand.insideDepth == 0 ? std::vector{demand.depth}
                                       : std::vector{demand.depth, demand.depth + middleOf(demand) - width};

    const int thickness = wing.asRow().depth();
    const int last = roundedUpToCell(demand.depth);
    const int first = &wing == outline.wings.data() ? std::max(last, roundedUpToCell(demand.deepDepth)) : last;
    if (thickness < first + width + kShallowestRow) return {std::max(thickness - width, kTilesPerCell)};
    const int between = thickness - first - last - 2 * width;
    if (between < std::max(coreOf(demand), kShallowestCore)) return {std::max(first, (thickness - width) / 2 & ~1)};

    const int pitch = std::max(2 * (demand.depth + kSlightStep), coreOf(demand)) + width;
    const int cores = (between + width + pitch - 1) / pitch;
    std::vector<int> offsets;
    for (int i = 0; i <= cores; ++i) offsets.push_back(first + ((between + width) * i / cores & ~1));
    return offsets;
}

}  // namespace oddfloor
