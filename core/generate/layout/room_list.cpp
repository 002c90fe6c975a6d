#include "core/generate/layout/room_list.h"

namespace oddfloor {
namespace {

int boxArea(const CellPlacement& placement) {
    return placement.alignment->cells.size().area();
}

const Candidate& drawCandidate(const KindSupply& supply, Random& random, SpaceSaving saving) {
    std::vector<int> weights;
    weights.reserve(supply.candidates.size());
    for (const Candidate& candidate : supply.candidates) weights.push_back(candidate.room->weight);
    if (saving != SpaceSaving::FewestAndSmallest) return supply.candidates[random.weighted(weights)];
    return *std::ranges::min_element(supply.candidates, {}, [](const Candidate& candidate) {
        return std::pair{candidate.room->weight == 0, boxArea(std::ranges::min(candidate.placements, {}, boxArea))};
    });
}

CellPlacement drawPlacement(const Candidate& candidate, int doorCount, Random& random, SpaceSaving saving) {
    std::vector<CellPlacement> offering;
    offering.reserve(candidate.placements.size());
    for (const CellPlacement& placement : candidate.placements)
        if (placement.alignment->mostDoors >= doorCount) offering.push_back(placement);
    if (saving != SpaceSaving::None) {
        const int smallest = boxArea(std::ranges::min(offering, {}, boxArea));
        std::erase_if(offering, [&](const CellPlacement& placement) { return boxArea(placement) > smallest; });
    }
    return random.pick(offering);
}

void rollKind(const KindSupply& supply, const LevelRules& rules, StreamKey key, SpaceSaving saving,
              std::vector<ListedRoom>& list) {
    const RoomRule& rule = *supply.rule;
    const bool sparing = saving == SpaceSaving::FewestAndSmallest;
    // Drawn from the whole range and then less the pins, so that pinning a room leaves the total as it was.
    const int total = Random(key / "count").in(rule.count);
    const int count =
        sparing ? supply.count().least
                : std::clamp(total - static_cast<int>(supply.pins.size()), supply.count().least, supply.count().most);
    std::vector<const Candidate*> required;
    for (const Candidate& candidate : supply.candidates)
        if (candidate.required) required.push_back(&candidate);

    for (int ordinal = 0, drawn = 0; drawn < count; ++ordinal) {
        std::string id = roomId(rule.kind, ordinal + 1);
        if (rules.findPin(id)) continue;
        Random random(key / ordinal);
        const Candidate& candidate =
            drawn < std::ssize(required) ? *required[drawn] : drawCandidate(supply, random, saving);
        const int doors =
            random.in({rule.doors.least, sparing ? rule.doors.least : std::min(rule.doors.most, candidate.mostDoors)});
        list.push_back({std::move(id), &rule, &candidate, doors, drawPlacement(candidate, doors, random, saving)});
        ++drawn;
    }
}

}  // namespace

SpaceSaving spaceSavingOf(const Attempt& attempt) {
    if (attempt.number < kMostAttempts / 3) return SpaceSaving::None;
    return attempt.number < kMostAttempts * 2 / 3 ? SpaceSaving::TightestShift : SpaceSaving::FewestAndSmallest;
}

std::vector<ListedRoom> rollRoomList(const PreparedRules& prepared, StreamKey key, SpaceSaving saving) {
    std::vector<ListedRoom> list;
    for (const KindSupply& supply : prepared.supplies)
        rollKind(supply, *prepared.rules, key / supply.rule->kind, saving, list);
    return list;
}

int64_t detourTo(Point cell, const Draft& draft, const LevelRules& rules) {
    const Point anchor{rules.anchor, 0};
    const Point way =
        cellOf(std::ranges::find(draft.level.rooms, kEndKind, &Room::kind)->tiles.bounds().middle()) - anchor;
    const Point offset = cell - anchor;
    return std::abs(int64_t{way.x} * offset.y - int64_t{way.y} * offset.x);
}

}  // namespace oddfloor
