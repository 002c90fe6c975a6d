#pragma once

#include "widgets/forms/field_input.h"

// The inputs of the field types that kinds of object, themes and factions are made of.
namespace oddfloor {

FieldInput flagInput(const OnInput& onInput);
/// A swatch that opens a colour dialog.
FieldInput colourInput(const OnInput& onInput);
FieldInput vectorInput(const Field& field, const OnInput& onInput);
/// One line, as in: health = 60, armed = true, weapon = taser.
FieldInput propertiesInput(const OnInput& onInput);

}  // namespace oddfloor
