#pragma once

#include <algorithm>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/field_table.h"
#include "core/project/room_template.h"

namespace oddfloor {

/// An edit may lie beyond the drawing that it changes.
inline constexpr int kLeastEditedTile = -kLargestTemplateSide;
inline constexpr int kMostEditedTile = 2 * kLargestTemplateSide;

struct TileEdit {
    Point at{};
    Structure tile = Structure::Floor;

    bool operator==(const TileEdit&) const = default;
};

/// What the designer changed on a pinned room or a box, in the tiles of its drawing.
struct HandEdits {
    std::vector<TileEdit> tiles{};
    std::vector<TemplateObject> added{};
    /// Matched by kind and tile.
    std::vector<TemplateObject> removed{};

    Drawing appliedTo(Drawing drawing) const;
    /// Takes in what changed from `before` to `after`. `base` is the drawing without any edits.
    void record(const Drawing& base, const Drawing& before, const Drawing& after);
    bool operator==(const HandEdits&) const = default;
};

/// To be added to the table of whatever has edits.
Fields handEditFields();
Fields tileEditFields();
HandEdits readEdits(const Json& owner, const JsonPath& path, Problems& problems);
/// In place of those that it has.
void writeEdits(Json& owner, const HandEdits& edits);

/// The pins or the boxes that a level lists under `key`, in order of id.
template <class Edited>
std::vector<Edited> readEdited(const FieldTable<Edited>& table, const Json& level, const JsonPath& path,
                               const std::string& key, Problems& problems) {
    std::vector<std::string> ids = keysAt(level, {key});
    std::ranges::sort(ids);
    std::vector<Edited> all;
    for (const std::string& id : ids) {
        const Json& json = *find(level, {key, id});
        const JsonPath own = path / key / id;
        if (!isUsableName(id))
            problems.push_back(error({own}, excerpt(id) + " cannot be an id.", "Use some text on one line."));
        Edited& entry = all.emplace_back(table.read(json, own, problems));
        entry.id = id;
        entry.edits = readEdits(json, own, problems);
    }
    return all;
}

}  // namespace oddfloor
