#include "core/rules/hand_edits.h"

namespace oddfloor {

Drawing HandEdits::appliedTo(Drawing drawing) const {
    Rect bounds = drawing.tiles.bounds();
    for (const TileEdit& edit : tiles) bounds = bounds.united(Rect::at(edit.at));
    if (bounds != drawing.tiles.bounds()) drawing.tiles = drawing.tiles.reframed(bounds);
    for (const TileEdit& edit : tiles) drawing.tiles[edit.at] = edit.tile;

    for (const TemplateObject& gone : removed)
        std::erase_if(drawing.objects,
                      [&](const TemplateObject& object) { return object.kind == gone.kind && object.at == gone.at; });
    for (const TemplateObject& object : added) drawing.objects.push_back({object.kind, object.at, object.facing});
    return drawing;
}

// Only what this edit touched is weighed again, so older edits outlast a template that agrees with them for a while.
void HandEdits::record(const Drawing& base, const Drawing& before, const Drawing& after) {
    for (const Point tile : after.tiles.bounds()) {
        if (after.tiles[tile] == before.tiles.valueOr(tile)) continue;
        std::erase_if(tiles, [&](const TileEdit& old) { return old.at == tile; });
        if (after.tiles[tile] != base.tiles.valueOr(tile)) tiles.push_back({tile, after.tiles[tile]});
    }
    for (const TemplateObject& object : before.objects)
        if (std::ranges::count(after.objects, object) == 0 && std::erase(added, object) == 0)
            removed.push_back({object.kind, object.at});
    for (const TemplateObject& object : after.objects)
        if (std::ranges::count(before.objects, object) == 0) added.push_back({object.kind, object.at, object.facing});
}

}  // namespace oddfloor
