#pragma once

#include <QTimer>

#include "widgets/document/preview.h"

namespace oddfloor {

/// When editing pauses, finds the problems that the preview of one seed cannot: those of other seeds, levels and
/// campaigns, and missing assets.
class IdleCheck : public QObject {
    Q_OBJECT

public:
    IdleCheck(const Document& document, const Preview& preview);

    /// As of the last pause. An edit takes their fixes away, as those are for the project as it was checked.
    const Problems& problems() const { return problems_; }

Q_SIGNALS:
    void updated();

private:
    void check();
    void forgetWhatPreviewHas();

    const Document& document_;
    const Preview& preview_;
    Problems problems_;
    QTimer pause_;
    BackgroundJob job_;
};

}  // namespace oddfloor
