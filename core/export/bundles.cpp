#include "core/export/bundles.h"

#include <fmt/format.h>
#include <fstream>
#include <set>

#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/export/glb/glb.h"
#include "core/export/own_files.h"
#include "core/generate/generate.h"
#include "core/kit/prefab.h"
#include "core/metrics/csv.h"
#include "core/scene/models.h"

namespace oddfloor {
namespace {

constexpr const char* kPieceList = "pieces.csv";
constexpr std::string_view kPieceHeadings = "name,file,depth,width,height,pivot\n";

std::set<std::string> modelsOf(const Project& project) {
    const std::vector<std::string> usual = usualModels(project.catalog);
    std::set<std::string> models(usual.begin(), usual.end());
    for (const LevelRules& rules : project.levels)
        if (const Outcome outcome = generate(project, rules, rules.seed); outcome.ok())
            for (const Piece& piece : buildScene(outcome.level).pieces) models.insert(modelOf(piece));
    return models;
}

class StarterKit {
public:
    explicit StarterKit(const Catalog& catalog) : catalog_(catalog) {}

    void add(const std::string& name, const std::string& folder, const Scene& scene, glm::dvec3 size,
             std::string_view pivot) {
        const std::vector<Mesh> meshes = buildMeshes(scene, catalog_);
        if (meshes.empty()) return;
        // In lower case, as Windows would take two names that differ only in that for one.
        const std::string& stem = stems_.emplace_back(freeName(stems_, folder + lowerCase(fileNameOf(name))));
        files_.push_back({pathFromUtf8(stem + ".glb"), toGlb(name, meshes)});
        list_ += fmt::format("{},{},{},{},{},{}\n", csvText(name), csvText(stem + ".glb"), size.x, size.y, size.z,
                             csvText(std::string(pivot)));
    }

    OutputFiles finish() && {
        files_.push_back({kPieceList, list_});
        return std::move(files_);
    }

private:
    const Catalog& catalog_;
    std::vector<std::string> stems_;
    OutputFiles files_;
    std::string list_{kPieceHeadings};
};

}  // namespace

OutputFiles engineScripts(Engine engine) {
    const std::string folder = fmt::format("engines/{}/", nameOf(engine));
    OutputFiles files;
    for (const Resource& resource : builtInResources())
        if (resource.path.starts_with(folder))
            files.push_back({pathFromUtf8(resource.path.substr(folder.size())), std::string(resource.bytes)});
    return files;
}

OutputFiles starterKit(const Project& project) {
    StarterKit kit(project.catalog);
    for (const std::string& model : modelsOf(project)) {
        const std::optional<Model> named = modelNamed(model, project.catalog);
        if (!named) continue;
        Piece piece = pieceOf(*named);
        piece.theme = "office";
        kit.add(model, "", {.pieces = {piece}}, piece.size, pivotOf(piece.kind));
    }
    for (const RoomTemplate& room : project.templates) {
        if (!room.isRoom() || room.recipe) continue;
        const Size size = room.drawing.tiles.extent().size();
        kit.add(room.name, "templates/", prefabGreybox(project, room),
                {size.width, size.height, metres(prefabHeightOf(project, room))},
                "middle of the rectangle round its floor");
    }
    return std::move(kit).finish();
}

std::vector<std::string> spareEditedFiles(const std::filesystem::path& folder, OutputFiles& files) {
    std::vector<std::string> spared;
    std::erase_if(files, [&](const OutputFile& file) {
        std::error_code unreadable;
        const std::filesystem::path old = folder / file.path;
        if (!std::filesystem::exists(old, unreadable) || isGreybox(old) || std::filesystem::is_empty(old, unreadable))
            return false;
        const std::string bytes = readFile(old).value_or("");
        // The list follows the project, unless someone has given it a column of their own.
        const bool edited = bytes != file.bytes && !(file.path == kPieceList && bytes.starts_with(kPieceHeadings));
        if (edited) spared.push_back(toUtf8(file.path));
        return edited;
    });
    return spared;
}

}  // namespace oddfloor
