#pragma once

#include <QWidget>

#include "core/project/campaign_levels.h"
#include "widgets/document/background_job.h"
#include "widgets/document/workspace.h"

class QAbstractButton;
class QComboBox;
class QLabel;
class QListWidget;

namespace oddfloor {

/// Starts a walk through a campaign at one of its levels.
using WalkCampaign = std::function<void(std::shared_ptr<const GeneratedCampaign>, int entry)>;

/// The levels of a campaign in a row, generated while it is on show, with buttons to walk and to export them.
class CampaignStrip : public QWidget {
    Q_OBJECT

public:
    CampaignStrip(Workspace& workspace, std::function<std::string()> chosen, WalkCampaign walk);

    bool isBusy() const { return job_.isBusy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void regenerate();
    void display(const QList<QImage>& pictures);
    void listKits();
    void exportAll();

    Workspace& workspace_;
    std::function<std::string()> chosen_;
    QListWidget* list_;
    QLabel* fault_;
    QComboBox* kit_;
    std::vector<QAbstractButton*> buttons_;
    std::pair<std::shared_ptr<const Project>, std::string> requested_;
    std::shared_ptr<const GeneratedCampaign> generated_;
    BackgroundJob job_;
};

}  // namespace oddfloor
