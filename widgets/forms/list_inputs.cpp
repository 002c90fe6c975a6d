#include "widgets/forms/list_inputs.h"

#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/level/level_json.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

class PathDelegate : public QStyledItemDelegate {
public:
    PathDelegate(Offers offers, QObject* parent) : QStyledItemDelegate(parent), offers_(std::move(offers)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        QStringList paths;
        for (const std::string& path : offers_()) paths << qs(path);
        auto* line = new QLineEdit(parent);
        line->setCompleter(new QCompleter(paths, line));
        line->completer()->setFilterMode(Qt::MatchContains);
        return line;
    }

private:
    Offers offers_;
};

QString cellText(const QTableWidget& table, int row, int column) {
    return table.item(row, column) ? table.item(row, column)->text().trimmed() : QString();
}

/// A rule whose value is still to be typed is left out.
Properties changesIn(const QTableWidget& table) {
    Properties changes;
    for (int row = 0; row < table.rowCount(); ++row) {
        const std::string value = cellText(table, row, 1).toStdString();
        if (cellText(table, row, 0).isEmpty() || value.empty()) continue;
        changes[cellText(table, row, 0).toStdString()] =
            propertyFromJson(Json::parse(value, nullptr, false)).value_or(value);
    }
    return changes;
}

void showChanges(QTableWidget& table, const Properties& changes) {
    const QSignalBlocker quiet(&table);
    table.setRowCount(static_cast<int>(changes.size()) + 1);
    const auto put = [&](int row, int column, const std::string& text) {
        table.model()->setData(table.model()->index(row, column), qs(text));
    };
    int row = 0;
    for (const auto& [path, value] : changes) {
        put(row, 0, path);
        put(row++, 1, toText(value));
    }
    for (const int column : {0, 1}) put(row, column, "");
}

}  // namespace

FieldInput nameListInput(const OnInput& onInput) {
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, [=] {
        if (!line->isModified()) return;
        line->setModified(false);
        std::vector<std::string> names;
        for (const QString& name : line->text().split(','))
            if (!name.simplified().isEmpty()) names.push_back(name.simplified().toStdString());
        onInput(names);
    });
    return {line, [=](const FieldValue& value) {
                if (!line->isModified()) line->setText(qs(joined(std::get<std::vector<std::string>>(value))));
            }};
}

FieldInput numberListInput(const Field& field, const OnInput& onInput) {
    auto* line = new QLineEdit;
    line->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([\d\s,.-]*)"), line));
    line->setPlaceholderText(tr("such as 0, 2-3"));
    QObject::connect(line, &QLineEdit::editingFinished, [=, &field] {
        if (!line->isModified()) return;
        line->setModified(false);
        std::vector<int> numbers;
        for (const auto& part : QRegularExpression(R"((\d{1,4})(?:\s*[.-]+\s*(\d{1,4}))?)").globalMatch(line->text())) {
            const int first = part.captured(1).toInt();
            const int last = std::max(first, part.captured(2).toInt());
            for (int number = first; number <= std::min<int64_t>(last, field.most); ++number) numbers.push_back(number);
        }
        onInput(numbers);
    });
    return {line, [=](const FieldValue& value) {
                if (!line->isModified())
                    line->setText(qs(fmt::format("{}", fmt::join(std::get<std::vector<int>>(value), ", "))));
            }};
}

FieldInput changesInput(const OnInput& onInput, const Offers& offers) {
    auto* table = new QTableWidget(1, 2);
    table->setHorizontalHeaderLabels({tr("Rule (type a part of it)"), tr("Value")});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    // Or the empty row would not show.
    table->setStyleSheet("QTableView { gridline-color: palette(light) }");
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    table->setItemDelegateForColumn(0, new PathDelegate(offers, table));
    const auto shown = std::make_shared<Properties>();
    QObject::connect(table, &QTableWidget::cellChanged, table, [=] {
        if (changesIn(*table) != *shown) onInput(changesIn(*table));
    });
    return {table, [=](const FieldValue& value) {
                if (const auto& changes = std::get<Properties>(value); std::exchange(*shown, changes) != changes)
                    showChanges(*table, changes);
            }};
}

}  // namespace oddfloor
