#include "widgets/forms/field_input.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/list_inputs.h"
#include "widgets/forms/number_box.h"
#include "widgets/forms/typing.h"
#include "widgets/forms/value_inputs.h"

namespace oddfloor {
namespace {

using Names = std::vector<std::string>;

QString suffixOf(const Field& field, bool forOne = false) {
    if (field.unit.empty()) return {};
    return ' ' + qs(field.unit).chopped(forOne && field.unit.ends_with('s') ? 1 : 0);
}

/// `scale` is the stored value of one displayed unit.
FieldInput numberInput(const Field& field, const OnInput& onInput, int scale, int decimals, double step) {
    const double least = static_cast<double>(field.least) / scale;
    const bool optional = !field.whenAbsent.empty();
    auto* box = new NumberBox(optional ? least - step : least, static_cast<double>(field.most) / scale, decimals,
                              suffixOf(field));
    box->setSingleStep(step);
    box->setSpecialValueText(qs(field.whenAbsent));
    QObject::connect(box, &NumberBox::valueChanged, [=](double number) {
        onInput(optional && number == box->minimum() ? FieldValue()
                                                     : FieldValue(int64_t{std::llround(number * scale)}));
    });
    return {
        box, [=, &field](const FieldValue& value) {
            box->display(value.index() == 0 ? box->minimum() : static_cast<double>(std::get<int64_t>(value)) / scale);
            if (const QString suffix = suffixOf(field, box->value() == 1); suffix != box->suffix())
                box->setSuffix(suffix);
        }};
}

FieldInput chanceInput(const OnInput& onInput) {
    constexpr double kPercent = Chance::kCertain / 100.0;
    auto* box = new NumberBox(0, 100, 2, " %");
    box->setSingleStep(5);
    QObject::connect(box, &NumberBox::valueChanged,
                     [=](double percent) { onInput(Chance{qRound(percent * kPercent)}); });
    return {box, [=](const FieldValue& value) {
                box->display(value.index() == 0 ? 0 : std::get<Chance>(value).millionths / kPercent);
            }};
}

template <class Pair>
FieldInput pairInput(const Field& field, const OnInput& onInput, const QString& between) {
    auto* row = new QWidget;
    const std::array boxes{new NumberBox(static_cast<double>(field.least), static_cast<double>(field.most)),
                           new NumberBox(static_cast<double>(field.least), static_cast<double>(field.most))};
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(boxes[0]);
    layout->addWidget(new QLabel(between));
    layout->addWidget(boxes[1]);
    if (!field.unit.empty()) layout->addWidget(new QLabel(qs(field.unit)));
    row->setFocusProxy(boxes[0]);
    QCheckBox* automatic =
        std::is_same_v<Pair, Range> && !field.whenAbsent.empty() ? new QCheckBox(QObject::tr("auto")) : nullptr;
    if (automatic) {
        automatic->setToolTip(qs(field.whenAbsent));
        layout->addWidget(automatic);
        QObject::connect(automatic, &QCheckBox::clicked, [=](bool isOn) {
            onInput(isOn ? FieldValue() : FieldValue(Pair{1, 1}));
        });
    }
    for (NumberBox* changed : boxes) {
        QObject::connect(changed, &NumberBox::valueChanged, [=](double number) {
            // One end of a range pushes the other along.
            if (std::is_same_v<Pair, Range> && boxes[0]->value() > boxes[1]->value())
                onInput(Pair{qRound(number), qRound(number)});
            else
                onInput(Pair{qRound(boxes[0]->value()), qRound(boxes[1]->value())});
        });
    }
    return {row, [=](const FieldValue& value) {
                const auto [first, second] = value.index() == 0 ? Pair{} : std::get<Pair>(value);
                boxes[0]->display(first);
                boxes[1]->display(second);
                if (!automatic) return;
                automatic->setChecked(value.index() == 0);
                for (NumberBox* box : boxes) box->setEnabled(value.index() != 0);
            }};
}

QComboBox* makeComboBox() {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(7);
    tameInput(box);
    return box;
}

QString textIn(const FieldValue& value) {
    return value.index() == 0 ? QString() : qs(std::get<std::string>(value));
}

FieldValue valueOf(const QString& text) {
    return text.isEmpty() ? FieldValue() : FieldValue(text.toStdString());
}

FieldInput choiceInput(const Field& field, const OnInput& onInput, const Offers& offers) {
    QComboBox* box = makeComboBox();
    QObject::connect(box, &QComboBox::activated, [=] { onInput(valueOf(box->currentData().toString())); });
    return {box, [=, &field, listed = std::make_shared<Names>()](const FieldValue& value) {
                if (const Names choices = offers(); std::exchange(*listed, choices) != choices) {
                    box->clear();
                    if (!field.whenAbsent.empty()) box->addItem(qs(field.whenAbsent), QString());
                    // A letter that stands for a shape is read as a capital.
                    for (const std::string& choice : choices)
                        box->addItem(field.type == FieldType::Choice && choice.size() == 1 ? qs(choice).toUpper()
                                                                                           : qs(spaced(choice)),
                                     qs(choice));
                }
                box->setCurrentIndex(box->findData(textIn(value)));
            }};
}

FieldInput nameInput(const Field& field, const OnInput& onInput, const Offers& offers) {
    QComboBox* box = makeComboBox();
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    QLineEdit* text = box->lineEdit();
    text->setMaxLength(kLongestName);
    text->setPlaceholderText(qs(field.whenAbsent));
    const auto report = [=] {
        text->setModified(false);
        onInput(valueOf(text->text().simplified()));
    };
    QObject::connect(box, &QComboBox::activated, report);
    QObject::connect(text, &QLineEdit::returnPressed, box, &QWidget::clearFocus);
    QObject::connect(text, &QLineEdit::editingFinished, [=] {
        if (text->isModified()) report();
    });
    return {box, [=](const FieldValue& value) {
                if (text->isModified()) return;
                box->clear();
                for (const std::string& name : offers ? offers() : Names()) box->addItem(qs(name));
                box->setCurrentIndex(box->findText(textIn(value)));
                box->setEditText(textIn(value));
            }};
}

/// Several are typed with commas between them.
FieldInput nameOrNamesInput(const Field& field, const OnInput& onInput, const Offers& offers) {
    const auto splitting = [onInput](const FieldValue& value) {
        Names names;
        for (const QString& name : textIn(value).split(','))
            if (!name.trimmed().isEmpty()) names.push_back(name.trimmed().toStdString());
        onInput(names.empty() ? FieldValue() : FieldValue(names));
    };
    const FieldInput input = nameInput(field, splitting, offers);
    QLineEdit* text = input.widget->findChild<QLineEdit*>();
    text->setPlaceholderText(QObject::tr("none, or red, blue"));
    text->setMaxLength(static_cast<int>(field.most) * kLongestName);
    return {input.widget,
            [display = input.display](const FieldValue& value) { display(joined(std::get<Names>(value))); }};
}

FieldInput textInput(const OnInput& onInput) {
    auto* text = new QLineEdit;
    QObject::connect(text, &QLineEdit::returnPressed, text, &QWidget::clearFocus);
    QObject::connect(text, &QLineEdit::editingFinished, [=] {
        if (!text->isModified()) return;
        text->setModified(false);
        onInput(valueOf(text->text().trimmed()));
    });
    return {text, [=](const FieldValue& value) {
                if (!text->isModified()) text->setText(textIn(value));
            }};
}

Names toggled(Names chosen, const std::string& name) {
    if (std::erase(chosen, name) == 0) chosen.push_back(name);
    return chosen;
}

FieldInput turnsInput(const Field& field, const OnInput& onInput) {
    constexpr int kColumns = 4;
    auto* grid = new QWidget;
    auto* layout = new QGridLayout(grid);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto chosen = std::make_shared<Names>();
    std::vector<std::pair<std::string, QToolButton*>> buttons;
    for (int i = 0; const std::string& choice : field.choices) {
        auto* button = new QToolButton;
        button->setText(qs(choice).replace("mirror_", "↔"));
        button->setToolTip(qs(choice).replace("mirror_", "Mirrored, then ") + "° anticlockwise");
        makeToggle(button);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(button, i / kColumns, i % kColumns);
        ++i;
        QObject::connect(button, &QToolButton::clicked, [=] {
            const Names next = toggled(*chosen, choice);
            onInput(next.empty() ? *chosen : next);
        });
        buttons.emplace_back(choice, button);
    }
    return {grid, [=](const FieldValue& value) {
                *chosen = std::get<Names>(value);
                for (const auto& [choice, button] : buttons)
                    button->setChecked(std::ranges::count(*chosen, choice) > 0);
            }};
}

FieldInput namesInput(const Field& field, const OnInput& onInput, const Offers& offers) {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (field.refersTo == Referent::Modifier) button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const auto chosen = std::make_shared<Names>();
    QObject::connect(menu, &QMenu::aboutToShow, [=] {
        menu->clear();
        Names names = offers();
        std::ranges::copy_if(*chosen, std::back_inserter(names),
                             [&](const auto& name) { return std::ranges::count(names, name) == 0; });
        for (const std::string& name : names) {
            QAction* action = menu->addAction(asCaption(qs(name)), [=] {
                const Names next = toggled(*chosen, name);
                onInput(next.empty() ? FieldValue() : next);
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(*chosen, name) > 0);
        }
    });
    return {button, [=, &field](const FieldValue& value) {
                *chosen = std::get<Names>(value);
                const std::string names =
                    chosen->size() > 2 ? counted(std::ssize(*chosen), nameOf(field.refersTo)) : joined(*chosen);
                const bool narrows = field.refersTo != Referent::Modifier && field.refersTo != Referent::Quest;
                const QString none = narrows ? "any " + qs(nameOf(field.refersTo)) : "none";
                button->setText(chosen->empty() ? none : (narrows ? "with " : "") + asCaption(qs(names)));
            }};
}

}  // namespace

bool hasInput(const Field& field) {
    return field.type != FieldType::Rows && field.type != FieldType::List && field.type != FieldType::Entries &&
           field.type != FieldType::Tiles;
}

FieldInput makeInput(const Field& field, const OnInput& onInput, const Offers& offers) {
    switch (field.type) {
        case FieldType::Count:
            return pairInput<Range>(field, onInput, "to");
        case FieldType::Size:
            return pairInput<Size>(field, onInput, "x");
        case FieldType::Tile:
            return pairInput<Point>(field, onInput, ",");
        case FieldType::Chance:
            return chanceInput(onInput);
        case FieldType::Height:
            return numberInput(field, onInput, kCentimetresPerTile, 1, 0.1);
        case FieldType::Choice:
            return choiceInput(field, onInput, [&field] { return field.choices; });
        case FieldType::Reference:
            return choiceInput(field, onInput, offers);
        case FieldType::Flag:
            return flagInput(onInput);
        case FieldType::Colour:
            return colourInput(onInput);
        case FieldType::Vector:
        case FieldType::Decimals:
            return vectorInput(field, onInput);
        case FieldType::Properties:
            return propertiesInput(onInput);
        case FieldType::Changes:
            return changesInput(onInput, offers);
        case FieldType::Names:
            return nameListInput(onInput);
        case FieldType::NameOrNames:
            return nameOrNamesInput(field, onInput, offers);
        case FieldType::Numbers:
            return numberListInput(field, onInput);
        case FieldType::Choices:
            return turnsInput(field, onInput);
        case FieldType::Text:
            return textInput(onInput);
        case FieldType::Name:
            return nameInput(field, onInput, offers);
        case FieldType::References:
            return namesInput(field, onInput, offers);
        default:
            return numberInput(field, onInput, 1, 0, 1);
    }
}

}  // namespace oddfloor
