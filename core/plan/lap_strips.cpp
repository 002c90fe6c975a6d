#include "core/plan/lap_strips.h"

#include <fmt/format.h>

#include "core/level/laps.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

constexpr int kLapLabelWidth = 12;

}  // namespace

std::vector<LapStrip> lapStripsOf(const Level& level, int storey) {
    constexpr int kShortestColumn = 40;
    const Storey& own = level.storeys[storey];
    if (std::ranges::all_of(own.objects, [](const Object& object) { return object.laps.empty(); })) return {};
    const Rect bounds = level.bounds();
    const int top = bounds.y + std::max(bounds.height, kShortestColumn) - 2;
    Point next{bounds.endX() + kLapLabelWidth + 2, top};
    int widest = 0;

    std::vector<LapStrip> strips;
    for (const Seam& loop : own.seams) {
        const auto changes = [&](const Object& object) {
            return !object.laps.empty() && ringBoundsOf(loop).contains(object.at.tile);
        };
        if (loop.kind != SeamKind::Loop || std::ranges::none_of(own.objects, changes)) continue;
        const Size size = farRowOf(loop).ownSize();
        for (int lap = 1; lap <= loop.laps; ++lap) {
            // The first has its loop's name over it.
            next.y -= size.height + (lap == 1 ? 3 : 1);
            if (next.y < bounds.y)
                next = {next.x + std::exchange(widest, 0) + kLapLabelWidth + 2, top - size.height - 3};
            widest = std::max(widest, size.width);
            strips.push_back({&loop, lap, Rect::at(next, size)});
        }
    }
    return strips;
}

void addLapStrips(Plan& plan, const Level& level, int storey) {
    constexpr Colour kChangeInk = Colour::fromHex(0xffd43b);
    const auto addBox = [&](Rect tiles, double rim, Colour colour) {
        plan.shapes.push_back(
            {Shape::Form::Box, tiles.x - rim, tiles.y - rim, tiles.width + 2 * rim, tiles.height + 2 * rim, colour});
    };
    for (const auto& [loop, lap, tiles] : lapStripsOf(level, storey)) {
        const FarRow row = farRowOf(*loop);
        const bool turnsBack = std::ranges::count(loop->turnBackOn, lap) > 0;
        const Rect label{tiles.x - kLapLabelWidth, tiles.y, kLapLabelWidth, 2};
        plan.labels.push_back({label, fmt::format("lap {}{}", lap, turnsBack ? ": turn back" : ""), 1.6});
        if (lap == 1)
            plan.labels.push_back(
                {{label.x, tiles.endY(), tiles.width + kLapLabelWidth, 2}, loop->id + ", lap by lap", 1.8});
        plan.bounds = plan.bounds.united(tiles.united(label).grown(2));
        addBox(tiles, 0.15, inkOf(Structure::Wall));
        addBox(tiles, -0.1, kCorridorInk);

        // What differs from the lap that it is compared with is lit up, whether it has come or gone.
        const int before = isTest(*loop) ? 1 : std::max(lap - 1, 1);
        Shapes objects;
        for (const Object& object : level.storeys[storey].objects) {
            if (!row.tiles.contains(object.at.tile)) continue;
            const Rect own = row.toOwn(level.tilesOf(object)).moved(tiles.origin());
            if (isThereOn(object.laps, lap) != isThereOn(object.laps, before)) addBox(own, 0.1, kChangeInk);
            if (isThereOn(object.laps, lap))
                addObject(objects, level.kindOf(object), own.origin(), transformed(object.facing, inverse(row.turn)),
                          1);
        }
        std::ranges::copy(objects, std::back_inserter(plan.shapes));
    }
}

}  // namespace oddfloor
