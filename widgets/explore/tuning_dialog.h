#pragma once

#include <QDialog>
#include <QTimer>
#include <atomic>

#include "core/sweep/tuning.h"
#include "widgets/document/background_job.h"
#include "widgets/document/workspace.h"
#include "widgets/forms/number_box.h"

class QComboBox;
class QGridLayout;
class QLabel;
class QProgressBar;

namespace oddfloor {

/// Tunes the rules that the designer chooses towards a filter, and applies the result as one undo step.
class TuningDialog : public QDialog {
    Q_OBJECT

public:
    TuningDialog(Workspace& workspace, QString filter, QWidget* parent);

private:
    struct Row {
        QComboBox* rule;
        NumberBox* least;
        NumberBox* most;
    };

    void addRow(QGridLayout& grid);
    std::vector<Knob> knobs() const;
    void search();
    void showResult(const Result<Tuning>& result);
    void display();

    Workspace& workspace_;
    QString filter_;
    std::vector<KnobOffer> offers_;
    std::vector<Row> rows_;
    QPushButton* search_;
    QPushButton* apply_ = nullptr;
    QProgressBar* progress_;
    QLabel* report_;
    Tuning tuning_;
    std::shared_ptr<std::atomic<int>> percent_;
    QTimer polling_;
    BackgroundJob job_;
};

}  // namespace oddfloor
