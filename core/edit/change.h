#pragma once

#include "core/base/json.h"

namespace oddfloor {

/// The smallest subtree that holds all differences between two documents, before and after. Unlike a JSON Patch it
/// restores the order of keys, so undoing gives back the very same file.
struct Change {
    JsonPath path;
    Json before;
    Json after;
};

/// Empty if the documents are equal.
std::optional<Change> changeBetween(const Json& before, const Json& after);

}  // namespace oddfloor
