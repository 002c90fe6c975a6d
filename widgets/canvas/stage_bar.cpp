#include "widgets/canvas/stage_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QTimer>

#include "core/generate/methods/methods.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

namespace {

/// Hidden while the level has one storey.
QWidget* makeStoreyBox(Workspace& workspace) {
    auto* box = new QSpinBox;
    box->setObjectName("storey");
    box->setPrefix(tr("Storey "));
    box->setToolTip(tr("The storey on show, from 0 (Ctrl+PgUp, Ctrl+PgDown)"));
    box->setFocusPolicy(Qt::ClickFocus);
    box->setKeyboardTracking(false);
    const auto follow = [box, &workspace] {
        const QSignalBlocker quiet(box);
        box->setMaximum(workspace.storeyCount() - 1);
        box->setValue(workspace.storey());
        box->setHidden(workspace.storeyCount() == 1);
    };
    QObject::connect(box, &QSpinBox::valueChanged, &workspace, &Workspace::showStorey);
    QObject::connect(&workspace, &Workspace::changed, box, follow);
    QTimer::singleShot(0, box, follow);
    box->hide();
    return box;
}

}  // namespace

StageBar::StageBar(Workspace& workspace, Preview& preview) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("stage");
    slider->setToolTip(tr("Steps through the stages that made this level"));
    slider->setRange(0, static_cast<int>(Stage::Population));
    slider->setValue(slider->maximum());
    slider->setPageStep(1);
    slider->setTickPosition(QSlider::TicksBelow);
    auto* name = new QLabel(titleOf(nameOf(Stage::Population)));
    name->setMinimumWidth(fontMetrics().horizontalAdvance("Three rooms "));
    auto* tags = new QCheckBox(tr("Tags"));
    tags->setObjectName("tags");
    tags->setToolTip(tr("Colours each corridor cell by the door that it was laid from"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->addWidget(makeStoreyBox(workspace));
    layout->addWidget(new QLabel(tr("Stage")));
    layout->addWidget(slider, 1);
    layout->addWidget(name);
    layout->addWidget(tags);

    const auto showName = [=, &workspace] {
        const auto stage = static_cast<Stage>(slider->value());
        name->setText(titleOf(stage == Stage::Outline && workspace.level()
                                  ? methodFor(workspace.level()->method).outline
                                  : nameOf(stage)));
    };
    const auto report = [=, &preview] {
        preview.setView({static_cast<Stage>(slider->value()), tags->isChecked(), preview.view().guides});
        showName();
    };
    connect(slider, &QSlider::valueChanged, this, report);
    connect(tags, &QCheckBox::toggled, this, report);
    connect(&workspace, &Workspace::changed, this, [=, &workspace] {
        slider->setEnabled(workspace.level() && !workspace.level()->kept);
        if (!slider->isEnabled()) slider->setValue(slider->maximum());
        showName();
    });
}

}  // namespace oddfloor
