#pragma once

#include "core/import/meanings.h"
#include "core/rules/project.h"

namespace oddfloor {

struct ImportedTemplate {
    Drawing drawing{};
    /// Those of the map's properties that are settings of a template.
    Json settings = Json::object();
    Problems warnings{};
};

/// Upper layers win. Fails on a tile without a meaning.
Result<ImportedTemplate> toTemplate(const TileSource& source, const Project& project, const Meanings& meanings);

/// A template of that name keeps the settings that the import does not give.
void storeTemplate(Json& document, const std::string& name, const ImportedTemplate& imported);

}  // namespace oddfloor
