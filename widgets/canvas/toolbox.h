#pragma once

#include <QObject>

#include "widgets/canvas/ink.h"
#include "widgets/canvas/stroke.h"

namespace oddfloor {

inline constexpr int kLargestBrush = 15;

/// The tool in hand, what it paints with, and how canvases behave.
class Toolbox : public QObject {
    Q_OBJECT

public:
    struct State {
        Tool tool = Tool::Select;
        Ink templateInk = Structure::Floor;
        Ink planInk = Paint::Space;
        /// For anomalies, in cells.
        int brushSize = 1;
        /// For templates.
        bool mirrorX = false;
        bool mirrorY = false;
        bool showGrid = true;
        /// Otherwise the bare wheel scrolls, as in Tiled.
        bool wheelZooms = false;
    };

    const State* operator->() const { return &state_; }

    template <class T>
    const T& get(T State::*member) const {
        return state_.*member;
    }

    template <class T, class Value>
    void set(T State::*member, Value value) {
        state_.*member = std::move(value);
        Q_EMIT changed();
    }

    /// Also takes up the brush, unless the tool in hand paints.
    void dipInto(Ink State::*ink, Ink value) {
        if (state_.tool == Tool::Select || state_.tool >= Tool::Eraser) state_.tool = Tool::Brush;
        set(ink, std::move(value));
    }

    void takeUp(Drawing stamp) {
        state_.tool = Tool::Brush;
        set(&State::templateInk, std::move(stamp));
    }

Q_SIGNALS:
    void changed();

private:
    State state_;
};

}  // namespace oddfloor
