#include "tests/support/hand_built.h"

#include <stdexcept>

#include "core/base/text_rows.h"

namespace oddfloor::test {
namespace {

Room roomAt(Point origin, const std::string& id, int height, const std::vector<std::string>& rows) {
    Room room{.id = id, .kind = id, .theme = "office", .height = height};
    room.tiles =
        decodeGlyphs<Structure>(gridFromRows(rows), kStructureGlyphs, [](Point) { throw std::logic_error("no tile"); });
    room.tiles.moveTo(origin);
    return room;
}

}  // namespace

Level handBuiltLevel() {
    constexpr int kRoof = 550;
    constexpr int kDeck = 250;
    Level level{
        .name = "hand built", .size = {8, 4}, .corridorHeight = 300, .doorHeight = 220, .corridorTheme = "office"};
    level.catalog.themes["office"] = builtInCatalog().themes.at("office");
    level.catalog.objects["desk"] = builtInCatalog().objects.at("desk");
    level.storeys[0].rooms = {
        roomAt({0, 0}, "warehouse", kRoof,
               {"##########", "#........#", "#........#", "#........D", "#........D", "#........#", "##########"}),
        roomAt({9, 0}, "office", 300, {"#####", "#...#", "#...#", "D...D", "D...D", "#...#", "#####"})};
    level.storeys[0].corridors = {{.cell = {7, 1}, .open = {Dir::West}}};
    level.storeys[0].doors = {{.room = "warehouse", .to = "office", .tiles = {9, 2, 1, 2}, .facing = Dir::East},
                              {.room = "office", .tiles = {13, 2, 1, 2}, .facing = Dir::East}};
    for (int i = 0; i < 5; ++i) level.storeys[0].stacks.push_back({{3 + i, 1}, {{50 * i, kRoof, 50, Dir::East}}});
    for (int y = 1; y <= 5; ++y) level.storeys[0].stacks.push_back({{8, y}, {{0, kDeck - 20}, {kDeck, kRoof}}});
    for (int y = 2; y <= 5; ++y) level.storeys[0].walls.push_back({{8, y}, Dir::West, kDeck, kDeck + 100, true});
    level.storeys[0].objects = {{"office/desk", "desk", "office", {{12, 5}}, Dir::South}};
    level.storeys[0].markers = {
        {"start", MarkerKind::Start, "warehouse", {{2, 3}}, Dir::East},
        {"warehouse/room", MarkerKind::Room, "warehouse", {{4, 4}}},
        {"lookout", MarkerKind::Enemy, "warehouse", {{8, 4}, 1}, Dir::West, {{"weapon", std::string("stapler")}}},
        {"office/room", MarkerKind::Room, "office", {{11, 2}}},
        {"exit", MarkerKind::Exit, "office", {{11, 3}}}};
    level.storeys[0].anomalies = Grid<Anomaly>(level.size);
    level.storeys[0].anomalies[{5, 2}] = Anomaly::Time;
    return level;
}

}  // namespace oddfloor::test
