#include "core/generate/layout/room_list.h"

#include <map>

#include "core/generate/layout/shafts.h"
#include "core/generate/layout/template_tally.h"

namespace oddfloor {
namespace {

int boxArea(const CellPlacement& placement) {
    return placement.alignment->cells.size().area();
}

const Candidate& drawCandidate(const KindSupply& supply, const TemplateTally& tally, Random& random,
                               SpaceSaving saving) {
    std::vector<int> weights;
    weights.reserve(supply.candidates.size());
    for (const Candidate& candidate : supply.candidates)
        weights.push_back(tally.allows(*candidate.room) ? candidate.room->weight : 0);
    if (saving != SpaceSaving::FewestAndSmallest) return supply.candidates[random.weighted(weights)];
    return *std::ranges::min_element(supply.candidates, {}, [&](const Candidate& candidate) {
        return std::pair{candidate.room->weight == 0 || !tally.allows(*candidate.room),
                         boxArea(std::ranges::min(candidate.placements, {}, boxArea))};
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

/// Deals out the rooms of one kind. A pin takes up a turn of its storey, whichever room it is.
class Dealer {
public:
    Dealer(const KindSupply& supply, int first, int total) : rule_(*supply.rule), first_(first) {
        for (int ordinal = 0; ordinal < total; ++ordinal) ++turns_[storeyInTurn(rule_, first, ordinal)];
        for (const Pin* pin : supply.pins) --turns_[pin->storey];
    }

    int storeyOf(int ordinal) {
        int storey = storeyInTurn(rule_, first_, ordinal);
        if (const auto other = std::ranges::find_if(turns_, [](const auto& left) { return left.second > 0; });
            turns_[storey] <= 0 && other != turns_.end())
            storey = other->first;
        --turns_[storey];
        return storey;
    }

private:
    const RoomRule& rule_;
    int first_;
    std::map<int, int> turns_;
};

/// `first` is whose turn it is, and moves on.
void rollKind(const KindSupply& supply, const PreparedRules& prepared, const Draft& draft, StreamKey key,
              SpaceSaving saving, int& first, std::vector<std::vector<ListedRoom>>& lists) {
    const LevelRules& rules = *prepared.rules;
    const RoomRule& rule = *supply.rule;
    TemplateTally tally(prepared);
    const bool sparing = saving == SpaceSaving::FewestAndSmallest;
    // Drawn from the whole range and then less the pins, so that pinning a room leaves the total as it was.
    const int total = Random(key / "count").in(rule.count);
    const int count =
        sparing ? supply.count().least
                : std::clamp(total - static_cast<int>(supply.pins.size()), supply.count().least, supply.count().most);
    std::vector<const Candidate*> required;
    for (const Candidate& candidate : supply.candidates)
        if (candidate.required) required.push_back(&candidate);

    Dealer dealer(supply, first, count + static_cast<int>(supply.pins.size()));
    first += count + static_cast<int>(supply.pins.size());
    for (int ordinal = 0, drawn = 0; drawn < count; ++ordinal) {
        std::string id = roomId(rule.kind, ordinal + 1);
        if (rules.findPin(id)) continue;
        Random random(key / ordinal);
        const Candidate& candidate =
            drawn < std::ssize(required) ? *required[drawn] : drawCandidate(supply, tally, random, saving);
        tally.add(*candidate.room);
        const int doors =
            random.in({rule.doors.least, sparing ? rule.doors.least : std::min(rule.doors.most, candidate.mostDoors)});
        const int ofEnd = rule.kind == kEndKind ? draft.endStorey : draft.startStorey;
        lists[isUnaskedKind(rule.kind) ? ofEnd : dealer.storeyOf(ordinal)].push_back(
            {std::move(id), &rule, &candidate, doors, drawPlacement(candidate, doors, random, saving)});
        ++drawn;
    }
}

/// A stairwell that is alone on its storey has nothing to open onto.
void shutLoneRoom(Draft& draft, int number) {
    Storey& storey = draft.level.storeys[number];
    if (storey.rooms.size() != 1 || storey.rooms.front().role != RoomRole::Shaft) return;
    DraftRoom& origin = draft.storeys[number].draftRooms.front();
    storey.doors = origin.doors = {};
    storey.rooms.front().tiles = origin.placement.build({});
}

}  // namespace

SpaceSaving spaceSavingOf(const Attempt& attempt) {
    if (attempt.number < kMostAttempts / 3) return SpaceSaving::None;
    return attempt.number < kMostAttempts * 2 / 3 ? SpaceSaving::TightestShift : SpaceSaving::FewestAndSmallest;
}

int storeyInTurn(const RoomRule& rule, int first, int ordinal) {
    return rule.storeys[(first + ordinal) % rule.storeys.size()];
}

std::vector<std::vector<ListedRoom>> rollRoomLists(const PreparedRules& prepared, const Draft& draft, StreamKey key,
                                                   SpaceSaving saving) {
    static const RoomRule kOfShaft;
    const LevelRules& rules = *prepared.rules;
    std::vector<std::vector<ListedRoom>> lists(rules.storeys.count);
    int first = Random(key / "first storey").below(rules.storeys.count);
    for (const KindSupply& supply : prepared.supplies)
        rollKind(supply, prepared, draft, key / supply.rule->kind, saving, first, lists);
    for (size_t i = 0; i < prepared.shafts.size(); ++i) {
        const Candidate& candidate = prepared.shaftTemplates[i].candidate;
        Random random(key / "shaft" / prepared.shafts[i].id);
        lists[0].push_back({shaftRoom(prepared.shafts[i], 0, rules).id, &kOfShaft, &candidate, 1,
                            drawPlacement(candidate, 1, random, SpaceSaving::TightestShift)});
    }
    return lists;
}

std::vector<ListedRoom> rollFragments(const PreparedRules& prepared, const Draft& draft, StreamKey key) {
    std::vector<std::vector<ListedRoom>> lists(draft.storeys.size());
    for (int first = 0; const KindSupply& supply : prepared.supplies)
        if (isFragmentKind(supply.rule->kind))
            rollKind(supply, prepared, draft, key / supply.rule->kind, SpaceSaving::None, first, lists);
    return std::move(lists[draft.startStorey]);
}

Result<void> layOutEachStorey(const PreparedRules& prepared, const Attempt& attempt, Draft& draft,
                              Result<void> (*layOut)(const PreparedRules&, const Attempt&, int storey,
                                                     std::vector<ListedRoom>&, Draft&)) {
    auto lists = rollRoomLists(prepared, draft, attempt.key / "list", spaceSavingOf(attempt));
    for (int storey = 0; storey < draft.level.storeyCount(); ++storey)
        if (Result<void> laidOut = layOut(prepared, attempt, storey, lists[storey], draft); !laidOut) return laidOut;
    for (int storey = 0; storey < draft.level.storeyCount(); ++storey) shutLoneRoom(draft, storey);
    return {};
}

Range countOn(const KindSupply& supply, int storey) {
    if (!supply.rule->mayLieOn(storey)) return {};
    const auto storeys = static_cast<int>(supply.rule->storeys.size());
    return {supply.count().least / storeys, (supply.count().most + storeys - 1) / storeys};
}

int64_t detourTo(Point cell, const Storey& storey, const LevelRules& rules) {
    const Point anchor{rules.anchor, 0};
    auto goal = std::ranges::find(storey.rooms, kEndKind, &Room::kind);
    if (goal == storey.rooms.end()) goal = std::ranges::find(storey.rooms, RoomRole::Shaft, &Room::role);
    const Point way = cellOf(goal->tiles.bounds().middle()) - anchor;
    const Point offset = cell - anchor;
    return std::abs(int64_t{way.x} * offset.y - int64_t{way.y} * offset.x);
}

}  // namespace oddfloor
