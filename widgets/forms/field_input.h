#pragma once

#include <functional>

#include "core/project/field.h"

class QWidget;

namespace oddfloor {

/// The widget for one type of field. An empty value stands for a field that is left out.
struct FieldInput {
    QWidget* widget;
    std::function<void(const FieldValue&)> display;
};

using OnInput = std::function<void(const FieldValue&)>;
/// The names that a Name field suggests, or that a reference chooses from.
using Offers = std::function<std::vector<std::string>()>;

/// Whether a form can show the field; rows and lists are edited on the canvas.
bool hasInput(const Field& field);
FieldInput makeInput(const Field& field, const OnInput& onInput, const Offers& offers);

}  // namespace oddfloor
