#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/export/manifest/manifest.h"
#include "core/generate/generate.h"
#include "core/plan/plan.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/rooms/room_alone.h"
#include "core/sweep/project_check.h"

using namespace oddfloor;

// What opening a file does, and for some inputs an export. Large levels are only checked, as they would take all the
// time.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    constexpr int kMostCells = 40 * 40;
    Result<Json> document = parseProject({reinterpret_cast<const char*>(data), size});
    if (!document) return 0;
    if (parseProject(formatJson(*document)) != document) std::abort();
    const Project project = readProject(*document);
    for (const Problem& problem : checkTemplatesAndValues(project))
        for (const Fix& fix : problem.fixes) applyFix(*document, fix);
    if (!project.templates.empty() && size % 3 == 1) {
        const RoomTemplate& room = project.templates[size % project.templates.size()];
        buildScene(levelAround(room.drawing, room, project.catalog, nullptr));
    }
    for (const LevelRules& rules : project.levels) {
        const PreparedRules prepared = prepareRules(project, rules);
        if (size % 3 != 0 || rules.size.area() > kMostCells ||
            std::ranges::any_of(rules.rooms, [](const RoomRule& rule) { return rule.count.least > 40; }))
            continue;
        const Outcome outcome = generate(prepared, rules.seed);
        if (!outcome.whole || (!rules.kept && size % 15 != 0)) continue;
        drawPlan(outcome.level);
        toManifest(outcome.level,
                   chooseKit(project, project.kits.empty() ? "" : project.kits.front().name).value_or(KitChoice()));
    }
    return 0;
}
