#pragma once

#include <QAbstractListModel>
#include <QSortFilterProxyModel>

#include "core/metrics/filter.h"
#include "widgets/sweep/sweep_run.h"

namespace oddfloor {

/// The seeds of a sweep that match a filter, or all the starred ones, in order of a metric.
class GalleryModel : public QSortFilterProxyModel {
public:
    GalleryModel(const Workspace& workspace, const SweepRun& run, QObject* parent);

    void setFilter(Filter filter);
    /// By seed if there is no such metric.
    void orderBy(const std::string& metric, Qt::SortOrder order);
    void showStarred(bool alone);

    const SeedReport& reportAt(const QModelIndex& index) const { return reports().at(mapToSource(index).row()); }
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    /// Only says how many reports there are.
    class Rows : public QAbstractListModel {
    public:
        int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
        QVariant data(const QModelIndex& /*index*/, int /*role*/) const override { return {}; }
        void growTo(size_t count);
        void resetTo(size_t count);

    private:
        int count_ = 0;
    };

    const std::vector<SeedReport>& reports() const { return starredAlone_ ? run_.starred() : run_.reports(); }
    QString captionOf(const SeedReport& report) const;
    QString detailsOf(const SeedReport& report) const;

    const Workspace& workspace_;
    const SweepRun& run_;
    Rows rows_;
    Filter filter_;
    std::optional<size_t> orderedBy_;
    bool starredAlone_ = false;
};

}  // namespace oddfloor
