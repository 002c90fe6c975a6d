#pragma once

#include <QWidget>

#include "core/metrics/filter.h"
#include "widgets/sweep/sweep_run.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace oddfloor {

/// The typed filter, and with it the range that was selected in a plot.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    explicit SearchBar(const SweepRun& run);

    /// While the text has a mistake, only the range counts.
    const Filter& filter() const { return filter_; }
    /// The text and the range as one filter; empty if there is neither, or the text has a mistake.
    QString condition() const;
    /// A condition, or nothing.
    void setRange(const QString& range);

Q_SIGNALS:
    void changed();
    void requirementWanted();
    void tuningWanted();

private:
    void offerMetrics();
    void parse();

    const SweepRun& run_;
    QLineEdit* text_;
    QToolButton* metrics_;
    QToolButton* rangeButton_;
    QLabel* mistake_;
    QString range_;
    Filter filter_;
};

}  // namespace oddfloor
