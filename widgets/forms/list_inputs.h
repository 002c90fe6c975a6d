#pragma once

#include "widgets/forms/field_input.h"

namespace oddfloor {

/// Names on one line, with commas between.
FieldInput nameListInput(const OnInput& onInput);

/// A line of whole numbers, in which "2..5" or "2-5" stands for all from one to the other.
FieldInput numberListInput(const Field& field, const OnInput& onInput);

/// A row for each rule and its value, and an empty one to add to. It completes the paths that it is offered.
FieldInput changesInput(const OnInput& onInput, const Offers& offers);

}  // namespace oddfloor
