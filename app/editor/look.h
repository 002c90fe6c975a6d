#pragma once

namespace oddfloor {

/// The style, colours and icon of the whole application.
void applyLook();

}  // namespace oddfloor
