#pragma once

#include "core/plan/guides.h"

// A floor plan as plain shapes, drawn alike by the editor's canvas and the SVG export. Lengths are in tiles, y north.
namespace oddfloor {

struct Shape {
    /// An arrow is a triangle that fills the bounds and points to `facing`. A line runs from (x, y) by (width, height),
    /// which may be negative.
    enum class Form : uint8_t { Box, Disc, Arrow, Line };

    Form form = Form::Box;
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    Colour colour{};
    double opacity = 1;
    Dir facing = Dir::North;
    double thickness = 0;

    std::array<std::array<double, 2>, 3> arrowCorners() const;
};

/// Between two points on the floor.
Shape line(glm::dvec3 from, glm::dvec3 to, double thickness, Colour colour, double opacity = 1);

using Shapes = std::vector<Shape>;

struct Label {
    /// A row of bare floor to write on.
    Rect tiles;
    std::string text;
    /// Of its letters, against those of a room.
    double scale = 1;
    /// It stands on a white plate, as it may lie over walls.
    bool plated = false;
};

struct LegendEntry {
    std::string name;
    Shape::Form form;
    Colour colour;
};

inline constexpr Colour kPaperInk = Colour::fromHex(0xe4e7ec);
inline constexpr Colour kMatrixInk = Colour::fromHex(0xf1f3f6);
inline constexpr Colour kCorridorInk = Colour::fromHex(0xc3d2e3);
inline constexpr Colour kSelectionInk = Colour::fromHex(0x2f80ed);
inline constexpr Colour kLabelInk = Colour::fromHex(0x2b3340);

struct Plan {
    Rect bounds{};
    /// The tiles of the matrix.
    Rect matrix{};
    /// Back to front.
    Shapes shapes{};
    std::vector<Label> labels{};
    /// Only what the plan shows.
    std::vector<LegendEntry> legend{};
    /// On a sheet of several storeys, how far each has been moved.
    std::vector<Point> shifts{};
    Colour paper = kPaperInk;
    Colour ground = kMatrixInk;
    Colour writing = kLabelInk;
};

/// Drawn larger than its tile.
constexpr bool isLandmark(MarkerKind kind) {
    return kind == MarkerKind::Start || kind == MarkerKind::Exit || kind == MarkerKind::Objective ||
           kind == MarkerKind::Boss;
}

Colour inkOf(Structure structure);
Colour inkOf(Anomaly anomaly);
Colour inkOf(MarkerKind kind);
/// An enemy has the colour of its range, and a key that of its lock.
Colour inkOf(const Marker& marker);
/// The colour that it is named after, or else gold.
Colour inkOfLock(std::string_view lock);

void addTiles(Shapes& shapes, const Grid<Structure>& tiles);
void addAnomalies(Shapes& shapes, const Grid<Anomaly>& cells);
/// With a stripe along its front.
void addObject(Shapes& shapes, const ObjectKind& kind, Point at, Dir facing, double opacity);
void addMarker(Shapes& shapes, const Marker& marker, double opacity = 1);

/// With its thin walls and pillars in `ink`.
void addCorridorWalls(Shapes& shapes, const TileMap& map, const Corridor& corridor, std::optional<Colour> ink = {});

/// The longest row of bare floor in each room, with the name that the designer gave it, or else its template's.
std::vector<Label> labelsOf(const TileMap& map);

struct PlanStyle {
    /// The cells round each room that are kept for corridors, and the cell in front of each door.
    bool margins = false;
    bool corridorsByTag = false;
    GuideSet guides = kUsualGuides;
};

/// One for each storey, all with the same bounds.
std::vector<Plan> drawStoreys(const LevelMap& map, PlanStyle style = {});

/// The plans of storeys on one sheet, each under its title, in rows from the south-west. One alone stays as it is.
Plan sideBySide(std::vector<Plan> storeys);

inline Plan drawPlan(const Level& level, PlanStyle style = {}) {
    return sideBySide(drawStoreys(LevelMap(level), style));
}

}  // namespace oddfloor
