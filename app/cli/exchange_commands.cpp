#include <fmt/format.h>

#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/edit/library.h"
#include "core/export/anomaly_png.h"
#include "core/export/bundles.h"
#include "core/export/tiled.h"
#include "core/generate/layout/prepared_rules.h"
#include "core/import/anomaly_import.h"
#include "core/import/template_import.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/rooms/checks/template_checks.h"

namespace oddfloor::cli {
namespace {

Result<Meanings> meaningsIn(const Options& options) {
    Meanings meanings;
    for (const auto& [option, example, all, byName] : {std::tuple{"--tile", "5", &options.tiles, &meanings.tiles},
                                                       {"--layer", "Walls", &options.layers, &meanings.layers}}) {
        for (const std::string& given : *all) {
            const size_t equals = given.rfind('=');
            if (equals == std::string::npos)
                return failure("bad_argument", {}, fmt::format("{} {} gives no meaning.", option, given),
                               fmt::format("Write it as in {} {}=wall.", option, example));
            (*byName)[given.substr(0, equals)] = given.substr(equals + 1);
        }
    }
    return meanings;
}

std::string describeLayers(const TileSource& source, const Interpreter& meanings) {
    std::string lines;
    for (const SourceLayer& layer : source.layers) {
        const std::string meaning = meanings.ofLayer(layer);
        lines += fmt::format("Layer {}: {}{}", excerpt(layer.name),
                             layer.objects.empty() ? counted(std::ssize(layer.cells), "cell")
                                                   : counted(std::ssize(layer.objects), "object"),
                             layer.visible ? "" : ", hidden");
        if (!meaning.empty()) lines += meaning == kIgnoredTile ? ", left out" : ", as " + meaning;
        lines += '\n';
    }
    return lines;
}

/// Of that template, and of the rules of every level.
Problems faultsOf(const Project& project, const std::string& name) {
    const RoomTemplate* room = project.findTemplate(name);
    Problems faults = room ? checkTemplate(*room, project.catalog) : Problems();
    for (const LevelRules& rules : project.levels) appendNew(faults, prepareRules(project, rules).problems);
    return faults;
}

/// Each import returns what to say once the project is written.
Result<std::string> importTemplate(const Options& options, Json& document, Problems& warnings) {
    const std::string& name = *options.templateName;
    const Project project = readProject(document);
    if (project.findTemplate(name) && !options.force)
        return failure("exists_already", {templatePath(name)}, "The project has this template already.",
                       "Choose another name, or pass --force.");
    const Result<TileSource> source = checkNewName(std::vector<std::string>(), name).and_then([&] {
        return loadTileSource(pathFromUtf8(options.file));
    });
    if (!source) return tl::unexpected(source.error());
    warnings = source->warnings;
    const Result<Meanings> meanings = meaningsIn(options);
    return meanings.and_then([&](const Meanings& given) { return toTemplate(*source, project, given); })
        .map([&](const ImportedTemplate& imported) {
            storeTemplate(document, name, imported);
            warnings = imported.warnings;
            const Project after = readProject(document);
            const Problems known = faultsOf(project, "");
            for (const Problem& fault : faultsOf(after, name))
                if (std::ranges::count(known, fault) == 0) appendNew(warnings, {asWarning(fault)});
            return describeLayers(*source, Interpreter(*source, project, *meanings)) +
                   fmt::format("Template {}: {} tiles, {}\n", name, toText(imported.drawing.tiles.size()),
                               counted(std::ssize(imported.drawing.objects), "object"));
        });
}

Result<std::string> importMap(const Options& options, Json& document, Problems& warnings) {
    const Result<std::string> level = chooseLevelName(keysAt(document, {"levels"}), options.anomalyMap);
    if (!level) return tl::unexpected(level.error());
    if (hasPaintedMap(*readProject(document).findLevel(*level)) && !options.force)
        return failure("exists_already", {levelPath(*level)}, "The level has a painted anomaly map already.",
                       "Pass --force to replace it.");
    return readFile(pathFromUtf8(options.file))
        .and_then(parsePng)
        .and_then([&](const Picture& picture) { return importAnomalyMap(document, *level, picture); })
        .map([&](Problems found) {
            warnings = std::move(found);
            return fmt::format("Painted the anomaly map of {}\n", *level);
        });
}

Result<OutputFiles> partOf(const Options& options, const Json& document, const std::filesystem::path& path) {
    const std::string extension = options.templateName ? ".tmj" : ".png";
    if (lowerCase(toUtf8(path.extension())) != extension)
        return failure("bad_argument", {}, fmt::format("This is written as {}.", extension), "End the name in that.");
    if (options.templateName) return templateToTiled(document, *options.templateName, path);
    return chooseLevelName(keysAt(document, {"levels"}), options.anomalyMap).map([&](const std::string& level) {
        const Project project = readProject(document);
        return OutputFiles{{path, toPaintPng(project, *project.findLevel(level))}};
    });
}

Status writeBundle(const Options& options, const Console& console, OutputFiles files) {
    const std::filesystem::path folder = pathFromUtf8(options.folder);
    if (const auto spared = options.force ? std::vector<std::string>() : spareEditedFiles(folder, files);
        !spared.empty())
        report(console,
               Problems{warning("exists_already", {},
                                fmt::format("The folder has other versions of {}, which stay.", joined(spared)),
                                "Pass --force to replace them.")});
    if (const Result<void> written = writeFolder(folder, files, pathFromUtf8(options.project)); !written)
        return report(console, written.error(), kBadUsage);
    console.out << fmt::format("Wrote {} to {}\n", counted(std::ssize(files), "file"), options.folder);
    return kDone;
}

}  // namespace

Status runImport(const Options& options, const Console& console) {
    Problems warnings;
    std::string summary;
    const Result<void> written = changeProject(pathFromUtf8(options.project), [&](Json& document) {
        return (options.templateName ? importTemplate : importMap)(options, document, warnings)
            .map([&](std::string said) { summary = std::move(said); });
    });
    report(console, warnings);
    if (!written) return report(console, written.error(), kBadUsage);
    console.out << summary;
    return kDone;
}

Status runExport(const Options& options, const Console& console) {
    const std::filesystem::path path = pathFromUtf8(options.file);
    const Result<void> written =
        refuseToReplace(pathFromUtf8(options.project), path)
            .and_then([&] { return loadProject(pathFromUtf8(options.project)); })
            .and_then([&](const Json& document) { return partOf(options, document, path); })
            .and_then([&](const OutputFiles& files) -> Result<void> {
                OutputFiles safe = files;
                const std::vector<std::string> edited = spareEditedFiles({}, safe);
                if (options.force || edited.empty()) return writeFiles(files);
                return failure("exists_already", {}, edited.front() + " is there already, and differs.",
                               "Choose another name, or pass --force.");
            });
    if (!written) return report(console, written.error(), kBadUsage);
    console.out << "Wrote " << options.file << '\n';
    return kDone;
}

Status runEngineScript(const Options& options, const Console& console) {
    return writeBundle(options, console, engineScripts(valueNamed<Engine>(options.engine).value()));
}

Status runStarterKit(const Options& options, const Console& console) {
    const Result<Json> document = loadProject(pathFromUtf8(options.project));
    if (!document) return report(console, document.error(), kBadUsage);
    const Project project = readProject(*document);
    report(console, {}, project);
    if (const Result<void> usable = checkFolderWritable(pathFromUtf8(options.folder)); !usable)
        return report(console, usable.error(), kBadUsage);
    return writeBundle(options, console, starterKit(project));
}

}  // namespace oddfloor::cli
