#include "widgets/forms/field_binding.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

#include "core/base/json.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

FieldBinding::FieldBinding(FormContext context, const Field& field, const Offers& offers)
    : context_(std::move(context)),
      field_(field),
      label_(new QLabel(qs(field.label))),
      input_(makeInput(
          field, [this](const FieldValue& value) { write(value); },
          offers ? offers : [this] { return context_.workspace.project().namesOf(field_.refersTo); })) {
    setParent(input_.widget);
    input_.widget->setObjectName(qs(field.key));
    input_.widget->setAccessibleName(qs(field.label));
    connect(&context_.workspace, &Workspace::changed, this, &FieldBinding::display);
    connect(&context_.preview, &Preview::updated, this, [this] {
        if (!context_.workspace.document().isPreviewing()) displayProblem();
    });
    connect(&context_.workspace, &Workspace::revealed, this, [this](const Place& place) {
        if (context_.owner().empty() || place.path != path()) return;
        input_.widget->setFocus();
        for (QWidget* above = input_.widget; above; above = above->parentWidget())
            if (auto* area = qobject_cast<QScrollArea*>(above)) area->ensureWidgetVisible(input_.widget);
    });
    display();
    displayProblem();
}

void FieldBinding::addTo(QGridLayout& grid) const {
    const int row = grid.rowCount();
    grid.addWidget(label_, row, 0);
    grid.addWidget(input_.widget, row, 1);
}

void FieldBinding::write(const FieldValue& value) {
    const Json encoded = encodeValue(field_, value);
    const bool isAllowed = encoded.is_null() ? !field_.required() : decodeValue(field_, encoded).has_value();
    if (!context_.owner().empty() && isAllowed) {
        context_.workspace.document().edit(tr("set %1").arg(qs(field_.label).toLower()), [&](Json& document) {
            if (writer_)
                writer_(document, encoded);
            else if (encoded.is_null())
                eraseAt(document, path());
            else
                setAt(document, path(), encoded);
        });
    }
    display();
}

std::vector<QWidget*> FieldBinding::widgets() const {
    return label_ ? std::vector<QWidget*>{label_, input_.widget} : std::vector{input_.widget};
}

void FieldBinding::display() {
    static const Json kNothing = Json::object();
    const JsonPath ownerPath = context_.owner();
    const Json* found = ownerPath.empty() ? nullptr : find(context_.workspace.document().json(), ownerPath);
    const Json& owner = found ? *found : kNothing;
    const bool inherits = context_.inherited && !find(owner, below({}, field_.key));
    input_.display(inherits ? valueIn(context_.inherited(), field_) : valueIn(owner, field_));
    // A widget without a parent would show itself as a window.
    const bool hidden =
        !applies(field_, context_.table, owner) || (context_.variant && !suits(field_, context_.variant()));
    for (QWidget* widget : widgets())
        if (hidden || widget->parentWidget()) widget->setHidden(hidden);
}

void FieldBinding::displayProblem() {
    const Problems& problems = context_.preview.problems();
    const auto problem =
        std::ranges::find(problems, path(), [](const Problem& one) -> auto& { return one.place.path; });
    const bool atFault = !context_.owner().empty() && problem != problems.end();
    QPalette palette;
    if (atFault) palette.setColor(QPalette::WindowText, colourOf(problem->severity));
    if (label_) label_->setPalette(palette);
    QString tip = qs(field_.help) + "\n\n" + qs(field_.key) + ": " + qs(describeValues(field_));
    if (atFault) tip = sentencesOf(*problem) + "\n\n" + tip;
    for (QWidget* widget : widgets()) {
        widget->setToolTip(asTooltip(tip));
        widget->setStatusTip(qs(field_.help));
    }
}

FormContext levelContext(Workspace& workspace, const Preview& preview, Fields table, std::function<JsonPath()> owner) {
    return {workspace, preview,
            table,     std::move(owner),
            {},        [&workspace] { return nameOf(workspace.level() ? workspace.level()->method : Method{}); }};
}

QGridLayout* addGroup(QWidget* form, const QString& title) {
    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins(0, 0, 0, 6);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, form->fontMetrics().horizontalAdvance("Reuse discount "));
    auto* heading = new QLabel(title);
    heading->setStyleSheet(
        "font-weight: bold; border-bottom: 1px solid palette(light); padding: 2px 0; margin-bottom: 2px");
    heading->setIndent(0);
    grid->addWidget(heading, 0, 0, 1, 2);
    form->layout()->addWidget(group);
    return grid;
}

}  // namespace oddfloor
