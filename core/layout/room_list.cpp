#include "core/layout/room_list.h"

namespace oddfloor {
namespace {

int boxArea(const Placement& placement) {
    return placement.fit->cells.size().area();
}

const Candidate& drawCandidate(const Supply& supply, Random& random, Thrift thrift) {
    std::vector<int> weights;
    weights.reserve(supply.candidates.size());
    for (const Candidate& candidate : supply.candidates) weights.push_back(candidate.room->weight);
    if (thrift != Thrift::FewestAndSmallest) return supply.candidates[random.weighted(weights)];
    return *std::ranges::min_element(supply.candidates, {}, [](const Candidate& candidate) {
        return std::pair{candidate.room->weight == 0, boxArea(std::ranges::min(candidate.placements, {}, boxArea))};
    });
}

Placement drawPlacement(const Candidate& candidate, int doorCount, Random& random, Thrift thrift) {
    std::vector<Placement> offering;
    offering.reserve(candidate.placements.size());
    for (const Placement& placement : candidate.placements)
        if (placement.fit->mostDoors >= doorCount) offering.push_back(placement);
    if (thrift != Thrift::None) {
        const int smallest = boxArea(std::ranges::min(offering, {}, boxArea));
        std::erase_if(offering, [&](const Placement& placement) { return boxArea(placement) > smallest; });
    }
    return random.pick(offering);
}

void rollKind(const Supply& supply, const LevelRules& rules, StreamKey key, Thrift thrift,
              std::vector<ListedRoom>& list) {
    const RoomRule& rule = *supply.rule;
    const bool sparing = thrift == Thrift::FewestAndSmallest;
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
            drawn < std::ssize(required) ? *required[drawn] : drawCandidate(supply, random, thrift);
        const int doors =
            random.in({rule.doors.least, sparing ? rule.doors.least : std::min(rule.doors.most, candidate.mostDoors)});
        list.push_back({std::move(id), &rule, &candidate, doors, drawPlacement(candidate, doors, random, thrift)});
        ++drawn;
    }
}

}  // namespace

Thrift thriftOf(const Attempt& attempt) {
    if (attempt.number < kMostAttempts / 3) return Thrift::None;
    return attempt.number < kMostAttempts * 2 / 3 ? Thrift::TightestShift : Thrift::FewestAndSmallest;
}

std::vector<ListedRoom> rollRoomList(const Brief& brief, StreamKey key, Thrift thrift) {
    std::vector<ListedRoom> list;
    for (const Supply& supply : brief.supplies) rollKind(supply, *brief.rules, key / supply.rule->kind, thrift, list);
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
