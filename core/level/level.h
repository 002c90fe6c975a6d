#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/grid.h"
#include "core/base/quantities.h"
#include "core/base/transform.h"
#include "core/level/appearance.h"
#include "core/level/flow_graph.h"
#include "core/level/latch.h"

// The one level model. Positions are in tiles unless they say cells, and heights are in centimetres.
namespace oddfloor {

/// The largest matrix with an entrance beyond it lies within this many tiles.
inline constexpr int kFarthestTile = 4096;
inline constexpr int kHighestRoom = 2000;
inline constexpr int kMostStoreys = 250;

/// What a tile of a room is. In a template `Door` is a slot, which may become a door; in a level it is a doorway.
enum class Structure : uint8_t { Outside, Floor, Wall, Door, Pillar, Window };
template <>
inline constexpr auto kNames<Structure> = nameList("outside", "floor", "wall", "door", "pillar", "window");
inline constexpr std::string_view kStructureGlyphs = " .#DOW";

constexpr bool isBarrier(Structure tile) {
    return tile == Structure::Wall || tile == Structure::Pillar || tile == Structure::Window;
}

constexpr bool isWallOrDoor(Structure tile) {
    return isBarrier(tile) || tile == Structure::Door;
}

/// Whether the wall goes on to the left and right of a tile that faces `dir`.
inline bool isInWall(const Grid<Structure>& tiles, Point tile, Dir dir) {
    return isWallOrDoor(tiles.valueOr(tile + turnedLeft(dir))) && isWallOrDoor(tiles.valueOr(tile + turnedRight(dir)));
}

/// Whether the tile is part of a wall and touches the outside, if only with a corner.
inline bool isOuterWall(const Grid<Structure>& tiles, Point tile) {
    return isWallOrDoor(tiles.valueOr(tile)) &&
           (!tiles.bounds().grown(-1).contains(tile) ||
            !allOf(Rect::at(tile).grown(1), [&](Point near) { return tiles[near] != Structure::Outside; }));
}

/// The side on which a window in a straight wall has floor. Any other window is built as a wall.
std::optional<Dir> windowFacing(const Grid<Structure>& tiles, Point tile);

/// Why a room is there. Rules ask for the first sort and count it; the others come of having storeys, of space that
/// is left over, or of a seam that is bigger inside.
enum class RoomRole : uint8_t { Asked, Shaft, Gallery, Spare, Inside };
template <>
inline constexpr auto kNames<RoomRole> = nameList("asked", "shaft", "gallery", "spare", "inside");

/// A room owns its floor. Its walls and doorways may be another room's too.
struct Room {
    std::string id{};
    std::string kind{};
    std::string templateName{};
    std::string theme{};
    Transform transform = Transform::Turn0;
    int height = 0;
    /// Its bounds place the room in the level.
    Grid<Structure> tiles{};
    /// Open to the sky, but for a rim of roof along its walls.
    bool sky = false;
    RoomRole role = RoomRole::Asked;
    /// Where its floor is open to the room below, behind a railing.
    Rect well{};
    /// Its outer wall is built 0.2 m thick, on the edge of the tiles within. The tiles of that wall then only say where
    /// it has doors and windows, and they lie on whatever is beyond.
    bool thin = false;

    /// Whether the tile is its own, or one of a wall that it shares.
    bool holds(Point tile) const {
        return tiles.valueOr(tile) != Structure::Outside && !(thin && isOuterWall(tiles, tile));
    }
    /// Of the tiles that it holds.
    Rect bounds() const { return thin ? tiles.bounds().grown(-1) : tiles.bounds(); }
    bool operator==(const Room&) const = default;
};

enum class CorridorType : uint8_t { End, Straight, Corner, Tee, Cross };
template <>
inline constexpr auto kNames<CorridorType> = nameList("end", "straight", "corner", "tee", "cross");

/// One cell of corridor, with a thin wall on each side that is not open. A side with a door is open.
struct Corridor {
    Point cell{};
    DirSet open{};
    CornerSet pillars{};
    /// Cells laid together share a tag.
    int tag = 0;

    CorridorType type() const;
    bool operator==(const Corridor&) const = default;
};

struct Door {
    std::string room{};
    /// The room on the other side; empty for a corridor.
    std::string to{};
    /// The one or two tiles of the opening in the room's wall.
    Rect tiles{};
    /// Out of `room`.
    Dir facing = Dir::North;
    /// Whether the doorway runs one tile further, to reach the edge of its cell.
    bool porch = false;
    Latch latch{};
    /// It stands in a thin wall, between its tiles and those inside.
    bool thin = false;

    Rect inside() const { return tiles.moved(step(opposite(facing))); }
    Rect outside() const { return thin ? tiles : tiles.moved(step(facing) * (porch ? 2 : 1)); }
    Rect passage() const { return porch ? tiles.united(tiles.moved(step(facing))) : tiles; }
    /// Its passage, or the tiles on both sides of a thin wall.
    Rect doorway() const { return thin ? tiles.united(inside()) : passage(); }
    Point outsideCell() const { return cellOf(outside().origin()); }
    /// Two, where a doorway in the middle of a wall straddles them.
    Rect outsideCells() const { return cellsAround(outside()); }
    /// Of one of two such cells, the corner in the middle of the doorway.
    Corner middleCornerOf(Point cell) const;
    /// As the room on the other side has it.
    Door reversed() const {
        return {to, room, thin ? inside() : edgeOf(passage(), facing), opposite(facing), porch, latch.reversed(), thin};
    }
    /// As one of its two rooms has it.
    Door asOf(std::string_view id) const { return id == room ? *this : reversed(); }
    bool operator==(const Door&) const = default;
};

/// The middle of a row or column: two tiles of an even one, and one of an odd one.
constexpr Rect doorwayIn(Rect wall) {
    const Point margin{(wall.width - 1) / 2, (wall.height - 1) / 2};
    return Rect::at(wall.origin() + margin, {wall.width - 2 * margin.x, wall.height - 2 * margin.y});
}

/// Somewhere to stand on a tile, and the air above it.
struct Surface {
    int floor = 0;
    int ceiling = 0;
    /// A ramp climbs this much across the tile, towards `uphill`.
    int rise = 0;
    Dir uphill = Dir::North;
    /// In a stairwell a ramp is built as steps, and the ceiling comes down towards their foot as far as they do.
    bool stairwell = false;
    /// The sides on which this surface alone is walled off.
    DirSet shut{};

    int middle() const { return floor + rise / 2; }
    int floorAt(Dir side) const { return side == uphill ? floor + rise : floor; }
    int ceilingAt(Dir side) const { return stairwell && side == opposite(uphill) ? ceiling - rise : ceiling; }
    bool operator==(const Surface&) const = default;
};

/// Gives a tile these surfaces, lowest first, in place of its one flat floor: a ramp, or a catwalk over a floor.
struct Stack {
    Point tile{};
    std::vector<Surface> surfaces{};

    bool operator==(const Stack&) const = default;
};

/// A wall or railing on the edge of a tile, besides those that corridors have anyway.
struct ThinWall {
    Point tile{};
    Dir side = Dir::North;
    int bottom = 0;
    int top = 0;
    bool railing = false;
    /// Where it ends in the open, it ends on the corner of its tile.
    bool screen = false;

    bool operator==(const ThinWall&) const = default;
};

/// One surface of one tile; layer 0 is the lowest.
struct Spot {
    Point tile{};
    int layer = 0;

    auto operator<=>(const Spot&) const = default;
};

/// A spot of one storey.
struct Location {
    int storey = 0;
    Spot spot{};

    auto operator<=>(const Location&) const = default;
};

struct Object {
    std::string id{};
    std::string kind{};
    std::string room{};
    /// Its south-west tile.
    Spot at{};
    Dir facing = Dir::North;
    /// In the ring of a loop, the laps on which it is there, in rising order. Empty for all.
    std::vector<int> laps{};

    bool operator==(const Object&) const = default;
};

enum class MarkerKind : uint8_t {
    Start,
    Exit,
    Room,
    Enemy,
    Key,
    Collectible,
    Waypoint,
    TrapSpot,
    Trap,
    Prop,
    Objective,
    Target,
    Boss,
    Switch
};
template <>
inline constexpr auto kNames<MarkerKind> =
    nameList("start", "exit", "room", "enemy", "key", "collectible", "waypoint", "trap_spot", "trap", "prop",
             "objective", "target", "boss", "switch");

enum class CombatRange : uint8_t { Melee, Close, Ranged };
template <>
inline constexpr auto kNames<CombatRange> = nameList("melee", "close", "ranged");

/// The property of an enemy that names its CombatRange.
inline const std::string kRangeProperty = "range";
/// The property of a key or a switch that names its lock.
inline const std::string kOpensProperty = "opens";
/// True of a key that the door which it opens uses up.
inline const std::string kConsumedProperty = "consumed";

enum class TrapType : uint8_t { Laser, Camera, HackableDoor };
template <>
inline constexpr auto kNames<TrapType> = nameList("laser", "camera", "hackable_door");

/// Of a trap or a trap spot: its TrapType, and the metres that a laser spans.
inline const std::string kTypeProperty = "type";
inline const std::string kLengthProperty = "length";
/// Of a loose prop, in metres.
inline const std::string kNoiseProperty = "noise_radius";

/// Of an objective that is part of a quest; steps count from 1.
inline const std::string kQuestProperty = "quest";
inline const std::string kStepProperty = "step";

/// Stands in the middle of a free tile.
struct Marker {
    std::string id{};
    MarkerKind kind = MarkerKind::Room;
    /// Empty in a corridor.
    std::string room{};
    Spot at{};
    Dir facing = Dir::North;
    Properties properties{};

    /// Empty, or 0, unless it has such a property.
    std::string_view text(const std::string& property) const;
    double number(const std::string& property) const;
    bool operator==(const Marker&) const = default;
};

constexpr bool isPickup(MarkerKind kind) {
    return kind == MarkerKind::Key || kind == MarkerKind::Collectible;
}
constexpr bool opensLocks(MarkerKind kind) {
    return kind == MarkerKind::Key || kind == MarkerKind::Switch;
}
/// The player picks it up or throws it.
constexpr bool isUsable(MarkerKind kind) {
    return isPickup(kind) || kind == MarkerKind::Switch;
}
/// Empty unless it is a key or a switch.
std::string_view lockOpenedBy(const Marker& marker);
bool isConsumed(const Marker& key);

/// A guard's round: from its post through the waypoints and back, by shortest paths. It names markers by id.
struct Patrol {
    std::string guard{};
    std::vector<std::string> waypoints{};

    bool operator==(const Patrol&) const = default;
};

enum class SeamKind : uint8_t { Loop, Pipe, U, Portal, BiggerInside, ExtraCorner, Turnback };
template <>
inline constexpr auto kNames<SeamKind> =
    nameList("loop", "pipe", "u", "portal", "bigger_inside", "extra_corner", "turnback");

/// One way into a portal: a plane across a passage or a doorway.
struct PortalEnd {
    int storey = 0;
    /// The row just before the plane.
    Rect tiles{};
    /// Into the portal.
    Dir heading = Dir::North;
    /// The tiles behind the plane are made a closed recess, whether they are wall or floor.
    bool recess = false;

    Rect behind() const { return tiles.moved(step(heading)); }
    /// The same plane from its other side.
    PortalEnd reversed() const { return {storey, behind(), opposite(heading)}; }
    bool operator==(const PortalEnd&) const = default;
};

/// Makes two planes one: who looks or steps into either end looks or steps out of the other.
struct Portal {
    PortalEnd red{};
    PortalEnd blue{};
    /// It is as high as a door. Otherwise it fills a corridor.
    bool doorway = false;
    Latch latch{};

    std::array<PortalEnd, 2> ends() const { return {red, blue}; }
    bool operator==(const Portal&) const = default;
};

/// Moves the player without their noticing, at the middle of a hairpin or through portals. Its steps, walls and
/// triggers follow from this; see seams.h and triggers.h.
struct Seam {
    std::string id{};
    SeamKind kind = SeamKind::Loop;
    /// Square blocks by their south-west tiles, in the order walked. For a hairpin: a leg, the base and the other leg.
    /// For a portal between two cells of corridor: the one, its recess, the other's recess and the other.
    std::vector<Point> path{};
    /// Of a loop: how often one goes round.
    int laps = 0;
    /// How far the second copy of its hairpin lies from the first: the ring of a loop, or the twin of a turnback.
    Point illusion{};
    /// Of its corridors, and so of those blocks, in cells.
    int width = 1;
    /// The red end of the first is where the seam lies in the level.
    std::vector<Portal> portals{};
    /// The tiles beside the level that hold what its portals lead into.
    Rect annex{};
    /// Of the corridors there; empty for that of the level's own.
    std::string theme{};
    bool disguised = false;
    /// Of a loop that is a test: the laps that differ from the first. There is an even number of them.
    std::vector<int> turnBackOn{};
    /// Of an extra corner: how many turns it takes to go round.
    int corners = 0;

    bool operator==(const Seam&) const = default;
};

/// All that lies on one floor of a level. Its heights count from that floor.
struct Storey {
    int elevation = 0;
    std::vector<Room> rooms{};
    std::vector<Corridor> corridors{};
    std::vector<Door> doors{};
    std::vector<Stack> stacks{};
    std::vector<ThinWall> walls{};
    std::vector<Object> objects{};
    std::vector<Marker> markers{};
    std::vector<Seam> seams{};
    /// In cells; plain beyond its bounds.
    Grid<Anomaly> anomalies{};

    bool operator==(const Storey&) const = default;
};

enum class ConnectorKind : uint8_t { Stairs, Lift };
template <>
inline constexpr auto kNames<ConnectorKind> = nameList("stairs", "lift");

/// Leads from one storey to the next above, and back. Its steps and walls follow from this; see connectors.h.
struct Connector {
    /// Those that stand on each other share it.
    std::string shaft{};
    ConnectorKind kind = ConnectorKind::Stairs;
    /// The flights with their half landing, or the car. They are floor of one room on each of the two storeys.
    Rect tiles{};
    /// The side from which it is entered.
    Dir facing = Dir::North;
    /// The lower storey.
    int from = 0;

    int to() const { return from + 1; }
    bool operator==(const Connector&) const = default;
};

/// A finished level, whichever method made it. It needs no project to be checked, drawn or exported.
struct Level {
    std::string name{};
    Seed seed = 0;
    /// In cells. The starting room may lie beyond it.
    Size size{};
    int corridorHeight = 0;
    int doorHeight = 0;
    std::string corridorTheme{};
    /// What its modifiers hand on to the game.
    Properties properties{};
    /// From the ground up; never none. Ids are unique over all of them.
    std::vector<Storey> storeys{1};
    std::vector<Connector> connectors{};
    std::vector<Patrol> patrols{};
    Catalog catalog{};
    /// The tiles that its storeys were to fill, in parts that do not overlap. Empty stands for the whole matrix.
    std::vector<Rect> outline{};
    /// What a flow was laid out from. It is no part of the hash, and hand edits leave it as it was.
    FlowGraph graph{};

    int storeyCount() const { return static_cast<int>(storeys.size()); }
    /// The tiles of the matrix and of all that lies beyond it, on one storey or on any.
    Rect bounds(int storey) const;
    Rect bounds() const;
    /// An illusion space is Space, or else in disguise has the anomaly of the place that it stands for.
    Anomaly anomalyAt(int storey, Point tile) const;
    /// The seam in whose illusion space a tile lies, or null.
    const Seam* illusionAt(int storey, Point tile) const;
    /// From the ceiling of the corridors below to that storey's floor; 0 for the ground.
    int slabUnder(int storey) const {
        return storey == 0 ? 0 : storeys[storey].elevation - storeys[storey - 1].elevation - corridorHeight;
    }
    const ObjectKind& kindOf(const Object& object) const { return catalog.objects.at(object.kind); }
    Rect tilesOf(const Object& object) const { return kindOf(object).tilesAt(object.at.tile, object.facing); }
    bool operator==(const Level&) const = default;
};

/// A room as its template alone built it: no doors, no barricades and no hand edits.
struct RoomSource {
    std::string room{};
    std::string templateName{};
    /// Where the template's tile [0, 0] lies.
    Point at{};
    Transform transform = Transform::Turn0;
    /// What its objects were drawn with.
    Seed seed = 0;
    /// A recipe's m and k.
    Point bays{};
    std::string theme{};
    /// 0 if the template sets none.
    int height = 0;
    Grid<Structure> tiles{};
    std::vector<Object> objects{};
    bool sky = false;

    bool operator==(const RoomSource&) const = default;
};

/// A level that is stored whole. Its sources tell a change in a template from a change by hand.
struct KeptLevel {
    Level level{};
    std::vector<RoomSource> sources{};

    bool operator==(const KeptLevel&) const = default;
};

/// Sixteen hex digits that cover all of the level but its name and seed.
std::string hashOf(const Level& level);

}  // namespace oddfloor
