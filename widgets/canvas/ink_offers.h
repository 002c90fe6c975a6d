#pragma once

#include <QString>

#include "widgets/canvas/ink.h"

namespace oddfloor {

// What the palette lists.

struct InkOffer {
    Ink ink;
    QString title;
    QString help;

    bool operator==(const InkOffer&) const = default;
};

using InkOffers = std::vector<InkOffer>;

InkOffers templateInks(const Project& project, TemplateType type);
/// Anomalies always; squares on a grid; boxes; and what a room is painted with, if the selected one can be or the
/// level is kept.
InkOffers planInks(const Project& project, const LevelRules& level, bool roomSelected);

}  // namespace oddfloor
