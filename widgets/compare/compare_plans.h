#pragma once

#include <QWidget>

#include "widgets/canvas/sheet.h"
#include "widgets/compare/comparison.h"

namespace oddfloor {

/// The plans of a comparison, which pan and zoom together.
class ComparePlans : public QWidget {
    Q_OBJECT

public:
    void display(std::shared_ptr<const Comparison> comparison);
    void frameAll();

Q_SIGNALS:
    void opened(oddfloor::Seed seed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRect cellAt(size_t index) const;
    std::optional<size_t> entryAt(QPointF pixel) const;
    ViewTransform viewIn(QRect cell) const;

    std::shared_ptr<const Comparison> comparison_ = std::make_shared<Comparison>();
    double zoom_ = 1;
    /// In pixels.
    QPointF pan_;
    QPointF pointer_;
};

}  // namespace oddfloor
