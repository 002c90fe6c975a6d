#include <glm/geometric.hpp>

#include "core/level/mounts.h"
#include "core/scene/positions.h"
#include "core/scene/scene.h"
#include "tests/support/buildings.h"

namespace oddfloor::test {
namespace {

TEST(Details, HangOnBareWallAndStandFlatOnFurniture) {
    for (const Json& document : {sample("tower"), office({"furnishing.walls=1", "furnishing.surfaces=1"})}) {
        const Level level = levelOf(document);
        const TileMap map(level, 0);
        const Storey& storey = level.storeys[0];
        const Grid<int> furniture = furnitureOn(storey, level.catalog, map.bounds());
        std::map<Mount, int> counts;
        for (const Object& object : storey.objects) {
            const ObjectKind& kind = level.kindOf(object);
            const Point tile = object.at.tile;
            const Dir back = opposite(object.facing);
            ++counts[kind.mount];
            if (kind.mount == Mount::Wall) {
                EXPECT_TRUE(map.isClosed(tile, back) && !map.hasWindow(tile, back) &&
                            map[tile + back].structure != Structure::Window)
                    << object.id;
            } else if (kind.mount == Mount::Surface) {
                const Object& host = storey.objects.at(furniture[tile]);
                EXPECT_NE(host.kind, "bed");
                EXPECT_TRUE(footingOf(object, kind, host, level.kindOf(host)).isFlat) << object.id;
            }
        }
        EXPECT_GT(counts[Mount::Wall], 2 * std::ssize(storey.rooms));
        EXPECT_GT(counts[Mount::Surface], 2 * std::ssize(storey.rooms));
    }
}

TEST(Details, GoWithTheFurnitureOfTheirRoom) {
    const Level level = levelOf(levelAlone(sample("tower"), "ward"));
    std::set<std::string> kindsOfRoom;
    for (const auto& object : everyOf(level, &Storey::objects))
        if (object->kind == "bed_panel")
            kindsOfRoom.insert(firstOf(level, &Storey::rooms, object->room, &Room::id).value()->kind);
    EXPECT_THAT(kindsOfRoom, ElementsAre("patient_room", "theatre"));
}

TEST(Details, ChangeNothingElse) {
    Level level = levelOf(minimal({"furnishing.walls=0.5", "furnishing.surfaces=1"}));
    std::erase_if(level.storeys[0].objects,
                  [&](const Object& object) { return level.kindOf(object).mount != Mount::Floor; });
    EXPECT_EQ(level.storeys, levelOf(minimal()).storeys);
}

TEST(Details, ThatArePaintedRestOnWhatIsUnderThemHoweverTheRoomIsTurned) {
    const Json document = minimalWith("templates.nook.objects", R"([{"kind": "desk", "at": [3, 5], "facing": "S"},
        {"kind": "picture", "at": [3, 5], "facing": "S"}, {"kind": "mug", "at": [3, 5], "facing": "S"},
        {"kind": "books", "at": [2, 2]}, {"kind": "enemy", "at": [4, 2]}])");
    for (const char* walls : {"thin_walls=false", "thin_walls=true"}) {
        const Level level = levelOf(withRules(document, {walls}));
        const Scene scene = buildScene(level);
        std::map<std::string_view, std::set<int>> heights;
        for (const Piece& piece : scene.pieces) heights[piece.objectKind].insert(millimetres(piece.position.z));
        // Mirrored, the desk has its mug on the same side, which is as bare.
        EXPECT_THAT(heights["mug"], ElementsAre(750));
        EXPECT_THAT(heights["books"], ElementsAre(0));

        const Piece& picture = *std::ranges::find(scene.pieces, "picture", &Piece::objectKind);
        const double offWall = glm::length(picture.position - middleOf(Rect::at(picture.owner)));
        EXPECT_NEAR(offWall, level.storeys[0].rooms[0].thin ? 0.1 : 0, 1e-9);
    }
}

}  // namespace

}  // namespace oddfloor::test
