#pragma once

#include "core/generate/populate/enemies.h"
#include "core/nav/level_map.h"

namespace oddfloor {

/// A place in a furnished level for the end of a portal.
struct Site {
    /// The first two are cuts, which lie across a passage. The others are recesses, behind a new doorway.
    enum class Kind : uint8_t { Corridor, Door, Wall, Booth };

    Kind kind;
    PortalEnd end;
    /// Of a cut: the corridors that would look as if they went on from it. An empty theme is that of the level's own.
    std::string theme{};
    int width = 1;
    /// The index of the room that it is entered from, or -1.
    int room = -1;
    /// A cut may be walled up.
    bool isClosable = false;
    /// Where a template has a door slot.
    bool isAtSlot = false;
    /// Nothing is built where its recess will be.
    bool needsCell = false;
    bool isBehindFurniture = false;

    bool isDoorway() const { return kind != Kind::Corridor; }
    int tilesAcross() const { return end.tiles.size().area(); }
    /// Where one stands to go in, as the level is now.
    Location location() const {
        return {end.storey, {end.tiles.origin() + step(opposite(end.heading)) * (isBehindFurniture ? 1 : 0)}};
    }
    Rect tiles() const { return end.tiles.united(end.behind()); }
};

/// Across each unlocked door, and between each two cells of corridor that have plain walls at both ends and no object
/// over both.
void findCuts(const TileMap& map, std::vector<Site>& sites);

/// Which furniture may make way for a recess: that which stands where it will, or also that before its door.
enum class Displacing : uint8_t { Nothing, Behind, BeforeToo };

/// In walls that have clear floor before them, and on floor that has clear floor round it.
void findRecesses(const TileMap& map, std::span<const Marker> enemyPoints, Displacing displacing,
                  std::vector<Site>& sites);

/// Builds the cell that it needs, or removes the furniture that stands there. Returns its end, so many tiles across.
PortalEnd makeRecess(Level& level, const Site& site, int across);

/// The room that a corridor from that cut should look like: the narrower of a door's two. Null if it has a corridor.
const Room* hostRoomOf(const TileMap& map, const PortalEnd& cut);

/// Takes the passage away.
void wallUp(Level& level, const Site& cut);

/// The first tiles of a row.
constexpr Rect cropped(Rect row, int tiles) {
    return {row.x, row.y, std::min(row.width, tiles), std::min(row.height, tiles)};
}

}  // namespace oddfloor
