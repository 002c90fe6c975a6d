#pragma once

#include <QDoubleSpinBox>

namespace oddfloor {

/// A spin box for whole numbers past 2^31 too. It reports a number when typing ends, not at every digit.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberBox(double least, double most, int decimals = 0, const QString& suffix = {});

    /// Without reporting it, and without disturbing someone who is typing.
    void display(double number);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    QString textFromValue(double number) const override;
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
    void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace oddfloor
