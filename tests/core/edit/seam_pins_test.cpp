#include "core/edit/seam_pins.h"

#include <glm/geometric.hpp>

#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/keep.h"
#include "core/edit/kept/kept_seams.h"
#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/nav/level_index.h"
#include "core/plan/believed_route.h"
#include "core/plan/lap_strips.h"
#include "core/scene/mesh.h"
#include "core/scene/positions.h"
#include "core/validate/level_checks.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

OnStorey<const Seam> findSeam(const Level& level, const std::string& id) {
    return firstOf(level, &Storey::seams, id, &Seam::id).value();
}

Json withPin(Json document, const SeamPin& pin, bool isNew) {
    writeSeamPin(document, readProject(document).levels[0], pin, isNew);
    return document;
}

TEST(SeamPins, HoldEachKindAtItsPlaceOnEverySeed) {
    const Point place{40, 30};
    for (const SeamKind kind : valuesOf<SeamKind>()) {
        const Json document = withPin(office(), {"mine", kind, place}, true);
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Level level = levelOf(document, seed);
            const Point at = pinOfSeam(level, findSeam(level, "mine"), false).at.value();
            EXPECT_LE(std::max(std::abs(at.x - place.x), std::abs(at.y - place.y)), 6) << nameOf(kind) << ' ' << seed;
            EXPECT_EQ(level.storeys[0].seams.size(), 5);
        }
    }
}

TEST(SeamPins, PinningOneWhereItLiesLeavesItThere) {
    const Json document = sample("hotel", everyTrick());
    const Level before = levelOf(document);
    for (const auto& seam : everyOf(before, &Storey::seams)) {
        const SeamPin pin = pinOfSeam(before, seam, true);
        const Level after = levelOf(withPin(document, pin, false));
        SeamPin again = pinOfSeam(after, findSeam(after, seam->id), true);
        EXPECT_LE(manhattan(again.at.value(), pin.at.value()), 1) << seam->id;
        std::tie(again.at, again.to) = std::tie(pin.at, pin.to);
        EXPECT_TRUE(again == pin) << seam->id;
    }
}

TEST(SeamPins, WithoutAPlaceMoveNothingAndKeepToThePlacement) {
    const Json document = sample("hotel", everyTrick({"anomalies.placement=on_route"}));
    const Level before = levelOf(document);
    SeamPin pin = withoutPlace(pinOfSeam(before, findSeam(before, "loop_1"), true));
    pin.test = false;
    pin.laps = 7;
    const Level after = levelOf(withPin(document, pin, false));
    EXPECT_TRUE(after.storeys[0].doors == before.storeys[0].doors);
    for (const Seam& seam : before.storeys[0].seams)
        EXPECT_TRUE(findSeam(after, seam.id)->portals == seam.portals) << seam.id;
    EXPECT_EQ(findSeam(levelOf(withPin(document, pin, false), 2), "loop_1")->laps, 7);
}

TEST(SeamPins, ALapIsPaintedOnItsStripAndTheLapsAfterItFollow) {
    Json document = office({"anomalies.laps=4"});
    const Catalog catalog = readProject(document).catalog;
    const auto paint = [&](const auto& tileIn, const std::string& kind) {
        const Level level = levelOf(document);
        const Point tile = tileIn(level);
        SeamPin pin = pinOfSeam(level, findSeam(level, "loop_1"), true);
        paintLap(pin, lapAt(level, 0, tile).value(), std::array{tile}, {kind}, catalog);
        document = withPin(document, pin, false);
    };
    const auto onStrip = [](int lap) {
        return [lap](const Level& level) { return lapStripsOf(level, 0).at(lap - 1).tiles.origin() + Point{2, 0}; };
    };
    paint(
        [](const Level& level) {
            return farRowOf(*findSeam(level, "loop_1")).toLevel({1, 0, 1, 1}).origin();
        },
        "clock");
    paint(onStrip(2), "chair");
    paint(onStrip(4), "");
    EXPECT_EQ(
        textAt(document, "levels.showcase.seam_pins.loop_1.objects"),
        R"([{"kind":"clock","at":[1,0],"facing":"N","laps":[4]},{"kind":"chair","at":[2,0],"facing":"N","laps":[2,3]}])");
    for (Seed seed = 1; seed <= 3; ++seed) {
        const Level level = levelOf(document, seed);
        EXPECT_THAT(changedLapsOf(*findSeam(level, "loop_1"), level.storeys[0].objects), ElementsAre(2, 3, 4));
    }
}

TEST(SeamsByHand, InAKeptLevelAreAddedMovedAndRemovedAndLeaveTheRestAsItWas) {
    for (const Json& sampled : {sample("hotel"), sample("heist"), sample("tower")}) {
        Json document = withKeptLevel(sampled);
        const Project project = readProject(document);
        const Level before = levelOf(document);
        const Rect bounds = before.bounds();
        const auto edit = [&](const std::function<void(Level&)>& change) {
            editKept(document, before.name, [&](KeptLevel& kept) { change(kept.level); });
            return levelOf(document);
        };
        for (const SeamKind kind : valuesOf<SeamKind>()) {
            SCOPED_TRACE(before.name + ' ' + std::string(nameOf(kind)));
            const auto placedAt = [&](Point tile) {
                const Level level = edit([&](Level& own) {
                    placeSeam(own, project, project.levels[0], {"mine", kind, tile});
                });
                EXPECT_EQ(level.storeys[0].seams.size(), 1);
                EXPECT_TRUE(level.storeys[0].seams.at(0).disguised);
                return siteOf(level.storeys[0].seams.at(0));
            };
            EXPECT_NE(placedAt(bounds.origin()), placedAt(bounds.middle()));
            const Level after = edit([](Level& own) { removeSeam(own, "mine"); });
            EXPECT_TRUE(after.storeys[0].rooms == before.storeys[0].rooms &&
                        after.storeys[0].objects == before.storeys[0].objects);
            EXPECT_EQ(after.storeys[0].corridors.size(), before.storeys[0].corridors.size());
        }
    }
}

TEST(SeamsByHand, OfEveryTrickAreKeptWholeAndGoWithTheirDoors) {
    Json document = withKeptLevel(sample("hotel", everyTrick()));
    const Level kept = levelOf(document);
    EXPECT_TRUE(kept == levelOf(sample("hotel", everyTrick())));

    const Seam& corner = *findSeam(kept, "extra_corner_1");
    const PortalEnd& cut = corner.portals[0].red;
    editKept(document, kept.name, [&](KeptLevel& edited) {
        const TileMap map(kept, 0);
        toggleDoor(edited.level, 0,
                   (map[cut.tiles.origin()].structure == Structure::Door ? cut.tiles : cut.behind()).origin());
    });
    const Level after = attempt(document).level;
    EXPECT_FALSE(firstOf(after, &Storey::seams, corner.id, &Seam::id));
    for (const Corridor& corridor : after.storeys[0].corridors)
        EXPECT_FALSE(corner.annex.contains(tilesOf(corridor.cell).origin()));
}

TEST(BelievedRoute, IsUnbrokenAndEndsAtTheExitOnlyWhereSpaceIsPlain) {
    const auto missesExitBy = [](const Level& level) {
        const LevelIndex index(level);
        const std::vector<Stretch> stretches = believedRouteOf(index).stretches;
        for (size_t i = 1; i < stretches.size(); ++i) EXPECT_EQ(stretches[i].from, stretches[i - 1].to);
        return glm::distance(stretches.back().to, positionOf(index.map(), *locationOf(level, MarkerKind::Exit)));
    };
    EXPECT_EQ(missesExitBy(levelOf(sample("hotel"))), 0);
    EXPECT_GT(missesExitBy(levelOf(sample("night"))), 10);
}

TEST(Signs, AreAThemesToChangeAndNoPartOfTheHash) {
    const Json usual = office();
    const auto framesOf = [](const Level& level, PieceKind kind) {
        return std::ranges::count(buildScene(level).pieces, kind, &Piece::kind);
    };
    const Level before = levelOf(usual);
    EXPECT_EQ(framesOf(before, PieceKind::PortalFrame), 2);
    for (const char* frame : {"door", "none"}) {
        Json document = usual;
        document["themes"]["corridor"]["signs"] = {
            {"stars", "none"}, {"grid", "floor"}, {"grid_colour", "#ff0000"}, {"portal_frame", frame}};
        const Level level = levelOf(document);
        EXPECT_EQ(hashOf(level), hashOf(before));
        EXPECT_EQ(framesOf(level, PieceKind::PortalFrame), 0);
        EXPECT_EQ(framesOf(level, PieceKind::DoorFrame) - framesOf(before, PieceKind::DoorFrame),
                  frame == std::string("door") ? 2 : 0);
        const Signs signs = buildMeshes(buildScene(level), level.catalog).back().vertices.front().signs;
        EXPECT_TRUE(signs == level.catalog.themeNamed("corridor").signs && signs.stars == Stars::None);
    }
}

}  // namespace

}  // namespace oddfloor::test
