#include <QScreen>
#include <QTest>
#include <numbers>

#include "tests/support/seams.h"
#include "widgets/render/opengl.h"
#include "widgets/walk/walk_window.h"

namespace oddfloor::test {
namespace {

/// The share of pixels that differ by more than rounding.
double differenceOf(const QImage& a, const QImage& b, int rounding = 2) {
    int different = 0;
    for (int y = 0; y < a.height(); ++y) {
        const auto* one = reinterpret_cast<const QRgb*>(a.constScanLine(y));
        const auto* other = reinterpret_cast<const QRgb*>(b.constScanLine(y));
        for (int x = 0; x < a.width(); ++x)
            different += one[x] != other[x] &&
                         std::max({std::abs(qRed(one[x]) - qRed(other[x])), std::abs(qGreen(one[x]) - qGreen(other[x])),
                                   std::abs(qBlue(one[x]) - qBlue(other[x]))}) > rounding;
    }
    return 1.0 * different / (a.width() * a.height());
}

constexpr double kMostThatDiffers = 0.001;

class SeamFrames : public testing::Test {
protected:
    void SetUp() override {
        window.resize(480, 270);
        window.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
        const WalkScene warmUp(levelOf(minimal()));
        for (int frame = 0; frame < 4; ++frame)
            frameOf(warmUp, Walker(warmUp.terrain(), {}, *startingPose(warmUp.terrain().map())));
    }

    /// One frame is drawn, as in a walk, so a picture that lagged behind would show.
    QImage frameOf(const WalkScene& walkScene, const Walker& walker) {
        window.draw(walkScene, walker.progress(), walker.eye(), false);
        return window.screen()->grabWindow(window.winId()).toImage();
    }

    /// Walks the last hair's breadth through the plane, looking any way.
    double jumpAt(const WalkScene& walkScene, const Trigger& trigger, double aside, double turned, double pitch) {
        constexpr double kHair = 1e-5;
        Walker walker(walkScene.terrain(), {}, poseBefore(walkScene.terrain(), trigger.from, kHair, aside));
        // Seen exactly square on, an edge can run along the middles of a row of pixels, which any movement then flips.
        constexpr double kAskew = 0.013;
        turned += kAskew;
        walker.turn(turned, pitch);
        const QImage before = frameOf(walkScene, walker);
        walker.advance({.forward = std::cos(turned), .right = std::sin(turned)}, 2 * kHair / Player().speed);
        EXPECT_EQ(walker.crossings(), 1);
        EXPECT_NEAR(trigger.to.beyond(walker.feet().position), kHair, kHair / 2);
        const QImage after = frameOf(walkScene, walker);
        QImage nothing(after.size(), after.format());
        nothing.fill(kBackdrop);
        EXPECT_GT(differenceOf(after, nothing, 0), 0.999) << "the backdrop shows at " << trigger.id();

        return differenceOf(before, after);
    }

    WalkWindow window;
};

TEST_F(SeamFrames, AreAlikeJustBeforeAndAfterTheJump) {
    for (const auto& [name, document] : seamSorts()) {
        double worst = 0;
        for (Seed seed = 1; seed <= 10; ++seed) {
            const WalkScene walkScene(levelOf(document, seed));
            for (int heading = 0; heading < 8; ++heading) {
                // Close by either wall is where one sees farthest round the corners.
                const double aside = std::array{0.0, 0.59, -0.59}.at((seed + heading) % 3);
                const double pitch = std::array{0.0, 0.0, 0.6, -0.6}.at(seed % 4);
                for (const Side side : valuesOf<Side>()) {
                    const Trigger& trigger = walkScene.terrain().map()[0].triggers().at(static_cast<size_t>(side));
                    const double share = jumpAt(walkScene, trigger, aside, heading * std::numbers::pi / 4, pitch);
                    EXPECT_LT(share, kMostThatDiffers)
                        << name << ", seed " << seed << ", heading " << heading << ", " << trigger.id();
                    worst = std::max(worst, share);
                }
            }
        }
        std::cout << name << ": at most " << 100 * worst << "% of pixels differ\n";
    }
}

TEST_F(SeamFrames, AreAlikeAtEveryJumpOfEveryTrickInDisguise) {
    std::map<std::string_view, double> worst;
    int turn = 0;
    for (const Json& document : {sample("night"), office(everyTrick({"corridors.blocks=0.2"})),
                                 sample("hotel", everyTrick({"anomalies.stair_type=pipe"})),
                                 sample("tower", everyTrick()), sample("realm", everyTrick({"thin_walls=true"}))}) {
        const WalkScene walkScene(levelOf(document));
        for (const TileMap& map : walkScene.terrain().map()) {
            for (const Trigger& trigger : map.triggers()) {
                // A walker begins in a ring on its first lap, from which only this trigger leads out.
                if (trigger.inIllusion && trigger.lapAfter(1) != 0) continue;
                // Forwards, backwards and to either side, and each time a little differently.
                for (int quarter = 0; quarter < 4; ++quarter, ++turn) {
                    const double aside = (turn % 5 - 2) / 2.0 * (trigger.from.width() / 2 - 0.42);
                    const double share =
                        jumpAt(walkScene, trigger, aside, quarter * std::numbers::pi / 2 + (turn % 3 - 1) * 0.5,
                               (turn % 7 - 3) * 0.15);
                    EXPECT_LT(share, kMostThatDiffers)
                        << walkScene.level().name << ", " << trigger.id() << ", turn " << turn;
                    double& own = worst[nameOf(trigger.seam->kind)];
                    own = std::max(own, share);
                }
            }
        }
    }
    EXPECT_EQ(worst.size(), kNames<SeamKind>.size());
    for (const auto& [kind, share] : worst) std::cout << kind << ": at most " << 100 * share << "% of pixels differ\n";
}

TEST_F(SeamFrames, DifferIfOneCopyHasAnObject) {
    Level level = levelOf(sample("night"));
    const Seam& loop = *firstOf(level, &Storey::seams, "loop_1", &Seam::id).value();
    level.storeys[0].objects.push_back({"planted", "tray", "", {loop.path.end()[-2]}});
    const WalkScene walkScene(level);
    const std::vector<Trigger>& triggers = walkScene.terrain().map()[0].triggers();
    EXPECT_GT(jumpAt(walkScene, *std::ranges::find(triggers, "loop_1/red", &Trigger::id), 0, 0, -0.3),
              kMostThatDiffers);
}

TEST_F(SeamFrames, DifferIfTheTintDoes) {
    Level level = levelOf(seamSorts().front().document);
    level.storeys[0].anomalies[cellOf(level.storeys[0].seams[0].path.end()[-2])] = Anomaly::Time;
    const WalkScene walkScene(level);
    EXPECT_GT(jumpAt(walkScene, walkScene.terrain().map()[0].triggers()[0], 0, 0, 0), 0.02);
}

// A corridor with a portal in it must look as the same corridor would if it simply went on.
TEST_F(SeamFrames, APortalShowsWhatAJoinedCorridorWouldFromAnyPlace) {
    const auto corridorsTo = [](Level level, Point from, int cells) {
        for (int i = 0; i < cells; ++i)
            level.storeys[0].corridors.push_back({from + Point{i, 0}, {Dir::West, Dir::East}});
        level.storeys[0].corridors.end()[-cells].open.remove(Dir::West);
        level.storeys[0].corridors.back().open.remove(Dir::East);
        return level;
    };
    Level bare{.size = {20, 20},
               .corridorHeight = 300,
               .doorHeight = 220,
               .corridorTheme = "corridor",
               .catalog = builtInCatalog()};
    bare.storeys[0].anomalies = Grid<Anomaly>(bare.size);
    Level split = corridorsTo(corridorsTo(bare, {0, 0}, 4), {10, 10}, 4);
    split.storeys[0].seams.push_back({"portal_1", SeamKind::Portal, {{4, 0}, {6, 0}, {20, 20}, {22, 20}}});
    split.storeys[0].anomalies[{12, 10}] = Anomaly::Time;
    Level joined = corridorsTo(bare, {0, 0}, 6);
    joined.storeys[0].anomalies[{4, 0}] = Anomaly::Time;
    const WalkScene through(split);
    const WalkScene straight(joined);
    for (const Pose feet : {Pose{{3, 1, 0}}, Pose{{4.5, 0.5, 0}, 0.2}, Pose{{5.96, 1.4, 0}, -0.3, -0.2}}) {
        // The part of the picture that the doorway fills from all three.
        const QRect doorway(QPoint(200, 125), QSize(80, 70));
        EXPECT_LT(differenceOf(frameOf(through, Walker(through.terrain(), {}, feet)).copy(doorway),
                               frameOf(straight, Walker(straight.terrain(), {}, feet)).copy(doorway)),
                  0.005)
            << feet.position.x;
    }
}

}  // namespace
}  // namespace oddfloor::test
