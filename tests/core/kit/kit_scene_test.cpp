#include <set>

#include "core/edit/entries.h"
#include "core/export/manifest/manifest.h"
#include "core/kit/assets/coverage.h"
#include "core/project/project_json.h"
#include "core/scene/models.h"
#include "core/scene/positions.h"
#include "tests/core/kit/kit_fixture.h"

namespace oddfloor::test {
namespace {

std::string assetOf(const KitUse& cover) {
    return cover.asset ? cover.asset->path : cover.greybox ? "greybox" : "nothing";
}

TEST(Kits, TheRowThatFitsBestWinsAndTheRestStaysGreybox) {
    const Kitted kitted(R"({"pieces": [
        {"kind": "floor", "theme": "Corridor", "asset": "lino"}, {"kind": "Floor", "asset": "carpet"},
        {"kind": "floor", "anomaly": "time", "asset": "old"}, {"kind": "skirting", "asset": "None"},
        {"kind": "ceiling", "asset": "unused", "weight": 0}]})");
    std::set<std::string> seen;
    kitted.forEachPiece([&](const Piece& piece, const KitUse& cover) {
        std::string expected = piece.kind == PieceKind::Skirting ? "nothing" : "greybox";
        if (piece.kind == PieceKind::Floor)
            expected = piece.anomaly == Anomaly::Time ? "old" : piece.theme == "corridor" ? "lino" : "carpet";
        EXPECT_EQ(assetOf(cover), expected) << piece.id;
        seen.insert(expected);
    });
    EXPECT_EQ(seen.size(), 5);
}

TEST(Kits, AKindIsScaledToEachSizeUnlessThatHasItsOwnRow) {
    std::map<std::string, std::pair<std::string, double>> found;
    Kitted(R"({"pieces": [{"kind": "wall", "asset": "tall"}, {"kind": "wall_h100", "asset": "low"}]})", office())
        .forEachPiece([&](const Piece& piece, const KitUse& cover) {
            if (cover.asset) found[modelOf(piece)] = {cover.asset->path, cover.asset->scale.z};
        });
    EXPECT_EQ(found["wall"], std::pair(std::string("tall"), 1.0));
    EXPECT_EQ(found["wall_h100"], std::pair(std::string("low"), 1.0));
    EXPECT_EQ(found["wall_h80"], std::pair(std::string("tall"), 0.8 / 3));
}

TEST(Kits, OffsetTurnAndScaleAreInThePiecesOwnAxes) {
    std::set<Dir> facings;
    Kitted(R"({"pieces": [{"kind": "drawer", "asset": "a", "offset": [0.25, 0.5, 1], "turn": -30, "scale": 2}]})")
        .forEachPiece([&](const Piece& piece, const KitUse& cover) {
            if (!cover.asset) return;
            facings.insert(piece.facing);
            const glm::dvec3 moved = piece.facing == Dir::East    ? glm::dvec3(0.25, 0.5, 1)
                                     : piece.facing == Dir::North ? glm::dvec3(-0.5, 0.25, 1)
                                     : piece.facing == Dir::West  ? glm::dvec3(-0.25, -0.5, 1)
                                                                  : glm::dvec3(0.5, -0.25, 1);
            EXPECT_TRUE(cover.asset->position == piece.position + moved && cover.asset->scale == glm::dvec3(2));
            EXPECT_EQ(cover.asset->yaw, (yawOf(piece.facing) + 330) % 360);
        });
    EXPECT_EQ(facings.size(), 4);
}

TEST(Kits, VariantsFollowTheirWeightsButNeverVaryInASeam) {
    const Kitted kitted(
        R"({"pieces": [{"kind": "floor", "asset": "rare"}, {"kind": "floor", "asset": "common", "weight": 3}]})",
        minimal({"anomalies.loops=1", "anomalies.stairs=1"}));
    const TileMap map(kitted.level, 0);
    std::map<std::pair<bool, std::string>, double> counts;
    kitted.forEachPiece([&](const Piece& piece, const KitUse& cover) {
        ++counts[{map[piece.owner].inSeam(), assetOf(cover)}];
    });
    EXPECT_NEAR((counts[{false, "common"}] / counts[{false, "rare"}]), 3, 0.6);
    EXPECT_GT((counts[{true, "common"}]), 20);
    EXPECT_EQ((counts[{true, "rare"}]), 0);
}

TEST(Kits, OtherRulesChangeNoPiecesIdOrVariantAndNoKitChangesTheHash) {
    const auto wallsOf = [](const Strings& rules) {
        std::map<std::string, std::string> assets;
        Kitted(R"({"pieces": [{"kind": "wall", "asset": "a"}, {"kind": "wall", "asset": "b"}]})", minimal(rules))
            .forEachPiece([&](const Piece& piece, const KitUse& cover) {
                if (cover.asset) assets[std::string(piece.id)] = cover.asset->path;
            });
        return assets;
    };
    EXPECT_TRUE(wallsOf({"enemies.count=0"}) == wallsOf({"enemies.count=5"}));
    EXPECT_EQ(hashOf(Kitted(R"({"pieces": [{"kind": "wall", "asset": "a"}]})").level), hashOf(levelOf(minimal())));
}

TEST(Kits, MarkersAndTriggersAreChosenByTheirProperties) {
    const Kitted kitted(
        R"({"markers": [{"kind": "enemy", "asset": "any"}, {"kind": "enemy", "where": {"range": "Melee"}, "asset": "brawler"},
                                        {"kind": "exit", "where": {"range": "melee"}, "asset": "never"}],
                            "triggers": [{"kind": "portal", "where": {"side": "red"}, "asset": "in"}, {"kind": "locked_door", "asset": "gate"}]})",
        minimal({"anomalies.portals=1", "locks.count=1"}));
    const Json manifest = Json::parse(toManifest(kitted.level, kitted.kit()));
    for (const Json& marker : manifest["markers"])
        EXPECT_EQ(marker["asset"], marker["kind"] == "enemy" ? Json("brawler") : Json());
    EXPECT_EQ(manifest["teleports"][0]["asset"], "in");
    EXPECT_EQ(manifest["teleports"][1]["asset"], Json());
    EXPECT_EQ(manifest["locks"][0]["placement"]["position"], manifest["locks"][0]["position"]);
    EXPECT_EQ(manifest["kit"], "art");
}

TEST(Kits, OwnCollisionAndOwnLightTakeTheGreyboxOnesAway) {
    const auto countsOf = [](std::string_view kit) {
        const Kitted kitted(kit);
        const Json manifest = Json::parse(toManifest(kitted.level, kitted.kit()));
        return std::pair{std::ranges::count(manifest["greybox"], Json(), [](const Json& box) { return box["colour"]; }),
                         manifest["lights"].size()};
    };
    const auto [unseen, lights] =
        countsOf(R"({"pieces": [{"kind": "wall", "asset": "a"}, {"kind": "light", "asset": "b"}]})");
    EXPECT_GT(unseen, 20);
    EXPECT_GT(lights, 20);
    EXPECT_THAT(
        countsOf(
            R"({"pieces": [{"kind": "wall", "asset": "none", "own_collision": true}, {"kind": "light", "asset": "b", "own_light": true}]})"),
        testing::Pair(0, 0));
}

TEST(Kits, AnAssetThatIsMirroredOrScaledUnevenlyKeepsTheGreyboxCollider) {
    std::set<bool> seen;
    Kitted(R"({"pieces": [{"kind": "wall", "asset": "a", "own_collision": true, "scale": 2}]})",
           minimal({"wall_height=3.4"}))
        .forEachPiece([&](const Piece& piece, const KitUse& cover) {
            if (!cover.asset) return;
            const bool isUsual = modelOf(piece) == "wall";
            EXPECT_EQ(cover.collides, !isUsual) << piece.id;
            EXPECT_EQ(cover.asset->ownCollision, isUsual);
            seen.insert(isUsual);
        });
    EXPECT_EQ(seen.size(), 2);

    seen.clear();
    const Kitted prefabs(R"({"templates": [{"template": "nook", "asset": "a", "own_collision": true}]})",
                         minimal({"size=[50,50]", "rooms.office.count=16"}));
    for (const auto& [id, cover] : applyKit(LevelMap(prefabs.level), prefabs.kit()).rooms) {
        EXPECT_EQ(cover.collides, cover.asset->scale.x < 0) << id;
        seen.insert(cover.collides);
    }
    EXPECT_EQ(seen.size(), 2);
}

TEST(Kits, AFaultStopsThatKitAndNoLevel) {
    for (const auto& [kit, message] : {std::pair{R"({"pieces": [{"kind": "wal"}]})", "Did you mean \"wall\""},
                                       {R"({"pieces": [{"kind": "wall", "scale": 0}]})", "from 0.001"},
                                       {R"({"templates": [{"template": "archive"}]})", "is a recipe"},
                                       {R"({"markers": [{"kind": "enemey"}]})", "Did you mean \"enemy\""}})
        EXPECT_THAT(textOf(chooseKit(Kitted(kit).project, "art").error()), HasSubstr(message));
    EXPECT_THAT(textOf(chooseKit(Kitted("{}").project, "other").error()), HasSubstr("The kits are: art"));
}

TEST(Kits, APrefabFollowsItsRenamedTemplate) {
    Kitted kitted(R"({"templates": [{"template": "nook", "asset": "a"}]})");
    renameEntry(kitted.document, Section::Templates, "nook", "den");
    EXPECT_EQ(kitted.document["kits"]["art"]["templates"][0]["template"], "den");
}

TEST(Kits, APrefabOfADeletedTemplateIsReportedAndStopsNoLevel) {
    Json document = minimalWith("kits.art", R"({"templates": [{"template": "spare", "asset": "res://spare.tscn"}]})");
    document["templates"]["spare"] = document["templates"]["nook"];
    removeEntry(document, Section::Templates, "spare");
    EXPECT_THAT(textOf(chooseKit(readProject(document), "art").error()),
                HasProblem("unknown_name", "kits.art.templates.0.template"));
    EXPECT_TRUE(attempt(document).ok());
}

TEST(Kits, CoverageCountsWhatIsLeftAsGreybox) {
    const Kitted kitted(
        R"({"pieces": [{"kind": "wall", "asset": "a"}, {"kind": "floor", "theme": "corridor", "asset": "b"}]})");
    std::map<std::string, KitSubject> byName;
    for (const KitSubject& subject : coverageOf(kitted.level, kitted.kit())) byName[subject.name] = subject;
    EXPECT_TRUE(byName["wall_h80"].count > 0 && byName["wall_h80"].unmapped == 0 &&
                byName["wall_h80"].sizeOf == "wall");
    EXPECT_TRUE(byName["floor"].unmapped > 0 && byName["floor"].unmapped < byName["floor"].count);
    EXPECT_EQ(byName["start"].unmapped, 1);
    EXPECT_EQ(byName["nook"].list, KitList::Templates);
}

}  // namespace

TEST(Kits, AConditionThatNothingCanMeetIsPointedOut) {
    const Kitted kitted(
        R"({"markers": [{"kind": "enemy", "where": {"range": "rangd"}}, {"kind": "enemy", "where": {"rnage": "ranged"}},
                                    {"kind": "enemy", "where": {"faction": "Staff"}}], "triggers": [{"kind": "portal", "where": {"side": "green"}}]})");
    EXPECT_THAT(checkKitUse(kitted.level, kitted.kit()), testing::SizeIs(3));
    EXPECT_THAT(textOf(checkKitUse(kitted.level, kitted.kit())),
                AllOf(HasSubstr("Did you mean \"ranged\""), HasSubstr("Did you mean \"range\"")));
}

}  // namespace oddfloor::test
