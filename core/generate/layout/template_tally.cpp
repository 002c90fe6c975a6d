#include "core/generate/layout/template_tally.h"

#include <fmt/format.h>

#include "core/level/storeys.h"

namespace oddfloor {

TemplateTally::TemplateTally(const PreparedRules& prepared) {
    for (const PinnedRoom& pinned : prepared.pins) add(*pinned.room);
}

Result<void> checkTemplateLimits(const Level& level, const Project& project) {
    for (const RoomTemplate& room : project.templates) {
        if (!room.isRoom() || !room.most) continue;
        if (const auto count = countOf(level, &Storey::rooms, room.name, &Room::templateName); count > *room.most)
            return failure(
                "template_limit", {templatePath(room.name) / "most"},
                fmt::format("This seed needs {} rooms of template {}, which allows {}.", count, room.name, *room.most),
                "Raise that, or add a template of its kind with the same doors.");
    }
    return {};
}

}  // namespace oddfloor
