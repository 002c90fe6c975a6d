#pragma once

#include <QWidget>

class QCustomPlot;
class QHBoxLayout;

namespace oddfloor {

/// A chart under a row of choices. It is drawn only while it is on show.
class Plot : public QWidget {
public:
    /// Where a point of the chart is, in that widget.
    QPoint pixelOf(double x, double y) const;
    QWidget* chartWidget() const;

protected:
    Plot();

    QCustomPlot* chart() const { return chart_; }
    void addChoice(QWidget* input);
    void refresh();
    virtual void fill() = 0;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void styleChart();

    QCustomPlot* chart_;
    QHBoxLayout* choices_;
};

}  // namespace oddfloor
