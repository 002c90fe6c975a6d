#pragma once

#include <nlohmann/json_fwd.hpp>

namespace oddfloor {

/// Keeps keys in the order of the file, so that saving moves no line.
using Json = nlohmann::ordered_json;

}  // namespace oddfloor
