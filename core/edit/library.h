#pragma once

#include "core/base/json_fwd.h"
#include "core/rules/project.h"

// Edits that add, rename and remove the project's own kinds of object, themes and factions.
namespace oddfloor {

/// The key that the project lists them under.
std::string libraryKey(Referent referent);

/// Returns its name. A kind of object or a theme starts as a copy of `model`, if that is not empty.
std::string addToLibrary(Json& document, Referent referent, const std::string& model = {});
Result<void> checkNewName(const std::vector<std::string>& taken, const std::string& name);
/// Whatever names it follows, outside kept levels. Without a new name it is removed, and what names it is left to be
/// reported; a built-in one goes back to what it was.
void renameInLibrary(Json& document, Referent referent, const std::string& name, const std::string& newName);

/// Whether an entry of that name could be added without changing anything that the project has. A built-in theme
/// cannot be replaced so, nor a built-in kind of object that the project or the generator uses.
bool isUnusedName(const Json& document, Referent referent, const std::string& name);

}  // namespace oddfloor
