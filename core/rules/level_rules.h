#pragma once

#include <map>
#include <memory>
#include <set>

#include "core/base/problem.h"
#include "core/level/flow_graph.h"
#include "core/level/level.h"
#include "core/rules/condition.h"
#include "core/rules/method.h"
#include "core/rules/pin.h"
#include "core/rules/room_box.h"
#include "core/rules/seam_rules.h"
#include "core/rules/star.h"

namespace oddfloor {

inline constexpr int kLargestLevelSide = 1024;
/// In a hand-painted map, a space leaves the cell to the painter.
enum class Paint : uint8_t { None, Plain, Space, Time };
inline constexpr std::string_view kPaintGlyphs = " .ST";

constexpr std::optional<Anomaly> anomalyOf(Paint paint) {
    return paint == Paint::None ? std::nullopt : std::optional(static_cast<Anomaly>(static_cast<int>(paint) - 1));
}

constexpr Paint paintOf(Anomaly anomaly) {
    return static_cast<Paint>(static_cast<int>(anomaly) + 1);
}

enum class CorridorSystem : uint8_t { Routed, Grown };
template <>
inline constexpr auto kNames<CorridorSystem> = nameList("routed", "grown");

enum class Painter : uint8_t { None, Blobs, Noise, Bands, Distance };
template <>
inline constexpr auto kNames<Painter> = nameList("none", "blobs", "noise", "bands", "distance");

enum class StairType : uint8_t { Both, Pipe, U };
template <>
inline constexpr auto kNames<StairType> = nameList("both", "pipe", "u");

enum class SeamPlacement : uint8_t { Anywhere, OnRoute, OffRoute, Unavoidable };
template <>
inline constexpr auto kNames<SeamPlacement> = nameList("anywhere", "on_route", "off_route", "unavoidable");

enum class Entrance : uint8_t { Room, Front, Back };
template <>
inline constexpr auto kNames<Entrance> = nameList("room", "front", "back");

enum class BackRoute : uint8_t { Either, Lobby, Office };
template <>
inline constexpr auto kNames<BackRoute> = nameList("either", "lobby", "office");

/// What a square of the Grid Method is. `Auto` leaves it to the checkerboard.
enum class Square : uint8_t { Auto, Room, Corridor, Nothing, Story };
template <>
inline constexpr auto kNames<Square> = nameList("auto", "room", "corridor", "nothing", "story");
inline constexpr std::string_view kSquareGlyphs = " RCXS";

enum class OutlineShape : uint8_t { Bar, L, U, Ring, Painted };
template <>
inline constexpr auto kNames<OutlineShape> = nameList("bar", "l", "u", "ring", "painted");

/// A cell of a painted outline.
enum class OutlineCell : uint8_t { Open, Built };
inline constexpr std::string_view kOutlineGlyphs = " #";

/// Where in a building a kind of room is to lie.
enum class RoomPlace : uint8_t { Anywhere, Outside, Inside, Corner, End, Stairs, NextTo };
template <>
inline constexpr auto kNames<RoomPlace> =
    nameList("anywhere", "outside", "inside", "corner", "end", "stairs", "next_to");

struct BuildingRules {
    OutlineShape outline{};
    Grid<OutlineCell> cells{};
    std::vector<std::string> spareThemes{};
};

/// The reader has filled in each that is left out.
struct FurnishingRules {
    std::optional<Chance> walls{};
    std::optional<Chance> surfaces{};
};

struct StoreyRules {
    int count = 1;
    int stairwells = 0;
    int lifts = 0;
};

struct GridRules {
    std::optional<int> square{};
    Chance overrides{};
    Grid<Square> squares{};
};

struct FigureEightRules {
    Size squares{};
    int lap = 0;
};

struct GrowthRules {
    Chance branching{};
    Chance circuits{};
};

struct HallwayRules {
    Chance share{};
    int width = 0;
    Range roomSize{};
    int sizeStep = 0;
    Chance secondDoors{};
    std::vector<std::string> themes{};
    std::string startTheme{};
    std::string endTheme{};
    Chance blocks{};
};

struct LockRules {
    Range count{};
    Chance nesting{};
    Chance switches{};
};

enum class CyclePattern : uint8_t { TwoWays, LockAndKey, HiddenShortcut, GoalSeenEarly, BlockedRetreat, FalseGoal };
template <>
inline constexpr auto kNames<CyclePattern> =
    nameList("two_ways", "lock_and_key", "hidden_shortcut", "goal_seen_early", "blocked_retreat", "false_goal");

struct MissionRules {
    Range rooms{};
    std::vector<std::string> kinds{};
    /// Where these are left out, they follow from the rooms.
    std::optional<Range> cycles{};
    std::optional<Range> sidePaths{};
    std::optional<Range> locks{};
    std::vector<std::string> keys{};
    /// By CyclePattern.
    std::array<int, kNames<CyclePattern>.size()> weights{};
    std::string falseGoal{};

    bool isOn() const { return rooms.most > 0; }
};

struct DoorRules {
    Range shortcuts{};
    Range oneWay{};
    Range secret{};
};

struct StealthRules {
    bool on = false;
    Range waypoints{};
    Range patrolStops{};
    Range trapSpots{};
    int traps = 0;
    Range props{};
    Range propWeight{};
    Range propDurability{};
    int noisePerKilogram = 0;
};

/// Where the method decides a count or the doors itself, the range takes in whatever it may decide.
struct RoomRule {
    std::string kind{};
    Range count{};
    Range doors{};
    std::vector<std::string> require{};
    bool story = false;
    /// Those that its rooms are dealt over, in order. The reader has filled in the default.
    std::vector<int> storeys{};
    /// The reader has multiplied the count by the number of those.
    bool perStorey = false;
    bool locked = false;
    std::string keyIn{};
    std::optional<RoomPlace> place{};
    std::string nextTo{};

    bool mayLieOn(int storey) const { return std::ranges::binary_search(storeys, storey); }
};

/// A kind of room that has a lock of its own.
struct LockedKind {
    std::string kind{};
    /// The kind of room for its keys; empty for any.
    std::string keyIn{};
};

struct CorridorRules {
    CorridorSystem system{};
    Range growth{};
    Chance branching{};
    Chance turning{};
    Chance keepEnds{};
    Chance extraLinks{};
    int turnCost = 0;
    Chance reuseDiscount{};
    Chance halls{};
    Chance deadEnds{};
    Chance merge{};
    std::string theme{};
    int width = 0;
    /// The reader has filled in the default.
    std::optional<Chance> blocks{};
};

struct AnomalyRules {
    Painter painter{};
    Range spaceBlobs{};
    Range timeBlobs{};
    Range blobRadius{};
    Chance spaceShare{};
    Chance timeShare{};
    int scale = 0;
    /// The reader has made the swap: the counts, shares and hand paint here are those after it.
    bool swap = false;
    /// For each storey from the ground up, and perhaps some more. In cells, from the south-west corner of the matrix.
    std::vector<Grid<Paint>> maps{1};
    Range loops{};
    Range laps{};
    Range loopLength{};
    Chance compactLoops{};
    Range stairs{};
    StairType stairType{};
    Chance stairsInRooms{};
    Range portals{};
    Range biggerInside{};
    std::vector<std::string> insideTemplates{};
    Chance secondDoors{};
    Range extraCorners{};
    EnumSet<CornerCount> corners{};
    Range turnbacks{};
    Range lapChanges{};
    std::vector<std::string> lapObjects{};
    Chance tests{};
    bool disguise = false;
    /// Those that seams are dealt over; empty for all.
    std::vector<int> storeys{};
    SeamPlacement placement{};

    bool hasHandPaint() const {
        return std::ranges::any_of(maps, [](const Grid<Paint>& map) { return !map.extent().empty(); });
    }
    Paint paintAt(int storey, Point cell) const {
        return storey < std::ssize(maps) ? maps[storey].valueOr(cell) : Paint::None;
    }
};

/// A rule that asks for seams.
struct SeamRule {
    /// Below "anomalies".
    std::string_view key;
    /// Of their ids.
    std::string_view stem;
    Range AnomalyRules::*count;
    /// Stairs may also be a U.
    SeamKind kind;
};

inline constexpr std::array<SeamRule, 6> kSeamRules{
    {{"loops", "loop", &AnomalyRules::loops, SeamKind::Loop},
     {"stairs", "stairs", &AnomalyRules::stairs, SeamKind::Pipe},
     {"portals", "portal", &AnomalyRules::portals, SeamKind::Portal},
     {"bigger_inside", "bigger_inside", &AnomalyRules::biggerInside, SeamKind::BiggerInside},
     {"extra_corners", "extra_corner", &AnomalyRules::extraCorners, SeamKind::ExtraCorner},
     {"turnbacks", "turnback", &AnomalyRules::turnbacks, SeamKind::Turnback}}};

constexpr const SeamRule& ruleFor(SeamKind kind) {
    return *std::ranges::find(kSeamRules, kind == SeamKind::U ? SeamKind::Pipe : kind, &SeamRule::kind);
}

/// Of all kinds together.
Range seamCountOf(const AnomalyRules& rules);

inline constexpr int kUsualDifficulty = 3;
inline constexpr int kUsualWallHeight = 300;
inline constexpr int kUsualDoorHeight = 220;

/// What each member means is in its field's help; see levelFields(). The size, enemies and traps are those that the
/// difficulty gives.
struct LevelRules {
    std::string name{};
    Method method{};
    MethodTraits traits{};
    Size size{};
    /// Whether `size` counts. Otherwise the level takes what its rooms need.
    bool isSized = false;
    Seed seed = 0;
    int difficulty = 0;
    int anchor = 0;
    int wallHeight = 0;
    int doorHeight = 0;
    bool thinWalls = false;
    StoreyRules storeys{};
    Entrance entrance{};
    BackRoute backRoute{};
    GridRules grid{};
    FigureEightRules figureEight{};
    GrowthRules growth{};
    std::vector<std::string> layouts{};
    bool socketsRepeat = false;
    HallwayRules hallways{};
    BuildingRules building{};
    /// In order of id.
    std::vector<RoomBox> boxes{};
    FlowGraph graph{};
    int flowSpacing = 0;
    MissionRules mission{};
    /// With each kind that is placed unasked. In order of kind, so that the order of keys in the file decides nothing.
    std::vector<RoomRule> rooms{};
    /// Of those rules, or of the kinds that the method gives its rooms itself.
    std::vector<LockedKind> lockedKinds{};
    CorridorRules corridors{};
    FurnishingRules furnishing{};
    Range enemyCount{};
    std::vector<std::string> factions{};
    Range collectibleCount{};
    std::vector<std::string> quests{};
    int bossStages = 0;
    LockRules locks{};
    /// By the names of their locks.
    std::set<std::string> consumedKeys{};
    DoorRules doors{};
    StealthRules stealth{};
    AnomalyRules anomalies{};
    /// The reader has applied them: the other members hold the rules as modified.
    std::vector<std::string> modifiers{};
    /// The text of a filter that every seed is to meet.
    std::string requirements{};
    /// What those hand on to the game.
    Properties properties{};
    /// By the dotted path of each rule that a modifier changed, the last that did.
    std::map<std::string, std::string> changedBy{};
    /// By the dotted path of each rule that is not left out, the condition that keeps it from counting, or null.
    std::map<std::string, const Condition*> given{};
    /// In order of name.
    std::vector<Pin> pins{};
    std::vector<SeamPin> seamPins{};
    /// With this, none of the rules above decides anything.
    std::shared_ptr<const KeptLevel> kept{};

    /// They decide nothing.
    std::vector<Star> stars{};

    /// Each kind that a rule, a node, a theme of the Hallways Method or the kept level names.
    std::set<std::string> roomKinds() const;
    /// Those that its graph, its mission or its rules for keys name, and the first of those that locks.count gives.
    std::set<std::string> lockNames() const;
    /// Whether a node of its graph asks for the template by name.
    bool hasNodeWith(const std::string& templateName) const {
        return std::ranges::count(graph.nodes, templateName, &GraphNode::templateName) > 0;
    }
    /// The kinds of which it has one room without asking.
    std::vector<std::string> unaskedKinds() const;

    /// Null unless it may have rooms of that kind.
    const RoomRule* ruleAskingFor(std::string_view kind) const {
        const auto found = std::ranges::find(rooms, kind, &RoomRule::kind);
        return found == rooms.end() || found->count.most == 0 ? nullptr : &*found;
    }
    /// By a rule, a node of its graph or its mission.
    bool asksFor(const std::string& kind) const {
        return ruleAskingFor(kind) || std::ranges::count(graph.nodes, kind, &GraphNode::kind) > 0 ||
               (mission.isOn() && (kind == kStartKind || kind == kEndKind || kind == mission.falseGoal ||
                                   std::ranges::count(mission.kinds, kind) > 0));
    }
    const RoomBox* findBox(std::string_view id) const {
        const auto found = std::ranges::find(boxes, id, &RoomBox::id);
        return found == boxes.end() ? nullptr : &*found;
    }

    const Star* findStar(Seed starred) const {
        const auto found = std::ranges::find(stars, starred, &Star::seed);
        return found == stars.end() ? nullptr : &*found;
    }
    bool placesSeam(std::string_view id) const { return findSeamPin(id) && findSeamPin(id)->at; }
    /// Those of its pin, or none.
    SeamPin settingsOfSeam(std::string_view id) const { return findSeamPin(id) ? *findSeamPin(id) : SeamPin(); }
    const SeamPin* findSeamPin(std::string_view id) const {
        const auto found = std::ranges::find(seamPins, id, &SeamPin::id);
        return found == seamPins.end() ? nullptr : &*found;
    }

    const Pin* findPin(std::string_view id) const {
        const auto found = std::ranges::find(pins, id, &Pin::id);
        return found == pins.end() ? nullptr : &*found;
    }
};

JsonPath levelPath(std::string_view name);
JsonPath roomRulePath(std::string_view level, std::string_view kind);
JsonPath nodePath(std::string_view level, std::string_view id);
JsonPath linkPath(std::string_view level, size_t index);

/// Of the hand paint on that storey, below its level.
std::string paintKeyOf(int storey);
/// The kind in "rooms.KIND.KEY", which may have dots of its own; empty for the dotted path of any other rule.
std::string kindInRule(const std::string& dotted);
/// Below its level.
JsonPath pathOfRule(const std::string& dotted);

}  // namespace oddfloor
