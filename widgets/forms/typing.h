#pragma once

class QWidget;

namespace oddfloor {

// How inputs share the keyboard with the window.

/// Keeps an input from taking the wheel as a form scrolls past it, and the window's shortcuts.
/// Undo is left to it while it holds unfinished typing.
void tameInput(QWidget* input);

/// Has the focused input report what was typed into it, as before saving.
void finishTyping();

}  // namespace oddfloor
