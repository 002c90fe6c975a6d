#include "core/generate/methods/building/packing.h"

#include <climits>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/layout/method.h"
#include "core/generate/methods/building/run.h"

namespace oddfloor {
namespace {

/// In a snug building, a room takes no row that is deeper than it by more than this, unless all are.
constexpr int kMostWaste = 2;

/// One place that a room could have.
struct Offer {
    Run* run = nullptr;
    Run::Part part = Run::Part::Middle;
    std::span<const Stance> stances{};
    int cost = INT_MAX;
};

std::string_view wordsFor(RoomPlace place) {
    constexpr std::array<std::string_view, kNames<RoomPlace>.size()> kWords{
        "", " at an outer wall", " away from the outer walls", " at a corner", " at the end of a corridor", "", ""};
    return kWords.at(static_cast<size_t>(place));
}

class StoreyPacker {
public:
    StoreyPacker(const Frame& frame, std::vector<Row> rows, int storey, const LevelRules& rules, StreamKey key)
        : frame_(frame), rows_(std::move(rows)), storey_(storey), rules_(rules), key_(key) {}

    Result<std::vector<Bay>> pack(std::span<const Tenant> tenants) && {
        for (const Tenant& tenant : tenants) {
            if (!tenant.pinned)
                queue_.push_back(&tenant);
            else if (!seatPinned(tenant))
                return refusal(tenant);
        }
        for (const Row& row : rows_) runs_.emplace_back(row);
        std::ranges::sort(queue_, {}, [&](const Tenant* tenant) { return turnOf(*tenant); });

        for (const Tenant*& next : queue_)
            if (const Tenant* tenant = std::exchange(next, nullptr); tenant && !seatWithFollowers(*tenant))
                return refusal(*refused_);
        for (size_t index = 0; index < runs_.size(); ++index)
            runs_[index].finish(frame_, key_ / "row" / static_cast<int>(index), bays_);
        return std::move(bays_);
    }

private:
    /// The choosy first, and of those alike the large.
    std::tuple<int, int, int, uint64_t> turnOf(const Tenant& tenant) const {
        constexpr std::array<int, kNames<RoomPlace>.size()> kTurns{6, 5, 4, 1, 0, 3, 7};
        const Stance& smallest = *tenant.stances->smallest();
        const int turn = kTurns.at(static_cast<size_t>(tenant.place()));
        int early = caresWhere(tenant) ? 2 : turn;
        // Few rows can hold it.
        if (smallest.depth > frame_.depth) early = 1;
        return {tenant.place() == RoomPlace::NextTo ? turn : std::min(turn, early), -smallest.depth, -smallest.width,
                (key_ / tenant.id).value()};
    }

    static bool keepsOutOfTheWay(const Tenant& tenant) {
        return tenant.room->kind == kEndKind || (tenant.rule && tenant.rule->story);
    }

    /// Whatever its rule's place is.
    bool caresWhere(const Tenant& tenant) const {
        return tenant.room->kind == kStartKind || keepsOutOfTheWay(tenant) || isFollowed(tenant);
    }

    bool isFollowed(const Tenant& tenant) const {
        return std::ranges::any_of(rules_.rooms, [&](const RoomRule& rule) {
            return rule.place == RoomPlace::NextTo && rule.nextTo == tenant.room->kind;
        });
    }

    /// Where it is pinned, or else as near to that as a row allows.
    bool seatPinned(const Tenant& tenant) {
        const Pin& pin = *tenant.pinned->pin;
        const Rect wanted =
            Placement{nullptr, pin.turn, pin.at}.toLevel(tenant.pinned->form->drawing.tiles.extent().grown(-1));
        std::optional<std::pair<int, Bay>> best;
        for (const Row& row : rows_) {
            for (const Stance& stance : tenant.stances->facing(row.facing)) {
                if (stance.depth > row.depth() || stance.width > row.length()) continue;
                const auto offset = nearestOffset(stance, row, row.offsetOf(wanted), frame_);
                if (!offset) continue;
                const int cost = 2 * manhattan(stance.originIn(row, *offset), wanted.origin()) +
                                 (stance.placement.transform == pin.turn ? 0 : 1);
                if (!best || cost < best->first)
                    best = {cost, row.isCap ? Bay{row, &tenant, &stance, *offset}
                                            : Bay{row.part(*offset, stance.width), &tenant, &stance}};
            }
        }
        if (!best) return false;
        cutOut(rows_, bays_.emplace_back(best->second).row.tiles);
        seated_.emplace_back(&tenant, best->second.row.tiles);
        return true;
    }

    /// One room of each kind that is to lie next to it comes at once, while the place beside it is free.
    bool seatWithFollowers(const Tenant& tenant) {
        if (!seat(tenant)) {
            refused_ = &tenant;
            return false;
        }
        for (const RoomRule& rule : rules_.rooms) {
            if (rule.place != RoomPlace::NextTo || rule.nextTo != tenant.room->kind) continue;
            const auto follower =
                std::ranges::find_if(queue_, [&](const Tenant* one) { return one && one->rule == &rule; });
            if (follower != queue_.end() && !seatWithFollowers(*std::exchange(*follower, nullptr))) return false;
        }
        return true;
    }

    bool seat(const Tenant& tenant) {
        Random random(key_ / "seat" / tenant.id);
        const RoomPlace place = tenant.place();
        const bool isAnchored = place >= RoomPlace::Corner || caresWhere(tenant);
        const int allowed = wasteAllowedTo(tenant);
        const int whim = isUnaskedKind(tenant.room->kind) ? 8 : 2;
        Offer best;
        for (Run& run : runs_) {
            const std::span<const Stance> stances = run.stancesFor(*tenant.stances, frame_);
            if (stances.empty() || !suits(run.row(), place)) continue;
            const int waste = run.row().depth() - stances.front().depth;
            if (waste > allowed && !run.row().isCap) continue;
            const int misfit = 3 * waste + (stances.front().hasWindows == run.row().isOutside ? 0 : 4);

            const auto offer = [&](Run::Part part, int cost) {
                if (cost < best.cost) best = {&run, part, stances, cost};
            };
            // The emptiest row, so that they fill evenly.
            if (!isAnchored) offer(Run::Part::Middle, 1000 * misfit - run.free() * random.in({7, 13}));
            for (const Run::Part end : {Run::Part::Low, Run::Part::High})
                if (isAnchored && suits(run, end, place))
                    offer(end,
                          misfit + costOf(tenant, run, run.nextAt(end, stances.front().width)) + random.below(whim));
        }
        if (!best.run) return false;
        const Stance& stance = random.pick(best.stances);
        if (isAnchored) seated_.emplace_back(&tenant, best.run->nextAt(best.part, stance.width));
        best.run->add(best.part, tenant, stance);
        return true;
    }

    int wasteAllowedTo(const Tenant& tenant) const {
        int least = INT_MAX;
        for (const Row& row : frame_.outline.isSnug ? std::span(frame_.rows) : std::span<const Row>())
            if (const auto stances = tenant.stances->bestFor(row, INT_MAX);
                !stances.empty() && !row.isCap && suits(row, tenant.place()))
                if (least = std::min(least, row.depth() - stances.front().depth); least <= kMostWaste) break;
        return std::max(least, kMostWaste);
    }

    static bool suits(const Row& row, RoomPlace place) {
        if (row.isCap) return place == RoomPlace::End;
        return row.isOutside ? place != RoomPlace::Inside : place != RoomPlace::Outside && place != RoomPlace::Corner;
    }

    bool suits(const Run& run, Run::Part end, RoomPlace place) const {
        const Dir side = end == Run::Part::High ? run.row().along() : opposite(run.row().along());
        if (place == RoomPlace::Corner) return run.isEmptyAt(end) && frame_.hasCorner(run.row(), side);
        return place != RoomPlace::End || run.row().isCap ||
               (run.isEmptyAt(end) && frame_.endsCorridor(run.row(), side));
    }

    /// In tiles, of a place at the end of a run.
    int costOf(const Tenant& tenant, const Run& run, Rect tiles) const {
        constexpr int kFar = 10'000;
        const std::string& kind = tenant.room->kind;
        int nearest = kFar;
        if (tenant.place() == RoomPlace::Stairs) {
            for (const Row& shaft :
                 std::span(frame_.shafts)
                     .first(std::min<size_t>(frame_.shafts.size(), std::max(rules_.storeys.stairwells, 1))))
                nearest = std::min(nearest, gapBetween(tiles, shaft.tiles));
            return 4 * nearest;
        }
        if (tenant.place() == RoomPlace::NextTo) {
            // The last first, as it has nobody beside it yet.
            for (const auto& [other, bay] : seated_)
                if (other->room->kind == tenant.rule->nextTo)
                    nearest = std::min(nearest, 4 * gapBetween(tiles, bay) + (other == seated_.back().first ? 0 : 3));
            return 4 * nearest;
        }
        int cost = tenant.place() == RoomPlace::End && !run.row().isCap ? kFar : 0;
        const Rect door = Rect::at({frame_.outline.tiles.bounds().middle().x, 0});
        if (kind == kStartKind) cost += gapBetween(tiles, door);
        if (keepsOutOfTheWay(tenant))
            cost -= gapBetween(tiles, frame_.shafts.empty() ? door : frame_.shafts.front().tiles);
        // It leaves its followers the most space.
        return isFollowed(tenant) ? cost - std::min(run.free() - tenant.stances->smallest()->width, 12) * 4 : cost;
    }

    tl::unexpected<Problem> refusal(const Tenant& tenant) const {
        const Stance& smallest = *tenant.stances->smallest();
        const std::string& kind = tenant.room->kind;
        if (std::ranges::all_of(frame_.rows,
                                [&](const Row& row) { return tenant.stances->facing(row.facing).empty(); }))
            return failure(
                "no_front_door", {templatePath(tenant.room->name) / "turns"},
                fmt::format("Template {} has no turn that brings a door slot to a corridor of this building.",
                            tenant.room->name),
                "Allow it more turns, or paint a slot in another wall.");
        const bool isChoosy = !tenant.pinned && !wordsFor(tenant.place()).empty();
        return failure(
            "no_place_for_room",
            {.path = tenant.pinned ? pinPath(rules_.name, tenant.id) : roomRulePath(rules_.name, kind),
             .storey = storey_},
            fmt::format("Storey {} has no place left{} for {} (template {}, {} m within its walls).", storey_,
                        isChoosy ? wordsFor(tenant.place()) : "", tenant.id, tenant.room->name,
                        toText(Size{smallest.width, smallest.depth})),
            isChoosy ? fmt::format(
                           "Ask for fewer such rooms, choose another outline, or set rooms.{}.place to anywhere.", kind)
                     : "Ask for fewer rooms or more storeys, or make the outline larger.");
    }

    const Frame& frame_;
    std::vector<Row> rows_;
    int storey_;
    const LevelRules& rules_;
    StreamKey key_;
    std::vector<Run> runs_;
    /// Null once it is seated.
    std::vector<const Tenant*> queue_;
    const Tenant* refused_ = nullptr;
    /// Those whose places are known before their runs are finished.
    std::vector<std::pair<const Tenant*, Rect>> seated_;
    std::vector<Bay> bays_;
};

}  // namespace

Result<Bays> packRows(const Frame& frame, const Tenants& tenants, const LevelRules& rules, StreamKey key) {
    Bays all;
    // With the storeys that their rooms stand on.
    std::vector<std::pair<int, Bay>> rising;
    for (int storey = 0; storey < std::ssize(tenants); ++storey) {
        std::erase_if(rising, [&](const auto& one) {
            return !risesThrough(*one.second.tenant->room, storey - one.first, rules);
        });
        std::vector<Row> rows = frame.rows;
        for (const auto& [from, bay] : rising) cutOut(rows, bay.row.tiles);
        if (storey == 0) cutOut(rows, frame.passage);

        auto bays = StoreyPacker(frame, std::move(rows), storey, rules, onStorey(key, storey)).pack(tenants[storey]);
        if (!bays) return tl::unexpected(std::move(bays.error()));
        const size_t own = bays->size();
        for (const auto& [from, bay] : rising) bays->push_back({bay.row, bay.tenant});
        for (const Bay& bay : std::span(*bays).first(own))
            if (bay.tenant) rising.emplace_back(storey, bay);
        all.push_back(std::move(*bays));
    }
    return all;
}

}  // namespace oddfloor
