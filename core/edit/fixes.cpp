#include "core/edit/fixes.h"

#include "core/base/json.h"

namespace oddfloor {

Fix changeTo(JsonPath path, const Json& value) {
    return {"Change to " + excerpt(value), std::move(path), value.dump()};
}

Fix renameTo(JsonPath path, const std::string& key) {
    return {"Rename to " + excerpt(key), std::move(path), "", key};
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
    if (Json* owner = find(document, JsonPath(fix.path.begin(), fix.path.end() - 1));
        owner && owner->is_object() && !owner->contains(fix.key))
        renameKey(*owner, fix.path.back(), fix.key);
}

}  // namespace oddfloor
