#include "core/base/json.h"

#include <charconv>
#include <cmath>

namespace oddfloor {
namespace {

std::optional<size_t> indexIn(const Json& list, const std::string& key) {
    size_t index = 0;
    const auto [end, status] = std::from_chars(key.data(), key.data() + key.size(), index);
    if (!list.is_array() || status != std::errc() || end != key.data() + key.size() || index >= list.size()) return {};
    return index;
}

template <class Node>
Node* child(Node& node, const std::string& key) {
    if (const auto index = indexIn(node, key)) return &node[*index];
    const auto found = node.find(key);
    return found == node.end() ? nullptr : &*found;
}

template <class Node>
Node* descend(Node& root, const JsonPath& path) {
    Node* node = &root;
    for (const std::string& key : path)
        if (node) node = child(*node, key);
    return node;
}

}  // namespace

const Json* find(const Json& root, const JsonPath& path) {
    return descend(root, path);
}

Json* find(Json& root, const JsonPath& path) {
    return descend(root, path);
}

void setAt(Json& root, const JsonPath& path, Json value) {
    Json* node = &root;
    for (const std::string& key : path) {
        Json* next = child(*node, key);
        if (!next && !node->is_object()) *node = Json::object();
        node = next ? next : &(*node)[key];
    }
    *node = std::move(value);
}

void appendAt(Json& root, const JsonPath& path, Json entry) {
    if (const Json* list = find(root, path); !list || !list->is_array()) setAt(root, path, Json::array());
    find(root, path)->push_back(std::move(entry));
}

void eraseAt(Json& root, const JsonPath& path) {
    Json* parent = find(root, JsonPath(path.begin(), path.end() - 1));
    if (!parent) return;
    if (const auto index = indexIn(*parent, path.back()))
        parent->erase(*index);
    else if (parent->is_object())
        parent->erase(path.back());
}

void renameKey(Json& object, const std::string& key, const std::string& newKey) {
    Json renamed = Json::object();
    for (const auto& item : object.items()) renamed[item.key() == key ? newKey : item.key()] = std::move(item.value());
    object = std::move(renamed);
}

std::vector<std::string> keysAt(const Json& root, const JsonPath& path) {
    std::vector<std::string> keys;
    if (const Json* object = find(root, path); object && object->is_object())
        for (const auto& item : object->items()) keys.push_back(item.key());
    return keys;
}

Json toJson(Point point) {
    return Json::array({point.x, point.y});
}

Json toJson(const std::vector<Point>& points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(toJson(point));
    return list;
}

Json toJson(Size size) {
    return Json::array({size.width, size.height});
}

Json toJson(Rect rect) {
    return Json::array({rect.x, rect.y, rect.width, rect.height});
}

Json plainNumber(double value) {
    constexpr double kExactUpTo = 1e15;
    return value == std::floor(value) && std::abs(value) < kExactUpTo ? Json(static_cast<int64_t>(value)) : Json(value);
}

}  // namespace oddfloor
