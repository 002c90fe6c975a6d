#pragma once

#include <QWidget>

#include "widgets/document/preview.h"

class QGridLayout;
class QLabel;
class QPushButton;

namespace oddfloor {

/// The settings of the workspace's template and of its selected object.
class TemplateInspector : public QWidget {
    Q_OBJECT

public:
    TemplateInspector(Workspace& workspace, const Preview& preview);

private:
    void addTemplateFields(const Preview& preview);
    void addObjectFields(const Preview& preview);
    QPushButton* addButton(QGridLayout& grid, const QString& name, const QString& help,
                           void (TemplateInspector::*onClick)());
    void display();

    void useInThisLevel();
    void resizeCanvas();
    void showMoreExamples();
    void convert();

    Workspace& workspace_;
    QPushButton* use_ = nullptr;
    QPushButton* resize_ = nullptr;
    QLabel* usage_ = nullptr;
    QLabel* heading_ = nullptr;
    QWidget* recipeGroup_ = nullptr;
    QWidget* objectGroup_ = nullptr;
    QLabel* objectHint_ = nullptr;
};

}  // namespace oddfloor
