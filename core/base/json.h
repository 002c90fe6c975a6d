#pragma once

#include <nlohmann/json.hpp>

#include "core/base/json_fwd.h"
#include "core/base/problem.h"

namespace oddfloor {

/// Refuses what the JSON library would let through: duplicate keys, and nesting or objects past the limits.
Result<Json> parseJson(std::string_view text);

/// The same refusals, without building anything.
Result<void> checkJson(std::string_view text);

/// Lays JSON out for people and for git: one row of tiles or one listed object a line.
std::string formatJson(const Json& json);
/// The value on one line, cut short if long, for quoting in a message.
std::string excerpt(const Json& json);

/// Null if there is nothing at `path`.
const Json* find(const Json& root, const JsonPath& path);
Json* find(Json& root, const JsonPath& path);
/// Creates the objects on the way, in place of anything else that stands there.
void setAt(Json& root, const JsonPath& path, Json value);
/// To the list there, which is made if there is none.
void appendAt(Json& root, const JsonPath& path, Json entry);
void eraseAt(Json& root, const JsonPath& path);
/// Keeps its place among the others.
void renameKey(Json& object, const std::string& key, const std::string& newKey);
/// The keys of the object at `path`, in file order.
std::vector<std::string> keysAt(const Json& root, const JsonPath& path);

Json toJson(Point point);
Json toJson(const std::vector<Point>& points);
Json toJson(Size size);
Json toJson(Rect rect);
/// Writes 3 rather than 3.0.
Json plainNumber(double value);

}  // namespace oddfloor
