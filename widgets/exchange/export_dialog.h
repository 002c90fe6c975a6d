#pragma once

#include <QDialog>

#include "core/export/batch.h"
#include "widgets/document/background_job.h"
#include "widgets/document/workspace.h"

class QButtonGroup;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace oddfloor {

class NumberBox;

/// Exports seeds of the workspace's level, in the background. It closes when all went well, and else says what did not.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, const ExportRequest& request, QWidget* parent);

    /// Without asking about the earlier exports that it replaces.
    void repeat();
    void reject() override;

Q_SIGNALS:
    void exported(const oddfloor::ExportRequest& request);

private:
    QWidget* makeSeedChoice(const ExportRequest& request);
    QWidget* makeFileRow();
    ExportRequest request() const;
    const ExportFormat& format() const;
    void followFormat();
    void display();
    void confirmAndStart();
    /// False if the designer would rather keep the files that are there.
    bool start();
    void finish(const ExportRequest& request, const BatchReport& report);

    Workspace& workspace_;
    bool insist_;
    /// The files that the designer has already agreed to replace.
    Paths confirmed_;
    QWidget* form_;
    QComboBox* format_;
    QComboBox* kit_;
    QButtonGroup* seeds_;
    NumberBox* first_;
    NumberBox* last_;
    QLineEdit* file_;
    QLabel* note_;
    QProgressBar* progress_;
    QDialogButtonBox* buttons_;
    BackgroundJob job_;
};

}  // namespace oddfloor
