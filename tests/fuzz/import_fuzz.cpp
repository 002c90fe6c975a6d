#include "core/import/anomaly_import.h"
#include "core/import/template_import.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/project/samples.h"

using namespace oddfloor;

// Each importer gets every input. What one accepts must give a project that can be saved and read again.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const Json kStarter = sampleText("starter").and_then(parseProject).value();
    static const Project kProject = readProject(kStarter);
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    Json document = kStarter;
    if (const Result<Picture> picture = parsePng(text)) importAnomalyMap(document, "level", *picture);
    const bool isMap = text.find_first_of("<{") != std::string_view::npos;
    const auto imported =
        (isMap ? parseTiledMap(text, "no such folder") : parseCsvGrid(text)).and_then([](const TileSource& source) {
            return toTemplate(source, kProject, {.tiles = {{kOtherTiles, "wall"}, {"3..9", "drawer"}}});
        });
    if (imported) storeTemplate(document, "room", *imported);
    if (document == kStarter) return 0;
    for (const Problem& problem : readProject(parseProject(formatJson(document)).value()).problems)
        if (problem.place.isWithin(templatePath("room") / "tiles") ||
            problem.place.isWithin(templatePath("room") / "objects") || problem.place.isWithin({"levels"}))
            std::abort();
    return 0;
}
