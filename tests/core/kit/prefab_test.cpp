#include "core/kit/prefab.h"

#include <fmt/format.h>
#include <set>

#include "core/base/fixes.h"
#include "core/base/text.h"
#include "core/edit/painting.h"
#include "core/import/asset_files.h"
#include "core/scene/models.h"
#include "core/scene/positions.h"
#include "tests/core/kit/kit_fixture.h"

namespace oddfloor::test {
namespace {

constexpr std::string_view kKit = R"({"templates": [{"template": "nook", "asset": "nook"}]})";

std::string placeOf(const Piece& piece, glm::dvec3 at) {
    return fmt::format("{} {:.3f} {:.3f} {:.3f}", modelOf(piece), at.x + 100, at.y + 100, at.z);
}

TEST(Prefabs, TheStarterPrefabFillsJustWhatItsRoomLeavesOutInEveryTurn) {
    for (const std::string& turn : namesOf<Transform>()) {
        Json document = minimal({"rooms.office.count=1"});
        document["templates"]["nook"]["turns"] = {turn};
        const Kitted kitted(kKit, document);
        std::multiset<std::string> leftOut;
        kitted.forEachPiece([&](const Piece& piece, const KitUse& cover) {
            if (!cover.greybox) leftOut.insert(placeOf(piece, piece.position));
        });
        const Asset asset = applyKit(LevelMap(kitted.level), kitted.kit()).rooms.at("office_1").asset.value();
        const Dir front = turnedRight(Dir::East, 4 - asset.yaw / 90);
        std::multiset<std::string> filled;
        for (const Piece& piece : prefabGreybox(kitted.project, *kitted.project.findTemplate("nook")).pieces) {
            const glm::dvec3 own = piece.position * asset.scale;

            filled.insert(placeOf(piece, asset.position + towards(front, own.x) + towards(turnedLeft(front), own.y) +
                                             glm::dvec3(0, 0, own.z)));
        }
        // Which tiles have a light goes by the room as it stands.
        for (auto* places : {&leftOut, &filled})
            std::erase_if(*places, [](const std::string& one) { return one.starts_with("light"); });
        EXPECT_EQ(filled, leftOut) << turn;
        EXPECT_EQ(
            std::ranges::count_if(
                filled, [](const std::string& one) { return one.starts_with("desk") || one.starts_with("drawer"); }),
            1);
    }
}

TEST(Prefabs, ARoomThatDiffersFromItsTemplateIsBuiltFromPiecesAndSaysSo) {
    Kitted kitted(kKit, minimal({"rooms.office.count=1"}));
    EXPECT_THAT(checkKitUse(kitted.level, kitted.kit()), IsEmpty());
    std::erase_if(kitted.level.storeys[0].objects, [](const Object& object) { return object.kind == "desk"; });
    EXPECT_THAT(textOf(checkKitUse(kitted.level, kitted.kit())),
                HasProblem("prefab_unused", "levels.floor_13, cell [25, 7]"));
    kitted.forEachPiece([](const Piece& piece, const KitUse& cover) { EXPECT_TRUE(cover.greybox) << piece.id; });
}

}  // namespace

TEST(Prefabs, OneIsUsedOnlyInRoomsOfTheHeightThatItWasMadeFor) {
    Kitted mapped("{}");
    addAssets(mapped.document, "art", {{KitList::Templates, "nook", "low.tscn"}});
    Json kit = mapped.document["kits"]["art"];
    const Kitted taller(kit.dump(), minimal({"wall_height=3.6"}));
    EXPECT_THAT(applyKit(LevelMap(taller.level), taller.kit()).rooms, IsEmpty());
    EXPECT_THAT(split(textOf(checkKitUse(taller.level, taller.kit())), '\n'),
                Contains(HasSubstr("nook is 3.6 m high here, and its prefab is for 3 m")).Times(1));

    kit["templates"].push_back({{"template", "nook"}, {"where", {{"height", 3.6}}}, {"asset", "tall.tscn"}});
    for (const auto& [height, asset] : {std::pair{"wall_height=3", "low.tscn"}, {"wall_height=3.6", "tall.tscn"}}) {
        const Kitted both(kit.dump(), minimal({height}));
        EXPECT_EQ(applyKit(LevelMap(both.level), both.kit()).rooms.at("office_1").asset->path, asset);
        EXPECT_THAT(checkKitUse(both.level, both.kit()), IsEmpty());
    }
}

TEST(Prefabs, OneThatWasMadeForAnOlderTemplateIsLeftOutUntilItIsConfirmed) {
    Kitted kitted("{}");
    addAssets(kitted.document, "art", {{KitList::Templates, "nook", "nook.tscn"}});
    resizeTemplate(kitted.document, "nook", {12, 12}, {2, 2});
    const auto prefabsOf = [](const Json& document) {
        const Kitted again(document["kits"]["art"].dump(), document);
        return std::pair{applyKit(LevelMap(again.level), again.kit()).rooms.size(),
                         checkKitUse(again.level, again.kit())};
    };
    EXPECT_THAT(prefabsOf(kitted.document), testing::Pair(testing::Ge(4), IsEmpty()));

    kitted.document["templates"]["nook"]["height"] = 4;
    const auto [prefabs, warnings] = prefabsOf(kitted.document);
    EXPECT_EQ(prefabs, 0);
    EXPECT_THAT(textOf(warnings), HasProblem("prefab_outdated", "kits.art.templates.0.where"));
    applyFix(kitted.document, warnings.at(0).fixes.at(0));
    EXPECT_THAT(prefabsOf(kitted.document), testing::Pair(testing::Ge(4), IsEmpty()));
}

}  // namespace oddfloor::test
