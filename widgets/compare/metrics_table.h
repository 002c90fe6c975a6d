#pragma once

#include <QTableWidget>

#include "widgets/compare/comparison.h"

namespace oddfloor {

/// A row for each entry of a comparison, with how each metric differs from that of the entry's base.
class MetricsTable : public QTableWidget {
public:
    MetricsTable();

    void display(const Comparison& comparison);
    /// With no need to scroll.
    QSize fullSize() const;
};

}  // namespace oddfloor
