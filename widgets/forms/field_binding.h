#pragma once

#include <QLabel>
#include <QObject>
#include <QPointer>

#include "widgets/document/preview.h"
#include "widgets/forms/field_input.h"

class QGridLayout;

namespace oddfloor {

/// What the fields of one form have in common.
struct FormContext {
    Workspace& workspace;
    const Preview& preview;
    Fields table;
    /// The path of the object that the form edits; empty while there is none.
    std::function<JsonPath()> owner;
    /// What to show where the document says nothing, in place of the defaults.
    std::function<Json()> inherited{};
    /// The method or the type of template, if that decides which fields there are.
    std::function<std::string_view()> variant{};
};

/// A field's label and input, kept in step with the document. Both carry its help, and its problem if it has one.
/// It lives as long as its input.
class FieldBinding : public QObject {
    Q_OBJECT

public:
    using Writer = std::function<void(Json& document, const Json& value)>;

    FieldBinding(FormContext context, const Field& field, const Offers& offers = {});

    /// May be deleted by a form that has headings of its own.
    QLabel* label() const { return label_; }
    QWidget* input() const { return input_.widget; }
    /// As the next row.
    void addTo(QGridLayout& grid) const;
    /// For a field that other parts of the document must follow. Null leaves the field out.
    void writeWith(Writer writer) { writer_ = std::move(writer); }

private:
    JsonPath path() const { return below(context_.owner(), field_.key); }
    void write(const FieldValue& value);
    std::vector<QWidget*> widgets() const;
    void display();
    void displayProblem();

    FormContext context_;
    const Field& field_;
    Writer writer_;
    QPointer<QLabel> label_;
    FieldInput input_;
};

/// For a form that edits the workspace's level, or a part of it.
FormContext levelContext(Workspace& workspace, const Preview& preview, Fields table, std::function<JsonPath()> owner);
/// A titled group of a form, with two columns for labels and inputs.
QGridLayout* addGroup(QWidget* form, const QString& title);

}  // namespace oddfloor
