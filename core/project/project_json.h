#pragma once

#include "core/project/field.h"
#include "core/rules/project.h"

namespace oddfloor {

Fields projectFields();

Project readProject(const Json& document);

/// The same for a document that differs from that of `before` only within `changed`. If that lies in one template or
/// one level, all the others are shared.
Project rereadProject(const Project& before, const Json& document, const JsonPath& changed);
/// Only those templates and levels, with the kinds of object, themes and modifiers. Its problems mean nothing.
Project readPartOf(const Json& document, const std::vector<JsonPath>& entries);

}  // namespace oddfloor
