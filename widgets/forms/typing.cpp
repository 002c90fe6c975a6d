#include "widgets/forms/typing.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

#include "widgets/forms/number_box.h"

namespace oddfloor {
namespace {

class InputFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* input = static_cast<QWidget*>(watched);
        if (event->type() == QEvent::Wheel && !input->hasFocus()) {
            event->ignore();
            return true;
        }
        if (event->type() != QEvent::ShortcutOverride) return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        const auto* text =
            input->inherits("QLineEdit") ? static_cast<QLineEdit*>(input) : input->findChild<QLineEdit*>();
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) return !(text && text->isModified());
        const auto* number = qobject_cast<NumberBox*>(input);
        if (key->key() == Qt::Key_Comma || key->key() == Qt::Key_Period)
            return number && number->decimals() == 0 && !text->isModified();
        // On X11 a text field would take these as Emacs keys.
        return key->modifiers() == Qt::ControlModifier && (key->key() == Qt::Key_E || key->key() == Qt::Key_D);
    }
};

}  // namespace

void tameInput(QWidget* input) {
    input->setFocusPolicy(Qt::StrongFocus);
    input->installEventFilter(new InputFilter(input));
}

void finishTyping() {
    QWidget* focused = QApplication::focusWidget();
    if (!focused) return;
    focused->clearFocus();
    focused->setFocus();
}

}  // namespace oddfloor
