#include <fmt/format.h>

#include "core/plan/plan.h"

namespace oddfloor {

Plan sideBySide(std::vector<Plan> storeys) {
    constexpr int kGap = 6;
    if (storeys.size() == 1) return std::move(storeys.front());
    Rect each;
    for (const Plan& storey : storeys) each = each.united(storey.bounds);
    const Size pitch{each.width + kGap, each.height + kGap};
    // About half as wide again as high.
    int columns = 1;
    while (columns < std::ssize(storeys) &&
           int64_t{2} * columns * columns * pitch.width < 3 * std::ssize(storeys) * pitch.height)
        ++columns;

    Plan sheet{.paper = storeys.front().paper, .ground = storeys.front().ground, .writing = storeys.front().writing};
    for (int number = 0; Plan & storey : storeys) {
        const Point shift =
            sheet.shifts.emplace_back(Point{number % columns * pitch.width, number / columns * pitch.height});
        const Rect matrix = storey.matrix;
        storey.shapes.insert(storey.shapes.begin(), {Shape::Form::Box, 1.0 * matrix.x, 1.0 * matrix.y,
                                                     1.0 * matrix.width, 1.0 * matrix.height, sheet.ground});
        storey.labels.push_back({{each.x, each.endY() + 1, each.width, 2}, fmt::format("Storey {}", number++), 1.6});
        for (Shape& shape : storey.shapes) {
            shape.x += shift.x;
            shape.y += shift.y;
            sheet.shapes.push_back(shape);
        }
        for (Label& label : storey.labels) {
            label.tiles = label.tiles.moved(shift);
            sheet.labels.push_back(std::move(label));
        }
        for (LegendEntry& entry : storey.legend)
            if (std::ranges::count(sheet.legend, entry.name, &LegendEntry::name) == 0)
                sheet.legend.push_back(std::move(entry));
        sheet.bounds = sheet.bounds.united(Rect{each.x, each.y, each.width, each.height + 3}.moved(shift));
    }
    return sheet;
}

}  // namespace oddfloor
