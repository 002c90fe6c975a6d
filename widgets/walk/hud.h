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
        QString heading{};
    };

    std::vector<Overlay> overlaysFor(const WalkScene& walkScene, const Walker& walker, const Options& options,
                                     const QWindow& window);

private:
    /// Painted again only when its text or the window changes.
    struct Caption {
        QString text;
        int widest = 0;
        QImage image;

        QSize show(const QString& wanted, const QWindow& window);
    };

    Caption status_;
    Caption prompt_;
    Caption keys_;
    QImage crosshair_;
};

/// Where the walker is and what they have, and with `triggers` the lap and the last trigger too.
QString statusOf(const WalkScene& walkScene, const Walker& walker, bool triggers);

}  // namespace oddfloor
