#pragma once

#include <QDialog>

class QListWidget;

namespace oddfloor {

/// What a new project starts from: each sample, with a plan of its first level.
class SampleChooser : public QDialog {
    Q_OBJECT

public:
    explicit SampleChooser(QWidget* parent);

    std::string chosen() const;

private:
    QListWidget* list_;
};

}  // namespace oddfloor
