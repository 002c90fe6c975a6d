#pragma once

#include <QWidget>

#include "widgets/explore/gallery_model.h"
#include "widgets/sweep/thumbnails.h"

class QCheckBox;
class QLabel;
class QListView;
class QPushButton;

namespace oddfloor {

class MetricBox;

enum class SeedUse : uint8_t { Open, Walk, Export };

/// Scrolling thumbnails of seeds, and what can be done with the chosen ones.
class Gallery : public QWidget {
    Q_OBJECT

public:
    Gallery(Workspace& workspace, const SweepRun& run);

    void setFilter(const Filter& filter);
    /// In the order shown.
    std::vector<SeedReport> shown() const;
    std::vector<Seed> selected() const;
    bool isBusy() const { return thumbnails_.isBusy(); }

Q_SIGNALS:
    void selectionChanged();
    void used(oddfloor::SeedUse use, oddfloor::Seed seed);
    void comparisonWanted();

private:
    QWidget* makeBar();
    void reorder();
    void describe();
    /// Null unless just one is selected.
    const SeedReport* chosen() const;

    Workspace& workspace_;
    const SweepRun& run_;
    Thumbnails thumbnails_;
    GalleryModel* model_;
    QListView* view_;
    MetricBox* order_;
    QCheckBox* descending_;
    QCheckBox* starred_;
    QLabel* count_;
    QLabel* note_;
    QPushButton* restore_;
    QList<QAction*> forOne_;
    QAction* compare_ = nullptr;
};

}  // namespace oddfloor
