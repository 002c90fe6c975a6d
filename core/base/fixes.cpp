#include "core/base/fixes.h"

#include "core/base/json.h"

namespace oddfloor {

Fix changeTo(JsonPath path, const Json& value) {
    return {"Change to " + excerpt(value), std::move(path), value.dump()};
}

Fix renameTo(JsonPath path, const std::string& key) {
    return {"Rename to " + excerpt(key), std::move(path), "", key};
}

bool canRename(const Json& owner, const std::string& key, const std::string& newKey) {
    const auto listsObjects = [](const Json& list) {
        return list.is_array() && std::ranges::all_of(list, &Json::is_object);
    };
    return owner.contains(key) &&
           (!owner.contains(newKey) || (listsObjects(owner[key]) && listsObjects(owner[newKey])));
}

Fix removal(JsonPath path, std::string title) {
    if (title.empty()) title = "Remove " + excerpt(path.back());
    return {std::move(title), std::move(path)};
}

Problem operator+(Problem problem, Fix fix) {
    problem.fixes.push_back(std::move(fix));
    return problem;
}

void applyFix(Json& document, const Fix& fix) {
    if (!fix.value.empty()) return setAt(document, fix.path, Json::parse(fix.value));
    if (fix.key.empty()) return eraseAt(document, fix.path);
    Json* owner = find(document, JsonPath(fix.path.begin(), fix.path.end() - 1));
    const std::string& key = fix.path.back();
    if (!owner || !canRename(*owner, key, fix.key)) return;
    for (const Json& entry : owner->value(fix.key, Json::array())) (*owner)[key].push_back(entry);
    owner->erase(fix.key);
    renameKey(*owner, key, fix.key);
}

}  // namespace oddfloor
