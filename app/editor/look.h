#pragma once

namespace oddfloor {

/// The style, colours and icon of the whole application.
void applyLook();

/// Dark unless the designer has chosen otherwise. The choice is remembered.
bool isLookLight();
void chooseLook(bool light);

}  // namespace oddfloor
