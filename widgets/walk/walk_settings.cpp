#include "widgets/walk/walk_settings.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>

#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/number_box.h"

namespace oddfloor {
namespace {

struct Setting {
    const char* key;
    const char* label;
    double WalkSettings::*member;
    double least;
    double most;
    double step;
    const char* unit;
};

constexpr std::array<Setting, 6> kSettings{{
    {"walk/width", "Width", &WalkSettings::width, 0.3, 1.6, 0.05, " m"},
    {"walk/height", "Height", &WalkSettings::height, 0.6, 3, 0.05, " m"},
    {"walk/speed", "Walking speed", &WalkSettings::speed, 0.5, 20, 0.5, " m/s"},
    {"walk/running_speed", "Running speed", &WalkSettings::runningSpeed, 0.5, 30, 0.5, " m/s"},
    {"walk/field_of_view", "Field of view, top to bottom", &WalkSettings::fieldOfView, 30, 90, 5, "°"},
    {"walk/turn_per_pixel", "Mouse speed", &WalkSettings::turnPerPixel, 0.01, 1, 0.01, "° a pixel"},
}};

}  // namespace

WalkSettings loadWalkSettings() {
    WalkSettings settings;
    for (const Setting& one : kSettings) {
        double& value = settings.*one.member;
        value = qBound(one.least, QSettings().value(one.key, value).toDouble(), one.most);
    }
    return settings;
}

void editWalkSettings(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Player"));
    auto* form = new QFormLayout(&dialog);
    QDialogButtonBox* buttons =
        makeButtonBox(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    const WalkSettings settings = loadWalkSettings();
    for (const Setting& one : kSettings) {
        auto* box = new NumberBox(one.least, one.most, 2, one.unit);
        box->setObjectName(one.key);
        box->setKeyboardTracking(true);
        box->setSingleStep(one.step);
        box->setValue(settings.*one.member);
        form->addRow(tr(one.label), box);
        QObject::connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, box,
                         [=] { box->setValue(WalkSettings().*one.member); });
        QObject::connect(&dialog, &QDialog::accepted, box, [=] { QSettings().setValue(one.key, box->value()); });
    }
    form->addRow(new QLabel(tr("Levels are checked for a player of 0.6 by 1.8 m, whatever is set here.")));
    form->addRow(buttons);
    dialog.exec();
}

}  // namespace oddfloor
