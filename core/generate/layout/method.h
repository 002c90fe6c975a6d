#pragma once

#include <deque>
#include <functional>

#include "core/base/cancellation.h"
#include "core/generate/corridors/network.h"
#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

/// The outline is whatever a method settles first.
enum class Stage : uint8_t { Outline, Rooms, Corridors, Merging, Anomalies, Population };
template <>
inline constexpr auto kNames<Stage> = nameList("outline", "rooms", "corridors", "merging", "anomalies", "population");

/// Where a room came from.
struct DraftRoom {
    Placement placement;
    /// In the level's tiles, and all facing out of it.
    std::vector<Door> doors;
    /// Whether the room's template is one of the project's, and not the name of a recipe or a theme.
    bool painted = false;
    /// Tiles beside it that it takes over once it is furnished; see enlargeRooms.
    std::vector<Point> gains{};
};

/// A key or a switch, and the room in which it is to lie.
struct KeyRequest {
    std::string lock;
    std::string room;
    bool isSwitch = false;
};

/// What later stages need to know of one storey.
struct DraftStorey {
    /// One for each of its rooms.
    std::vector<DraftRoom> draftRooms{};
    Zones zones{};
    /// Once the corridors are laid.
    std::optional<Network> network{};
};

/// A level in the making.
struct Draft {
    Level level{};
    /// That of the pass; the first pass of a level has the level's own.
    Seed seed = 0;
    /// One for each of the level's.
    std::vector<DraftStorey> storeys{};
    /// Those that the start and the end are to lie on.
    int startStorey = 0;
    int endStorey = 0;
    /// Those of the rooms that the method built itself.
    std::deque<RoomForm> forms{};
    /// Whatever else the method has made for this draft, and its rooms point into.
    std::shared_ptr<const void> ofMethod{};
    /// Otherwise corridors join only what is apart without them.
    bool oneNetwork = true;
    std::string startRoom{};
    /// If empty, the exit is in the room of kind end.
    std::string exitRoom{};
    std::vector<KeyRequest> keys{};
    /// In metres on foot. A method that chooses the exit itself sets this, and an exit that is no farther fails the
    /// pass.
    int leastRoute = 0;

    Seed furnitureSeedOf(const std::string& room) const { return room == startRoom ? level.seed : seed; }
};

struct Attempt {
    StreamKey key;
    /// From 0 to kMostAttempts - 1. A method may try harder as it rises.
    int number;
    /// To be called as the draft gets there.
    const std::function<void(Stage)>& reached;
    /// Whether anyone looks at the draft then.
    bool watched;
    const Cancellation& cancellation;
};

inline constexpr int kMostAttempts = 30;

/// The stream of one storey. The ground has the stream itself, so that adding storeys leaves its draws as they were.
inline StreamKey onStorey(StreamKey key, int storey) {
    return storey == 0 ? key : key / "storey" / storey;
}

/// A way to decide where rooms go. Every method gives `check`, `layOut` and `connect`.
struct LayoutMethod {
    MethodTraits traits;
    /// What its Stage::Outline shows.
    std::string_view outline;
    /// The cells that a pinned room keeps clear around it.
    int margin = 0;
    /// It finds each pinned room the place nearest to its pin that its own plan has, and adds the room itself.
    bool seatsPins = false;
    /// Takes away the placements of a template that the method cannot use, and fails if none is left. May be null.
    Result<void> (*narrow)(const LevelRules& rules, const RoomTemplate& room,
                           std::vector<CellPlacement>& placements) = nullptr;
    /// Adds to the prepared rules what only this method needs. May be null.
    void (*prepare)(PreparedRules& prepared) = nullptr;
    /// Refuses rules that arithmetic shows cannot be met.
    Problems (*check)(const PreparedRules& prepared);
    /// Adds the zones of each storey, its rooms for stairs and lifts, and all other rooms but those that are pinned and
    /// there already. On failure, the draft shows how far it got.
    Result<void> (*layOut)(const PreparedRules& prepared, const Attempt& attempt, Draft& draft);
    /// Lays the corridors, and leaves the draft with its networks.
    Result<void> (*connect)(Draft& draft, const LevelRules& rules, const Attempt& attempt);
    /// The rules of the level that the player goes on to by opening this lock, if there is one. May be null.
    std::optional<LevelRules> (*rulesBeyondLock)(const LevelRules& rules, std::string_view lock) = nullptr;
    /// What the walker calls the level of these rules, if it is one of such a row: "lap 2". May be null.
    std::string (*headingOf)(const LevelRules& rules) = nullptr;
    /// Of one attempt that fails, in the units of Pass::cost.
    int costOfFailure = 1;
};

}  // namespace oddfloor
