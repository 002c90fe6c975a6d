#pragma once

#include "core/base/json_fwd.h"
#include "core/base/problem.h"

namespace oddfloor {

/// "Change to ...".
Fix changeTo(JsonPath path, const Json& value);
/// "Rename to ...".
Fix renameTo(JsonPath path, const std::string& key);
/// The new key must be free, unless both hold lists of objects, which then become one.
bool canRename(const Json& owner, const std::string& key, const std::string& newKey);
/// By default "Remove" and the last key.
Fix removal(JsonPath path, std::string title = {});

/// The likeliest fix is added first.
Problem operator+(Problem problem, Fix fix);

void applyFix(Json& document, const Fix& fix);

}  // namespace oddfloor
