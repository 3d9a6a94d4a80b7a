#include "ui/forms/parameter_card.h"

#include "base/error.h"
#include "experiment/method.h"
#include "experiment/parameters.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "ui/theme/format.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace paceline {

class ParameterRow final : public QWidget {
public:
    ParameterRow(const std::string& givenName, Value given) : value(std::move(given)) {
        name->setText(QString::fromStdString(givenName));
        name->setObjectName("parameterName");
        name->setPlaceholderText(ParameterCard::tr("Name"));
        name->setFixedWidth(fontMetrics().height() * 10);
        if (hasValue()) {
            text->setText(value == Value(std::string()) ? R"("")" : QString::fromStdString(parameterText(value)));
        }
        text->setPlaceholderText(ParameterCard::tr("Value"));
        for (QLineEdit* line : {name, text}) {
            line->setAccessibleName(line->placeholderText());
            line->setTextMargins(3, 0, 3, 0);
            line->setAcceptDrops(false);
            line->setCursorPosition(0);
        }
        remove->setObjectName("removeParameter");
        remark_->setFont(scaledFont(font(), 0.92));
        auto* controls = new QWidget;
        controls->setFixedWidth(fontMetrics().height() * 18);
        auto* controlRow = new QHBoxLayout(controls);
        controlRow->setContentsMargins({});
        controlRow->setSpacing(2);
        controlRow->addWidget(text, 1);
        controlRow->addWidget(vary);
        controlRow->addWidget(remove);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(name);
        row->addWidget(controls);
        row->addWidget(remark_, 1);
        setFocusProxy(name);
    }

    [[nodiscard]] std::string key() const { return name->text().trimmed().toStdString(); }
    [[nodiscard]] bool hasValue() const { return !std::holds_alternative<std::monostate>(value); }

    /// Says what is wrong, or else how the value is taken.
    void explain(const QString& problem) {
        text->setObjectName(std::string(parameterPrefix) + key());
        vary->setObjectName(text->objectName() + "/vary");
        vary->setEnabled(problem.isEmpty() && parameterOption(text->objectName().toStdString()) != nullptr);
        remark_->setText(problem.isEmpty() ? kind() : problem);
        remark_->setForegroundRole(problem.isEmpty() ? QPalette::PlaceholderText : QPalette::BrightText);
        text->setAccessibleDescription(remark_->text());
        name->setProperty("invalid", !problem.isEmpty());
        name->update();
    }

    Value value;
    /// It is there only because the command names it.
    bool isOffered = false;
    QLineEdit* name = new QLineEdit;
    QLineEdit* text = new QLineEdit;
    QToolButton* vary = makeIconButton("vary", ParameterCard::tr("Try several values"));
    QToolButton* remove = makeIconButton("remove", ParameterCard::tr("Remove this parameter"));

private:
    [[nodiscard]] QString kind() const {
        if (!hasValue()) {
            return ParameterCard::tr("A number, a text, true or false.");
        }
        if (std::holds_alternative<bool>(value)) {
            return ParameterCard::tr("True or false");
        }
        return std::holds_alternative<std::string>(value) ? ParameterCard::tr("Text") : ParameterCard::tr("Number");
    }

    QLabel* remark_ = makeParagraph();
};

ParameterCard::ParameterCard() : column_(new QVBoxLayout), add_(makeAddButton(tr("Add a parameter"))) {
    setObjectName("parameters");
    add_->setObjectName("addParameter");
    connect(add_, &QToolButton::clicked, this, [this] {
        addRow({}, {})->setFocus();
        collect();
    });
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Parameters"), Tone::Heading), 1);
    heading->addWidget(add_);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(16, 10, 10, 14);
    rows->addLayout(heading);
    help_ = makeParagraph({}, Tone::Muted);
    help_->setFont(scaledFont(font(), 0.92));
    rows->addWidget(help_);
    rows->addLayout(column_);
}

void ParameterCard::load(const Values& parameters) {
    qDeleteAll(std::exchange(rows_, {}));
    for (const auto& [name, value] : parameters) {
        addRow(name, value);
    }
    collect();
}

void ParameterCard::offer(const Experiment& run) {
    const bool isCommand = methodOf(run).runsCommand;
    help_->setText(isCommand ? tr("Each fills its {NAME} in the command, and is in the script's paceline.config.")
                             : tr("The Python file has them in server.params and client.params."));
    const Strings names = isCommand ? placeholdersIn(run[keys::script::command]) : Strings();
    for (ParameterRow* row : std::vector(rows_)) {
        if (row->isOffered && std::ranges::count(names, row->key()) == 0) {
            removeRow(row);
        }
    }
    for (const std::string& name : names) {
        if (std::ranges::find(rows_, name, &ParameterRow::key) == rows_.end()) {
            addRow(name, {})->isOffered = true;
        }
    }
    collect();
}

void ParameterCard::showVariations(const std::map<std::string, QWidget*>& editors) {
    for (ParameterRow* row : rows_) {
        // A name that is being typed may pass through one that is varied.
        row->setVisible(!editors.contains(row->key()) || row->name->hasFocus());
    }
    for (const auto& [name, editor] : editors) {
        if (editor->parentWidget() != this) {
            const auto row = std::ranges::find(rows_, name, &ParameterRow::key);
            column_->insertWidget(row == rows_.end() ? -1 : column_->indexOf(*row), editor);
            editor->show();
        }
    }
}

ParameterRow* ParameterCard::addRow(const std::string& name, const Value& value) {
    auto* row = new ParameterRow(name, value);
    column_->addWidget(row);
    row->show();
    // A new widget would otherwise come last in the window's tab order.
    setTabOrder({rows_.empty() ? add_ : rows_.back()->remove, row->name, row->text, row->vary, row->remove});
    rows_.push_back(row);
    const auto report = [this, row] {
        row->isOffered = false;
        collect();
        Q_EMIT edited();
    };
    connect(row->name, &QLineEdit::textEdited, this, report);
    connect(row->text, &QLineEdit::textEdited, this, [row, report](const QString& text) {
        row->value = text.trimmed().isEmpty() ? Value() : typedParameter(text.trimmed().toStdString());
        report();
    });
    connect(row->vary, &QToolButton::clicked, this,
            [this, row] { Q_EMIT varyRequested(std::string(parameterPrefix) + row->key()); });
    connect(row->remove, &QToolButton::clicked, this, [this, row, report] {
        add_->setFocus();
        removeRow(row);
        report();
    });
    return row;
}

void ParameterCard::removeRow(ParameterRow* row) {
    std::erase(rows_, row);
    row->text->setObjectName("");
    row->hide();
    row->deleteLater();
}

void ParameterCard::collect() {
    parameters_.clear();
    firstProblem_ = nullptr;
    for (ParameterRow* row : rows_) {
        const Option* option = parameterOption(std::string(parameterPrefix) + row->key());
        QString problem;
        if (row->hasValue() && option == nullptr) {
            problem = tr("It needs a name of at most %1 bytes.").arg(longestParameterName);
        } else if (row->hasValue() && parameters_.contains(row->key())) {
            problem = tr("Another parameter has this name.");
        } else if (row->hasValue()) {
            try {
                parameters_.emplace(row->key(), option->accept(row->value, "."));
            } catch (const InputError& error) {
                problem = shown(error.text());
            }
        }
        row->explain(problem);
        if (firstProblem_ == nullptr && !problem.isEmpty()) {
            firstProblem_ = row;
        }
    }
}

} // namespace paceline
