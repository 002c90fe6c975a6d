#include "widgets/canvas/recipe_subject.h"

#include "core/base/text.h"
#include "core/rooms/room_form.h"
#include "widgets/canvas/drawing_shapes.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

void RecipeSubject::update() {
    constexpr int kColumns = 2;
    constexpr int kGap = 3;
    const Catalog& catalog = workspace_.project().catalog;
    const Seed first = workspace_.example() / kExamplesPerPage * kExamplesPerPage;
    std::vector<Drawing> drawings;
    Rect largest;
    for (Seed seed = first; seed < first + kExamplesPerPage; ++seed)
        largest =
            largest.united(drawings.emplace_back(exampleOf(*workspace_.roomTemplate(), catalog, seed)).tiles.bounds());

    examples_.clear();
    bounds_ = {};
    for (int i = 0; const Drawing& drawing : drawings) {
        const Point origin{i % kColumns * (largest.width + kGap), -(i / kColumns) * (largest.height + kGap)};
        examples_.push_back({first + i++, drawing.tiles.bounds().moved(origin), shapesOf(drawing, catalog, origin),
                             makeForm(drawing, catalog).slots.mostDoors()});
        bounds_ = bounds_.united(largest.moved(origin).grown(1));
    }
}

void RecipeSubject::draw(Sheet& sheet, std::optional<Point> /*hoveredTile*/) const {
    for (const Example& example : examples_) {
        sheet.draw(example.shapes);
        if (example.seed == workspace_.example()) sheet.outline(example.tiles.grown(1), toQColor(kSelectionInk), 3);
    }
}

QString RecipeSubject::describe(Point tile) const {
    const Example* example = exampleAt(tile);
    return example ? qs(toText(example->tiles.size()) + " tiles, up to " + counted(example->mostDoors, "door"))
                   : QString();
}

QString RecipeSubject::caption() const {
    return "<b>Examples of the recipe.</b> To paint on one, click it and choose Convert to Painted.";
}

bool RecipeSubject::select(Point tile) {
    if (const Example* example = exampleAt(tile)) workspace_.selectExample(example->seed);
    return false;
}

const RecipeSubject::Example* RecipeSubject::exampleAt(Point tile) const {
    const auto found =
        std::ranges::find_if(examples_, [&](const Example& example) { return example.tiles.contains(tile); });
    return found == examples_.end() ? nullptr : &*found;
}

}  // namespace oddfloor
