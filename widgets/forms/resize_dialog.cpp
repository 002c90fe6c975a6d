#include "widgets/forms/resize_dialog.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

#include "core/rules/room_template.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/number_box.h"

namespace oddfloor {

ResizeDialog::ResizeDialog(Size size, Rect painted, QWidget* parent)
    : QDialog(parent),
      before_(size),
      width_(new NumberBox(3, kLargestTemplateSide, 0, " tiles")),
      height_(new NumberBox(3, kLargestTemplateSide, 0, " tiles")),
      anchors_(new QButtonGroup(this)) {
    setWindowTitle(tr("Resize Template"));
    width_->setValue(size.width);
    height_->setValue(size.height);
    for (NumberBox* side : {width_, height_}) side->setKeyboardTracking(true);
    auto* compass = new QGridLayout;
    compass->setSpacing(2);
    // An id counts from the south-west, row by row.
    const QString arrows = "↙↓↘←•→↖↑↗";
    for (int id = 0; id < arrows.size(); ++id) {
        auto* button = new QToolButton;
        button->setText(arrows[id]);
        makeToggle(button);
        button->setChecked(id == 0);
        button->setFixedSize(30, 30);
        anchors_->addButton(button, id);
        compass->addWidget(button, 2 - id / 3, id % 3);
    }
    compass->setColumnStretch(3, 1);
    QDialogButtonBox* buttons = makeButtonBox(*this);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Width"), width_);
    form->addRow(tr("&Depth"), height_);
    form->addRow(tr("Keep the room at"), compass);
    auto* warning = new QLabel(" ");
    warning->setStyleSheet("color: " + colourOf(Severity::Warning).name());
    const auto warnOfCropping = [=, this] {
        const Rect frame = Rect::at({}, chosenSize());
        warning->setText(frame.united(painted.moved(offset())) == frame ? " " : tr("This cuts off part of the room."));
    };
    for (const NumberBox* side : {width_, height_}) connect(side, &NumberBox::valueChanged, this, warnOfCropping);
    connect(anchors_, &QButtonGroup::idClicked, this, warnOfCropping);
    form->addRow(warning);
    form->addRow(buttons);
    width_->setFocus();
    width_->selectAll();
}

Size ResizeDialog::chosenSize() const {
    return {qRound(width_->value()), qRound(height_->value())};
}

Point ResizeDialog::offset() const {
    const int id = anchors_->checkedId();
    return {(chosenSize().width - before_.width) * (id % 3) / 2, (chosenSize().height - before_.height) * (id / 3) / 2};
}

}  // namespace oddfloor
