#include "widgets/forms/value_inputs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

#include "core/base/json.h"
#include "core/level/level_json.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/number_box.h"
#include "widgets/forms/typing.h"

namespace oddfloor {
namespace {

/// Bare text stands for itself, unless it reads as JSON.
Property propertyIn(const QString& word) {
    return propertyFromJson(Json::parse(word.toStdString(), nullptr, false)).value_or(word.toStdString());
}

/// In quotes wherever it would not read back the same without.
QString wordFor(const Property& property) {
    const QString bare = qs(toText(property));
    const bool safe = propertyIn(bare) == property && !bare.contains(QRegularExpression(R"([,="]|^\s|\s$|^$)"));
    return safe ? bare : qs(toJson(property).dump());
}

Properties propertiesIn(const QString& line) {
    static const QString kWord = R"(\s*("(?:[^"\\]|\\.)*"|[^,=]*[^,=\s])\s*)";
    static const QRegularExpression kEntry(kWord + "(?:=" + kWord + ")?");
    Properties properties;
    for (const QRegularExpressionMatch& entry : kEntry.globalMatch(line))
        properties[toText(propertyIn(entry.captured(1)))] =
            entry.hasCaptured(2) ? propertyIn(entry.captured(2)) : Property(true);
    return properties;
}

}  // namespace

FieldInput flagInput(const OnInput& onInput) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, [=](bool checked) { onInput(checked); });
    return {box, [=](const FieldValue& value) { box->setChecked(std::get<bool>(value)); }};
}

FieldInput colourInput(const OnInput& onInput) {
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, [=] {
        if (const QColor chosen = QColorDialog::getColor(QColor(button->text()), button->window()); chosen.isValid())
            onInput(Colour::fromHex(chosen.rgb()));
    });
    return {button, [=](const FieldValue& value) {
                const QColor colour = toQColor(value.index() == 0 ? Colour{} : std::get<Colour>(value));
                if (button->text() == colour.name()) return;
                button->setText(colour.name());
                button->setStyleSheet(
                    QString("QPushButton { background: %1; color: %2; border: 1px solid black; padding: 2px }")
                        .arg(colour.name(), qGray(colour.rgb()) > 128 ? "black" : "white"));
            }};
}

FieldInput vectorInput(const Field& field, const OnInput& onInput) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const bool decimal = field.type == FieldType::Decimals;
    const double unit = decimal ? kDecimalsPerUnit : 1;
    std::array<NumberBox*, 3> boxes{};
    for (NumberBox*& box : boxes)
        layout->addWidget(box = new NumberBox(field.least / unit, field.most / unit, decimal ? 3 : 0));
    for (const NumberBox* box : boxes)
        QObject::connect(box, &NumberBox::valueChanged, [=] {
            onInput(std::array{qRound(boxes[0]->value() * unit), qRound(boxes[1]->value() * unit),
                               qRound(boxes[2]->value() * unit)});
        });
    return {row, [=](const FieldValue& value) {
                for (size_t i = 0; i < boxes.size(); ++i)
                    boxes.at(i)->display(std::get<std::array<int, 3>>(value).at(i) / unit);
            }};
}

FieldInput propertiesInput(const OnInput& onInput) {
    auto* line = new QLineEdit;
    line->setPlaceholderText("name = value, other = 60");
    line->setMinimumWidth(line->fontMetrics().horizontalAdvance(line->placeholderText()));
    tameInput(line);
    QObject::connect(line, &QLineEdit::editingFinished, [=] {
        if (!line->isModified()) return;
        line->setModified(false);
        onInput(propertiesIn(line->text()));
    });
    return {line, [=](const FieldValue& value) {
                QStringList entries;
                for (const auto& [name, property] : std::get<Properties>(value))
                    entries << wordFor(name) + " = " + wordFor(property);
                if (line->isModified()) return;
                line->setText(entries.join(", "));
                line->setCursorPosition(0);
            }};
}

}  // namespace oddfloor
