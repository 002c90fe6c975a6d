#include "widgets/forms/number_box.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

#include "widgets/forms/typing.h"

namespace oddfloor {

NumberBox::NumberBox(double least, double most, int decimals, const QString& suffix) {
    setDecimals(decimals);
    setRange(least, most);
    setSuffix(suffix);
    setKeyboardTracking(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    tameInput(this);
    connect(this, &QAbstractSpinBox::editingFinished, this, [this] { lineEdit()->setModified(false); });
}

void NumberBox::display(double number) {
    if (number == value()) return;
    const QSignalBlocker quiet(this);
    setValue(number);
}

QSize NumberBox::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("000") + 24, QDoubleSpinBox::minimumSizeHint().height()};
}

QString NumberBox::textFromValue(double number) const {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(number, 'f', QLocale::FloatingPointShortest);
}

// Either mark is the decimal one, as thousands are never grouped here.
QValidator::State NumberBox::validate(QString& text, int& position) const {
    if (decimals() > 0) text.replace(QRegularExpression("[.,]"), locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

// A number out of range goes to the nearest that is in it. Anything else leaves the value as it was.
void NumberBox::fixup(QString& text) const {
    bool isNumber = false;
    const double typed = locale().toDouble(QString(text).remove(suffix()), &isNumber);
    if (isNumber) text = textFromValue(std::clamp(typed, minimum(), maximum())) + suffix();
}

// Enter hands the keyboard back, so that the next letter picks a tool and does not replace the number.
void NumberBox::keyPressEvent(QKeyEvent* event) {
    QDoubleSpinBox::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) clearFocus();
}

}  // namespace oddfloor
