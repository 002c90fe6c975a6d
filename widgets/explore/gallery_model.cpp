#include "widgets/explore/gallery_model.h"

#include "core/edit/stars.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

void GalleryModel::Rows::growTo(size_t count) {
    if (std::cmp_less_equal(count, count_)) return;
    beginInsertRows({}, count_, static_cast<int>(count) - 1);
    count_ = static_cast<int>(count);
    endInsertRows();
}

void GalleryModel::Rows::resetTo(size_t count) {
    beginResetModel();
    count_ = static_cast<int>(count);
    endResetModel();
}

GalleryModel::GalleryModel(const Workspace& workspace, const SweepRun& run, QObject* parent)
    : QSortFilterProxyModel(parent), workspace_(workspace), run_(run) {
    setSourceModel(&rows_);
    connect(&run, &SweepRun::restarted, this, [this] {
        // Both go by the places of the metrics of the version before.
        filter_ = {};
        orderedBy_.reset();
        rows_.resetTo(0);
    });
    connect(&run, &SweepRun::progressed, this, [this] { rows_.growTo(reports().size()); });
    connect(&run, &SweepRun::starredChanged, this, [this] {
        if (starredAlone_) rows_.resetTo(reports().size());
    });
}

void GalleryModel::setFilter(Filter filter) {
    filter_ = std::move(filter);
    invalidate();
}

void GalleryModel::orderBy(const std::string& metric, Qt::SortOrder order) {
    orderedBy_ = run_.metrics().indexOf(metric);
    sort(0, order);
    invalidate();
}

void GalleryModel::showStarred(bool alone) {
    starredAlone_ = alone;
    rows_.resetTo(reports().size());
}

bool GalleryModel::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    return starredAlone_ || filter_.matches(reports().at(row));
}

bool GalleryModel::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const auto keyOf = [this](const QModelIndex& index) {
        const SeedReport& report = reports().at(index.row());
        if (!orderedBy_) return 0.0 + report.seed;
        // Failed seeds come last either way.
        return report.failure ? (sortOrder() == Qt::AscendingOrder ? HUGE_VAL : -HUGE_VAL) : report.values[*orderedBy_];
    };
    return keyOf(left) < keyOf(right);
}

QVariant GalleryModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) return captionOf(reportAt(index));
    return role == Qt::ToolTipRole ? asTooltip(detailsOf(reportAt(index))) : QVariant();
}

QString GalleryModel::captionOf(const SeedReport& report) const {
    const Star* star = workspace_.level() ? workspace_.level()->findStar(report.seed) : nullptr;
    QString caption = (star ? "★ " : "") + QString::number(report.seed);
    if (isOfOtherLevel(star, report.hash)) caption += tr(" (changed)");
    if (report.failure) return caption + '\n' + tr("Failed");
    if (star && !star->note.empty() && !orderedBy_) return caption + '\n' + qs(star->note).simplified();
    const size_t shown = orderedBy_.value_or(*run_.metrics().indexOf("route_length"));
    const Metric& metric = run_.metrics().all()[shown];
    return caption + '\n' + qs(metric.label + ' ' + metric.text(report.values[shown]));
}

QString GalleryModel::detailsOf(const SeedReport& report) const {
    if (report.failure) return sentencesOf(*report.failure);
    QStringList lines;
    for (size_t i = 0; const Metric& metric : run_.metrics().all())
        lines << qs(metric.label + ": " + metric.text(report.values[i++]));
    return lines.join('\n');
}

}  // namespace oddfloor
