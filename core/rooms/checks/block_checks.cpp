#include "core/rooms/checks/block_checks.h"

#include <fmt/format.h>

#include "core/rooms/checks/template_checks.h"

namespace oddfloor {

Problems checkBlock(const RoomTemplate& block, const Catalog& catalog) {
    const Block read = asBlock(block);
    const Place place{templatePath(block.name)};
    if (read.floor.empty())
        return {error("no_floor", place, "The block has no floor.",
                      "Paint the floor that it takes, and put objects on that.")};

    const RoomForm form = makeForm(block.drawing, catalog);
    Problems problems = checkObjects({block.name, form, catalog});
    // Whether an enemy point can be reached depends on the room round the block.
    std::erase_if(problems, [](const Problem& problem) { return problem.severity == Severity::Warning; });
    if (read.walls.includes({Dir::North, Dir::South}) || read.walls.includes({Dir::East, Dir::West}))
        problems.push_back(error("block_cuts_room", place,
                                 "With walls on two opposite sides, this block would cut its room in two.",
                                 "Leave a wall on one side, or on two that meet."));
    if (block.drawing.objects.empty())
        problems.push_back(warning("block_empty", place, "The block has no objects.", "Paint some on its floor."));
    return problems;
}

Problems checkBlocksOf(const Project& project, const std::string& theme) {
    Problems problems;
    for (const RoomTemplate& block : project.templates)
        if (block.type == TemplateType::Block && block.theme == theme && block.weight > 0)
            append(problems, checkBlock(block, project.catalog));
    return problems;
}

Problems checkFurnishing(const Furnishing& furnishing, const std::string& theme, const JsonPath& path) {
    if (furnishing.blocks || furnishing.share == Chance{}) return {};
    return {warning("no_blocks", {path},
                    fmt::format("Theme {} has no furnishing blocks, so its rooms get none.", theme),
                    "Add a block and give it that theme.")};
}

}  // namespace oddfloor
