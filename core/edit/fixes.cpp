#include "core/edit/fixes.h"

#include "core/base/json.h"

namespace oddfloor {

void applyFix(Json& document, const Fix& fix) {
    if (!fix.value.empty()) return setAt(document, fix.path, Json::parse(fix.value));
    if (fix.key.empty()) return eraseAt(document, fix.path);
    if (Json* owner = find(document, JsonPath(fix.path.begin(), fix.path.end() - 1));
        owner && owner->is_object() && !owner->contains(fix.key))
        renameKey(*owner, fix.path.back(), fix.key);
}

}  // namespace oddfloor
