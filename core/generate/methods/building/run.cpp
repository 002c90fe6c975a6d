#include "core/generate/methods/building/run.h"

#include <climits>

namespace oddfloor {
namespace {

/// In tiles along a row.
constexpr int kNarrowestSpare = 2;
constexpr int kWidestSpare = 7;

}  // namespace

std::vector<Door> doorsToCorridor(const Stance& stance, const Row& row, int offset, const Frame& frame) {
    std::vector<Door> doors = stance.doors;
    for (Door& door : doors) door.tiles = door.tiles.moved(stance.originIn(row, offset));
    std::erase_if(doors, [&](const Door& door) {
        return !allOf(door.tiles, [&](Point tile) { return frame.isCorridor(tile); });
    });
    return doors;
}

std::optional<int> nearestOffset(const Stance& stance, const Row& row, int wanted, const Frame& frame) {
    const Range offsets{0, row.length() - stance.width};
    wanted = std::clamp(wanted, offsets.least, offsets.most);
    for (int away = 0; away <= offsets.most; ++away)
        for (const int offset : {wanted - away, wanted + away})
            if (offsets.contains(offset) && !doorsToCorridor(stance, row, offset, frame).empty()) return offset;
    return {};
}

std::span<const Stance> Run::stancesFor(const Stances& stances, const Frame& frame) const {
    const std::span<const Stance> best = stances.bestFor(row_, free_);
    if (!row_.isCap) return best;
    // Only a short stretch of a cap has corridor before it.
    const auto opens =
        std::ranges::find_if(best, [&](const Stance& one) { return nearestOffset(one, row_, 0, frame).has_value(); });
    return opens == best.end() || free_ < row_.length() ? std::span<const Stance>() : std::span(&*opens, 1);
}

Rect Run::nextAt(Part end, int width) const {
    if (row_.isCap) return row_.tiles;
    int taken = 0;
    for (const Seated& seated : parts_.at(static_cast<size_t>(end))) taken += seated.width;
    return row_.part(end == Part::High ? row_.length() - taken - width : taken, width).tiles;
}

void Run::add(Part part, const Tenant& tenant, const Stance& stance) {
    parts_.at(static_cast<size_t>(part)).push_back({&tenant, &stance, stance.width});
    free_ -= stance.width;
}

void Run::stretchRooms(const Frame& frame) {
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        for (std::vector<Seated>& part : parts_) {
            for (Seated& seated : part) {
                const Stance* wider = seated.tenant->stances->widerThan(*seated.stance, row_.facing);
                if (!wider || wider->width - seated.width > free_ ||
                    (row_.isCap && !nearestOffset(*wider, row_, 0, frame)))
                    continue;
                free_ -= wider->width - seated.width;
                seated = {seated.tenant, wider, wider->width};
                hasGrown = true;
            }
        }
    }
}

void Run::orderMiddle(Random& random) {
    std::vector<Seated>& middle = parts_.at(static_cast<size_t>(Part::Middle));
    for (int rooms = (free_ + kWidestSpare - 1) / kWidestSpare; free_ >= kNarrowestSpare; --rooms)
        free_ -= middle.emplace_back(Seated{nullptr, nullptr, free_ / rooms}).width;
    const StreamKey lots(random.below(INT_MAX));
    std::ranges::stable_sort(middle, {}, [&](const Seated& seated) {
        return (lots / (seated.tenant ? std::string_view(seated.tenant->room->kind) : "")).value();
    });
}

void Run::finish(const Frame& frame, StreamKey key, std::vector<Bay>& bays) {
    Random random(key);
    stretchRooms(frame);
    if (!row_.isCap) orderMiddle(random);
    auto& [rooms, middle, high] = parts_;
    rooms.insert(rooms.end(), middle.begin(), middle.end());
    rooms.insert(rooms.end(), high.rbegin(), high.rend());
    if (row_.isCap && rooms.empty()) rooms.push_back({nullptr, nullptr, 0});
    if (rooms.empty()) return;

    rooms[random.below(static_cast<int>(rooms.size()))].width += free_;
    for (int offset = 0; const auto& [tenant, stance, width] : rooms) {
        Bay& bay = bays.emplace_back(Bay{row_.part(offset, width), tenant, stance});
        if (stance && width > stance->width)
            bay.offset = nearestOffset(*stance, bay.row, (width - stance->width) / 2, frame).value_or(0);
        offset += width;
    }
}

}  // namespace oddfloor
