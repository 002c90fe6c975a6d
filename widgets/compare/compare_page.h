#pragma once

#include <QWidget>

#include "widgets/compare/comparison.h"
#include "widgets/render/draw_batches.h"
#include "widgets/sweep/sweep_run.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace oddfloor {

class ComparePlans;
class CompareWindow;
class MetricsTable;

/// A few seeds side by side, as plans or in 3D, under the current rules or under those and some that are held.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(Workspace& workspace, const SweepRun& run);

    void compare(const std::vector<Seed>& seeds);
    const Comparison& comparison() const { return *comparison_; }
    bool isBusy() const { return job_.isBusy(); }

Q_SIGNALS:
    void opened(oddfloor::Seed seed);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    void regenerate();
    void display(const std::vector<DrawBatch>& batches);
    void savePicture(const QImage& views);

    Workspace& workspace_;
    const SweepRun& run_;
    std::shared_ptr<const Version> held_;
    std::shared_ptr<const Comparison> comparison_ = std::make_shared<Comparison>();
    QLineEdit* seeds_;
    QPushButton* in3d_;
    QLabel* notice_;
    QStackedWidget* views_;
    ComparePlans* plans_;
    /// Null until it is first wanted.
    CompareWindow* window_ = nullptr;
    MetricsTable* table_;
    BackgroundJob job_;
};

}  // namespace oddfloor
