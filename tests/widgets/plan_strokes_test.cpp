#include "widgets/canvas/plan_strokes.h"

#include "core/edit/kept/keep.h"
#include "core/export/formats.h"
#include "core/level/level_json.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "widgets/canvas/ink_offers.h"

namespace oddfloor::test {
namespace {

/// Any tool and ink, from somewhere in or beside a room.
void strokeAtRandom(Json& document, Random& random) {
    const auto project = std::make_shared<const Project>(readProject(document));
    const LevelRules& rules = project->levels[0];
    const Outcome outcome = generate(*project, rules, rules.seed, {.wantsPins = true});
    ASSERT_FALSE(outcome.level.storeys[0].rooms.empty()) << textOf(outcome.problems);
    const Room& room = random.pick(outcome.level.storeys[0].rooms);
    StrokeTarget target{project, &rules, room.id};
    if (!rules.kept && !isEntranceKind(room.kind)) target.pin = *std::ranges::find(outcome.pins, room.id, &Pin::id);

    const InkOffers offers = planInks(*project, rules, true);
    const Ink ink = random.below(4) == 0 ? Ink(Structure::Door) : random.pick(offers).ink;
    const Tool tool =
        random.pick(std::array{Tool::Select, Tool::Brush, Tool::Brush, Tool::Line, Tool::Rectangle, Tool::Eraser});
    const Rect near = room.tiles.bounds().grown(1);
    Point start{near.x + random.below(near.width), near.y + random.below(near.height)};
    if (tool != Tool::Select && (std::holds_alternative<Paint>(ink) || std::holds_alternative<CorridorInk>(ink)))
        start = cellOf(start);
    Stroke stroke(tool, start, outcome.level.bounds().grown(8), {});
    stroke.moveTo(start + Point{random.in({-3, 3}), random.in({-3, 3})});
    applyToPlan(stroke, ink, target, document);
}

TEST(PlanStrokes, HoweverWildLeaveAProjectThatReadsDrawsAndExports) {
    for (Seed seed = 1; seed <= 8; ++seed) {
        Random random(StreamKey(seed) / "strokes");
        Json document = withRules(levelAlone(office(), "small_floor"),
                                  {"entrance.type=front", "size=[24,24]", "enemies.count=[0,4]"});
        if (seed % 2 == 0) document = withKeptLevel(document);
        const Json before = document;
        for (int i = 0; i < 60; ++i) {
            ASSERT_NO_FATAL_FAILURE(strokeAtRandom(document, random)) << seed;
            ASSERT_THAT(readProject(document).problems, IsEmpty()) << seed;
        }
        EXPECT_TRUE(document != before);
        const Level level = attempt(parseJson(formatJson(document)).value()).level;
        for (const ExportFormat& format : exportFormats())
            EXPECT_GT(format.write(level, {}, "level").value().front().bytes.size(),
                      format.extension == ".png" ? 100 : 1000);
    }
}

}  // namespace
}  // namespace oddfloor::test
