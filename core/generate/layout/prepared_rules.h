#pragma once

#include <any>
#include <memory>
#include <mutex>

#include "core/metrics/requirements.h"
#include "core/rooms/pinned_room.h"
#include "core/rules/project.h"

namespace oddfloor {

/// A template that a rule can use.
struct Candidate {
    const RoomTemplate* room = nullptr;
    std::shared_ptr<const std::vector<RoomForm>> forms{};
    /// Each allowed form, shift and turn that suits the method and has the doors the rule needs; all at cell [0, 0].
    std::vector<CellPlacement> placements{};
    int mostDoors = 0;
    /// The rule requires it, and no pin has it.
    bool required = false;
    /// Whatever the method has worked out about it in its `prepare`.
    std::any ofMethod{};
};

struct KindSupply {
    const RoomRule* rule = nullptr;
    std::vector<Candidate> candidates{};
    std::vector<const Pin*> pins{};

    int requiredCount() const { return static_cast<int>(std::ranges::count(candidates, true, &Candidate::required)); }
    /// How many to draw: the rule's count less its pins, narrowed to what its templates allow.
    Range count() const;
};

/// A stairwell or a lift, which has a room on each storey that it serves.
struct Shaft {
    std::string id;
    ConnectorKind kind;
};

/// A template that the generator makes for itself.
struct OwnTemplate {
    std::shared_ptr<const RoomTemplate> room{};
    Candidate candidate{};
};

struct Fallback;

/// Where fallbackOf keeps its answer.
struct FallbackCache {
    std::mutex mutex;
    std::shared_ptr<const Fallback> found;
};

/// All that generating a level needs and no seed changes. It points into the project, which must outlive it.
struct PreparedRules {
    const Project* project = nullptr;
    const LevelRules* rules = nullptr;
    /// One for each room rule.
    std::vector<KindSupply> supplies{};
    std::vector<PinnedRoom> pins{};
    /// Those that the rules ask for, stairwells first; none in a level of one storey.
    std::vector<Shaft> shafts{};
    /// For each of them, the smallest room that holds it.
    std::vector<OwnTemplate> shaftTemplates{};
    /// For rooms that are bigger inside, each with its largest form.
    std::vector<OwnTemplate> insides{};
    std::optional<Requirements> requirements{};
    /// Whatever the method has worked out in its `prepare`.
    std::any ofMethod{};
    /// With an error here, no seed can give a level.
    Problems problems{};
    /// Also true if the only errors are pins that do not fit, so that the rooms can be shown and dragged right.
    bool canLayOut = false;
    std::shared_ptr<FallbackCache> fallback = std::make_shared<FallbackCache>();

    std::vector<const PinnedRoom*> pinsOn(int storey) const;
    /// Its only error is a soft-lock, so the level is still made, to show that.
    bool isStuck() const;
    /// There must be a rule for that kind.
    const KindSupply& supplyOf(std::string_view kind) const;
};

}  // namespace oddfloor
