#include "core/edit/change.h"

namespace oddfloor {
namespace {

std::optional<std::string> onlyChangedKey(const Json& before, const Json& after) {
    if (!before.is_object() || keysAt(before, {}) != keysAt(after, {})) return {};
    std::optional<std::string> changed;
    for (const auto& item : before.items())
        if (item.value() != after.at(item.key()) && std::exchange(changed, item.key())) return {};
    return changed;
}

}  // namespace

std::optional<Change> changeBetween(const Json& before, const Json& after) {
    if (before == after) return {};
    JsonPath path;
    while (const auto key = onlyChangedKey(*find(before, path), *find(after, path))) path.push_back(*key);
    return Change{path, *find(before, path), *find(after, path)};
}

}  // namespace oddfloor
