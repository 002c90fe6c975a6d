#pragma once

#include <QTabWidget>

#include "widgets/explore/gallery.h"

namespace oddfloor {

class ComparePage;
class PacingPlot;
class SearchBar;

/// Many seeds of the workspace's level at once: a sweep with its plots and gallery, and a comparison.
class Explorer : public QTabWidget {
    Q_OBJECT

public:
    explicit Explorer(Workspace& workspace);
    ~Explorer() override;

    const SweepRun& run() const { return run_; }
    bool isBusy() const;
    /// The one that is selected in the gallery, or else the level's own.
    Seed seedInView() const;

Q_SIGNALS:
    void used(oddfloor::SeedUse use, oddfloor::Seed seed);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePlots();
    void showPacing();
    void require();
    void exportCsv();

    Workspace& workspace_;
    SweepRun run_;
    Gallery* gallery_;
    SearchBar* search_;
    PacingPlot* pacing_;
    ComparePage* compare_;
};

}  // namespace oddfloor
