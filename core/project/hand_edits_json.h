#pragma once

#include "core/base/text.h"
#include "core/project/field.h"
#include "core/project/field_table.h"
#include "core/rules/hand_edits.h"

namespace oddfloor {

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
            problems.push_back(
                error("bad_name", {own}, excerpt(id) + " cannot be an id.", "Use some text on one line."));
        Edited& entry = all.emplace_back(table.read(json, own, problems));
        entry.id = id;
        entry.edits = readEdits(json, own, problems);
    }
    return all;
}

}  // namespace oddfloor
