#pragma once

#include "widgets/walk/walk_window.h"

namespace oddfloor {

/// What is laid over a walk: the map, a line of status, a crosshair with what can be used, and the keys.
class Hud {
public:
    struct Options {
        bool shown = true;
        bool wholeMap = false;
        bool triggers = false;
        /// The window has lost the mouse.
        bool paused = false;

        bool operator==(const Options&) const = default;
    };

    std::array<Overlay, kMostOverlays> overlaysFor(const Scenery& scenery, const Walker& walker, Options options,
                                                   const QWindow& window);

private:
    /// Painted again only when its text changes.
    struct Caption {
        QString text;
        QImage image;

        const QImage& showing(const QString& wanted, const QWindow& window, bool underCrosshair = false);
    };

    Caption status_;
    Caption prompt_;
    Caption keys_;
};

/// Where the walker is and what they have, and with `triggers` the lap and the last trigger too.
QString statusOf(const Scenery& scenery, const Walker& walker, bool triggers);

}  // namespace oddfloor
