#include "core/edit/clipboard.h"

#include "core/base/json.h"
#include "core/base/text_rows.h"
#include "core/edit/library.h"
#include "core/project/room_template_json.h"
#include "core/rules/project.h"

namespace oddfloor {
namespace {

constexpr const char* kKinds = "kinds";

}  // namespace

std::string copyStamp(const Drawing& stamp, const Json& document) {
    Json json{{"tiles", rowsFromGrid(stamp.tiles, kStructureGlyphs)}};
    for (const TemplateObject& object : stamp.objects) {
        json["objects"].push_back(toJson(object));
        if (const Json* kind = find(document, {"objects", object.kind})) json[kKinds][object.kind] = *kind;
    }
    return formatJson(json);
}

std::optional<Drawing> parseStamp(std::string_view text) {
    Json json = parseJson(text).value_or(Json());
    eraseAt(json, {kKinds});
    Problems problems;
    Drawing stamp = readTemplate("", json, problems).drawing;
    if (!problems.empty() || stamp.tiles.extent().empty()) return {};
    return stamp;
}

void addKindsOfStamp(Json& document, std::string_view text) {
    const Json json = parseJson(text).value_or(Json());

    for (const std::string& kind : keysAt(json, {kKinds}))
        if (isUnusedName(document, Referent::ObjectKind, kind)) setAt(document, {"objects", kind}, json[kKinds][kind]);
}

}  // namespace oddfloor
