#pragma once

#include <memory>
#include <mutex>

#include "core/project/project.h"
#include "core/rooms/pinned_room.h"

namespace oddfloor {

/// A way for a template to stand in a square whose south-west tile is [0, 0], and the sides that it then opens.
struct SquareFit {
    Siting siting;
    DirSet doors;
};

/// A template that a rule can use.
struct Candidate {
    const RoomTemplate* room = nullptr;
    std::shared_ptr<const std::vector<RoomForm>> forms{};
    /// Each allowed form, shift and turn that suits the method and has the doors the rule needs; all at cell [0, 0].
    std::vector<Placement> placements{};
    int mostDoors = 0;
    /// The rule requires it, and no pin has it.
    bool required = false;
    /// Where rooms are equal squares.
    std::vector<SquareFit> squareFits{};
};

struct Supply {
    const RoomRule* rule = nullptr;
    std::vector<Candidate> candidates{};
    std::vector<const Pin*> pins{};

    int requiredCount() const { return static_cast<int>(std::ranges::count(candidates, true, &Candidate::required)); }
    /// How many to draw: the rule's count less its pins, narrowed to what its templates allow.
    Range count() const;
};

struct Fallback;
struct FlowBrief;

/// Where fallbackOf keeps its answer.
struct FallbackCache {
    std::mutex mutex;
    std::shared_ptr<const Fallback> found;
};

/// All that generating a level needs and no seed changes. It points into the project, which must outlive it.
struct Brief {
    const Project* project = nullptr;
    const LevelRules* rules = nullptr;
    /// One for each room rule.
    std::vector<Supply> supplies{};
    std::vector<PinnedRoom> pins{};
    /// In tiles, where rooms are equal squares.
    Size square{};
    std::shared_ptr<const FlowBrief> flow{};
    /// With an error here, no seed can give a level.
    Problems problems{};
    /// Also true if the only errors are pins that do not fit, so that the rooms can be shown and dragged right.
    bool canLayOut = false;
    std::shared_ptr<FallbackCache> fallback = std::make_shared<FallbackCache>();

    /// There must be a rule for that kind.
    const Supply& supplyOf(std::string_view kind) const;
};

/// Adds what is wrong with the template to the brief. Empty if that has an error.
std::vector<RoomForm> checkedFormsOf(const RoomTemplate& room, Brief& brief);
/// Each form, shift and allowed turn, at cell [0, 0].
std::vector<Placement> allowedPlacements(const RoomTemplate& room, const std::vector<RoomForm>& forms);

/// Checks the level's rules and the templates they ask for.
Brief makeBrief(const Project& project, const LevelRules& rules);

}  // namespace oddfloor
