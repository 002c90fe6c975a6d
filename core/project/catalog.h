#pragma once

#include "core/project/field.h"

namespace oddfloor {

Fields objectKindFields();
Fields boxFields();
/// The flooring, windows and lights, then the plain, Space and Time colours of each material.
Fields themeFields();

/// What a project's theme of this name changes: the built-in one, or else the office.
const Theme& inheritedTheme(const std::string& name);

/// The built-in kinds of object and themes, with the project's own over them.
Catalog readCatalog(const Json& document, Problems& problems);

}  // namespace oddfloor
