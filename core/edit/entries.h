#pragma once

#include "core/base/json_fwd.h"
#include "core/rules/project.h"

// Edits to a project's JSON that add, copy, rename and remove its templates and levels. Like all edits, they leave
// alone whatever they do not understand.
namespace oddfloor {

enum class Section : uint8_t { Levels, Templates };
template <>
inline constexpr auto kNames<Section> = nameList("levels", "templates");

/// Each returns the name of the new entry.
std::string addLevel(Json& document);
/// Without a recipe, a small closed room to paint over.
std::string addTemplate(Json& document, std::optional<Recipe> recipe = {});
/// A desk against a wall for a block; a hallway with four sockets for a layout.
std::string addTemplate(Json& document, TemplateType type);
std::string duplicateEntry(Json& document, Section section, const std::string& name);

/// Moves the entry `name` to just after `other`, if there is one.
void placeAfter(Json& entries, const std::string& name, const std::string& other);

Result<void> checkNewName(const Json& document, Section section, const std::string& name);
/// Keeps its place in the file. Rules that require a template follow it, and so does a kind that is
/// named after it and that nothing else uses.
void renameEntry(Json& document, Section section, const std::string& name, const std::string& newName);
/// Rules stop requiring a removed template, and go with the last template of their kind.
void removeEntry(Json& document, Section section, const std::string& name);

/// Rules that require the template follow it, and so do those for a kind of which it was the only one.
void setTemplateKind(Json& document, const std::string& name, const std::string& kind);
/// Makes every seed of the level have the template.
void useInLevel(Json& document, const std::string& level, const std::string& name);
void addRoomRule(Json& document, const std::string& level, const std::string& kind);

}  // namespace oddfloor
