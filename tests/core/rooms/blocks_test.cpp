
#include "core/rooms/blocks.h"

#include "core/project/pin_json.h"
#include "core/rooms/box_room.h"
#include "core/rooms/checks/template_checks.h"
#include "core/rooms/floor_plan.h"
#include "tests/support/fixtures.h"
#include "tests/support/rooms.h"

namespace oddfloor::test {
namespace {

RoomTemplate blockFrom(const Strings& rows, const char* objects) {
    RoomTemplate block = templateOf(rows, objects);
    block.type = TemplateType::Block;
    return block;
}

Furnishing furnishingWith(const std::vector<RoomTemplate>& templates) {
    std::vector<Block> blocks(templates.size());
    std::ranges::transform(templates, blocks.begin(), asBlock);
    return {kAlways, std::make_shared<std::vector<Block>>(blocks)};
}

TEST(Blocks, CutNoFloorOffAndKeepDoorsClearInRoomsOfAnyShape) {
    const Furnishing furnishing = furnishingWith({blockFrom({"."}, R"([{"kind": "plant", "at": [0, 0]}])"),
                                                  blockFrom({"##", ".."}, R"([{"kind": "sofa", "at": [0, 0]}])"),
                                                  blockFrom({"##", "#."}, R"([{"kind": "shelf", "at": [1, 0]}])"),
                                                  blockFrom({"...", "..."}, R"([{"kind": "table", "at": [0, 0]}])")});
    const auto floorsOf = [](const Drawing& drawing) {
        const FloorPlan plan = planFloor(drawing, builtInCatalog());
        return regionsOf(drawing.tiles.bounds(),
                         [&](Point tile) { return !isBarrier(drawing.tiles[tile]) && !plan.furnished[tile]; })
            .size();
    };
    std::set<std::string> kinds;
    for (Seed seed = 1; seed <= 300; ++seed) {
        Random random(StreamKey(seed) / "room");
        Drawing drawing = drawBoxRoom(Recipe::Courtyard, {random.in({5, 14}), random.in({5, 14})});
        const Rect floor = drawing.tiles.bounds().grown(-1);
        for (int i = random.below(12); i > 0; --i)
            drawing.tiles[{random.in({1, floor.width}), random.in({1, floor.height})}] = Structure::Wall;
        const size_t before = floorsOf(drawing);
        placeBlocks(drawing, furnishing, builtInCatalog(), StreamKey(seed));
        // A pocket that was shut in already may be filled.
        EXPECT_LE(floorsOf(drawing), before) << seed;
        for (const TemplateObject& object : drawing.objects) {
            kinds.insert(object.kind);
            for (const Point tile : tilesOf(object, drawing.tiles, builtInCatalog()))
                for (const Dir side : kDirs)
                    EXPECT_TRUE(!isSolid(object, builtInCatalog()) ||
                                drawing.tiles.valueOr(tile + side) != Structure::Door)
                        << seed;
            const Rect tiles = tilesOf(object, drawing.tiles, builtInCatalog());
            EXPECT_TRUE(standsOnFloor(tiles, drawing.tiles));
            for (const Point behind : edgeOf(tiles, opposite(*object.facing)))
                EXPECT_TRUE(object.kind != "sofa" || isBarrier(drawing.tiles[behind + opposite(*object.facing)]))
                    << seed;
        }
    }
    EXPECT_EQ(kinds.size(), 4);
}

TEST(Blocks, TheirObjectsTurnTheirBacksToThePaintedWall) {
    const Drawing drawing =
        blockFrom({"###", "..."}, R"([{"kind": "desk", "at": [0, 0]}, {"kind": "desk", "at": [2, 0]}])").drawing;
    for (const TemplateObject& desk : drawing.objects)
        EXPECT_EQ(facingOf(desk, drawing.tiles, builtInCatalog()), Dir::South);
}

TEST(Blocks, StopAtTheirShareOrTheirLimit) {
    RoomTemplate plant = blockFrom({"."}, R"([{"kind": "plant", "at": [0, 0]}])");
    const auto countAt = [&](int percent) {
        Drawing drawing{walledFloor({12, 12})};
        Furnishing furnishing = furnishingWith({plant});
        furnishing.share = {percent * Chance::kCertain / 100};
        placeBlocks(drawing, furnishing, builtInCatalog(), StreamKey(1));
        return drawing.objects.size();
    };
    EXPECT_EQ(countAt(0), 0);
    EXPECT_EQ(countAt(7), 7);
    plant.most = 3;
    EXPECT_EQ(countAt(7), 3);
}

TEST(Blocks, StayAsTheyAreWhenTheirRoomIsPinned) {
    Json document = minimal({"rooms.yard.count=1", "size=[32,32]", "enemies.count=0"});
    document["templates"]["yard"] = {{"kind", "yard"}, {"recipe", "ballroom"}, {"theme", "lobby"}, {"blocks", 0.2}};
    document["templates"]["pot"] = Json::parse(
        R"({"type": "block", "theme": "lobby", "tiles": ["."], "objects": [{"kind": "plant", "at": [0, 0]}]})");
    const Outcome outcome = attempt(document, 3);
    const Level room = roomAlone(outcome.level, "yard_1");
    EXPECT_GT(std::ranges::count(room.storeys[0].objects, "plant", &Object::kind), 3);
    document["levels"].front()["pins"]["yard_1"] = toJson(*std::ranges::find(outcome.pins, "yard_1", &Pin::id));
    EXPECT_TRUE(roomAlone(levelOf(document, 8), "yard_1") == room);
}

TEST(Blocks, SayWhatIsWrongWithThem) {
    const auto faultsOf = [](const Strings& rows, const char* objects) {
        return textOf(checkTemplate(blockFrom(rows, objects), builtInCatalog()));
    };
    EXPECT_THAT(faultsOf({"#.#"}, R"([{"kind": "plant", "at": [1, 0]}])"),
                HasProblem("block_cuts_room", "templates.room"));
    EXPECT_THAT(faultsOf({"#."}, R"([{"kind": "plant", "at": [0, 0]}])"),
                HasProblem("off_floor", "templates.room, tile [0, 0]"));
    EXPECT_THAT(faultsOf({"#"}, "[]"), HasProblem("no_floor", "templates.room"));
}

}  // namespace
}  // namespace oddfloor::test
