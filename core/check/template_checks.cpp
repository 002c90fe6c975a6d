#include "core/check/template_checks.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace oddfloor {

Problems checkDrawing(const TemplateUnderCheck& room) {
    Problems problems = checkOutline(room);
    const bool closed = problems.empty();
    append(problems, checkOpenings(room));
    append(problems, checkObjects(room));
    if (closed && room.form.slots.mostDoors() == 0)
        problems.push_back(error({templatePath(room.name)}, "The room has no usable door slot.",
                                 "Paint two door slots side by side in an outer wall, with free floor behind them."));
    return problems;
}

Problems checkTemplate(const RoomTemplate& room, const Catalog& catalog) {
    if (room.recipe) return {};
    const RoomForm form = makeForm(room.drawing, catalog);
    Problems listed;
    std::vector<int> repeats;
    for (Problem& problem : checkDrawing({room.name, form, catalog})) {
        const auto same = std::ranges::find(listed, problem.message, &Problem::message);
        if (same != listed.end()) {
            ++repeats[same - listed.begin()];
            continue;
        }
        listed.push_back(std::move(problem));
        repeats.push_back(0);
    }
    for (size_t i = 0; i < listed.size(); ++i)
        if (repeats[i] > 0)
            listed[i].message += fmt::format(" The same goes for {}.", counted(repeats[i], "more tile"));
    return listed;
}

}  // namespace oddfloor
