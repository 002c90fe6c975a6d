#include "core/import/tiled_xml.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include "core/base/text.h"

namespace oddfloor {
namespace {

constexpr int kDeepestGroup = 30;

/// Its attributes and its properties.
Json valuesOf(pugi::xml_node node) {
    constexpr size_t kMostAttributes = 64;
    Json json = Json::object();
    for (const pugi::xml_attribute attribute : node.attributes())
        if (json.size() < kMostAttributes) json[attribute.name()] = attribute.value();
    Json properties = Json::array();
    for (const pugi::xml_node property : node.child("properties").children("property"))
        properties.push_back({{"name", property.attribute("name").value()},
                              {"value", property.attribute("value").as_string(property.text().get())}});
    if (!properties.empty()) json["properties"] = std::move(properties);
    return json;
}

Json withImage(pugi::xml_node node) {
    Json json = valuesOf(node);
    if (const pugi::xml_node image = node.child("image")) json["image"] = image.attribute("source").value();
    return json;
}

template <class Convert>
Json listOf(pugi::xml_node parent, const char* name, Convert convert) {
    Json list = Json::array();
    for (const pugi::xml_node child : parent.children(name)) list.push_back(convert(child));
    return list;
}

Json objectOf(pugi::xml_node node) {
    Json object = valuesOf(node);
    if (node.child("ellipse")) object["ellipse"] = true;
    for (const char* shape : {"polygon", "polyline"})
        if (node.child(shape))
            for (const std::string& point : split(node.child(shape).attribute("points").value(), ' '))
                if (const std::vector<std::string> parts = split(point, ','); parts.size() == 2)
                    object[shape].push_back({{"x", parts[0]}, {"y", parts[1]}});
    return object;
}

Json tilesetOf(pugi::xml_node node) {
    Json tileset = withImage(node);
    tileset["tileoffset"] = valuesOf(node.child("tileoffset"));
    tileset["tiles"] = listOf(node, "tile", withImage);
    return tileset;
}

/// Of a layer or one of its chunks.
Json withData(pugi::xml_node owner, pugi::xml_node data) {
    Json json = valuesOf(owner);
    json["data"] = data.child("tile")
                       ? listOf(data, "tile", [](pugi::xml_node tile) { return tile.attribute("gid").as_uint(); })
                       : Json(data.text().get());
    return json;
}

Json tileLayerOf(pugi::xml_node node) {
    const pugi::xml_node data = node.child("data");
    Json layer = withData(node, data);
    layer.update(valuesOf(data));
    if (data.child("chunk"))
        layer["chunks"] = listOf(data, "chunk", [](pugi::xml_node chunk) { return withData(chunk, chunk); });
    return layer;
}

Result<Json> layersOf(pugi::xml_node parent, int depth) {
    if (depth > kDeepestGroup)
        return failure("past_limit", {}, fmt::format("Groups nest more than {} deep.", kDeepestGroup), "Ungroup some.");
    Json layers = Json::array();
    for (const pugi::xml_node node : parent.children()) {
        const std::string name = node.name();
        Json layer = name == "layer" ? tileLayerOf(node) : valuesOf(node);
        layer["type"] = name == "layer" ? "tilelayer" : name;
        if (name == "objectgroup") layer["objects"] = listOf(node, "object", objectOf);
        if (name == "group") {
            Result<Json> inner = layersOf(node, depth + 1);
            if (!inner) return inner;
            layer["layers"] = std::move(*inner);
        }
        if (name == "layer" || name == "objectgroup" || name == "group") layers.push_back(std::move(layer));
    }
    return layers;
}

}  // namespace

Result<Json> parseTiledFile(std::string_view text) {
    if (text.find('{') < text.find('<')) return parseJson(text);
    constexpr int kMostElements = 500'000;
    if (std::ranges::count(text, '<') > kMostElements)
        return failure("past_limit", {}, fmt::format("The file has more than {} tags.", kMostElements),
                       "Save its layers as CSV, or keep one room in a file.");
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size()); !parsed)
        return failure(
            "bad_xml", {.line = static_cast<int>(std::ranges::count(text.substr(0, parsed.offset), '\n')) + 1},
            fmt::format("This is not valid XML: {}.", lowerCase(parsed.description())), "Save it from Tiled again.");
    const pugi::xml_node root = document.document_element();
    Json file = tilesetOf(root);
    file["type"] = root.name();
    file["tilesets"] = listOf(root, "tileset", tilesetOf);
    if (root.child("object"))
        file.update({{"object", objectOf(root.child("object"))}, {"tileset", tilesetOf(root.child("tileset"))}});
    return layersOf(root, 0).map([&](Json layers) {
        file["layers"] = std::move(layers);
        return file;
    });
}

}  // namespace oddfloor
