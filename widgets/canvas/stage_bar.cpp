#include "widgets/canvas/stage_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QSlider>

#include "core/generate/methods/methods.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

StageBar::StageBar(const Workspace& workspace, Preview& preview) {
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
