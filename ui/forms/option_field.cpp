#include "ui/forms/option_field.h"

#include "methods/script/description/keys.h"
#include "ui/forms/space_editor.h"
#include "ui/forms/typed_value.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace paceline {

namespace {

/// For a field whose quoting is not obvious.
QString exampleOf(const Option& option) {
    if (option.key == keys::script::metrics.name) {
        return R"('loss is (?P<loss>\S+)')";
    }
    return option.key == keys::script::command.name ? "python train.py --lr {lr}" : "";
}

} // namespace

OptionField::OptionField(const Option& option)
    : option_(option), reset_(makeIconButton("reset", tr("Back to the default"))),
      vary_(makeIconButton("vary", tr("Try several values"))), remark_(makeParagraph()) {
    editor_ = makeEditor();
    editor_->setObjectName(QString::fromStdString(option.key));
    editor_->setAccessibleName(shown(option.label));
    setFocusProxy(editor_);

    QLabel* label = makeParagraph(shown(option.label));
    label->setFixedWidth(fontMetrics().height() * 10);
    label->setToolTip(plainToolTip(editor_->objectName()));
    remark_->setFont(scaledFont(font(), 0.92));
    QSizePolicy keepsItsPlace = reset_->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keepsItsPlace);
    reset_->setObjectName(option.key + "/reset");
    vary_->setSizePolicy(keepsItsPlace);
    vary_->setObjectName(option.key + "/vary");
    connect(vary_, &QToolButton::clicked, this, &OptionField::varyRequested);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(usual_);
    connect(reset_, &QToolButton::clicked, this, [this] { choose({}); });
    if (space_ != nullptr || option.type == OptionType::WordList || option.type == OptionType::Folder ||
        option.type == OptionType::File) {
        layOutAsBlock(label);
    } else {
        layOutInLine(label);
    }
    updateRemark();
}

void OptionField::layOutInLine(QLabel* label) {
    auto* controls = new QWidget;
    controls->setFixedWidth(fontMetrics().height() * 18);
    auto* controlRow = new QHBoxLayout(controls);
    controlRow->setContentsMargins({});
    controlRow->setSpacing(2);
    controlRow->addWidget(editor_, 1);
    controlRow->addWidget(vary_);
    controlRow->addWidget(reset_);

    auto* row = new QHBoxLayout(usual_);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(controls);
    row->addWidget(remark_, 1);
}

void OptionField::layOutAsBlock(QLabel* label) {
    label->setMinimumHeight(fontMetrics().height() + 12);
    auto* controls = new QHBoxLayout;
    controls->setSpacing(2);
    controls->addWidget(editor_, 100);
    if (option_.type == OptionType::Folder) {
        QToolButton* button = makeIconButton("open", tr("Choose a folder"));
        connect(button, &QToolButton::clicked, this, [this] { browse(true); });
        controls->addWidget(button);
    } else if (option_.type == OptionType::File) {
        controls->addWidget(makeBrowseButton());
    }
    controls->addWidget(vary_, 0, Qt::AlignTop);
    controls->addWidget(reset_, 0, Qt::AlignTop);
    if (space_ != nullptr) {
        editor_->setMaximumWidth(fontMetrics().height() * 34);
        controls->addStretch(1);
    } else if (option_.type == OptionType::WordList) {
        editor_->setFont(fixedFont());
    }
    auto* grid = new QGridLayout(usual_);
    grid->setContentsMargins(0, 0, 0, 6);
    grid->setVerticalSpacing(2);
    grid->addWidget(label, 0, 0, Qt::AlignTop);
    grid->addLayout(controls, 0, 1);
    grid->addWidget(remark_, 1, 1);
    grid->setColumnStretch(1, 1);
}

QWidget* OptionField::makeSpaceEditor() {
    space_ = new SpaceEditor;
    connect(space_, &SpaceEditor::edited, this, [this](const QString& text) {
        typed_ = true;
        Q_EMIT edited(text);
    });
    connect(space_, &SpaceEditor::refused, this, [this](const QString& problem) {
        typed_ = true;
        Q_EMIT refused(problem);
    });
    return space_;
}

QWidget* OptionField::makeEditor() {
    if (option_.type == OptionType::Space) {
        return makeSpaceEditor();
    }
    if (option_.type == OptionType::Flag) {
        flag_ = new QCheckBox;
        flag_->setMinimumHeight(fontMetrics().height() + 12);
        connect(flag_, &QCheckBox::clicked, this, [this](bool on) { choose(on ? "true" : "false"); });
        return flag_;
    }
    if (option_.type == OptionType::Choice) {
        choice_ = new QComboBox;
        for (const Choice& choice : option_.choices) {
            choice_->addItem(shown(choice.label), QString::fromStdString(choice.name));
        }
        connect(choice_, &QComboBox::activated, this, [this] { choose(choice_->currentData().toString()); });
        return choice_;
    }
    line_ = new QLineEdit;
    line_->setTextMargins(3, 0, 3, 0);
    line_->setAcceptDrops(false);
    connect(line_, &QLineEdit::textEdited, this, [this](const QString& text) {
        typed_ = true;
        Q_EMIT edited(text);
    });
    connect(line_, &QLineEdit::editingFinished, this, [this] {
        if (line_->text().trimmed().isEmpty()) {
            choose({});
        }
    });
    return line_;
}

QToolButton* OptionField::makeBrowseButton() {
    QToolButton* button = makeIconButton("open", tr("Choose a file or folder"));
    auto* menu = new QMenu(button);
    menu->addAction(tr("Choose a &file…"), this, [this] { browse(false); });
    menu->addAction(tr("Choose a f&older…"), this, [this] { browse(true); });
    menu->addSeparator();
    for (const Choice& choice : option_.choices) {
        menu->addAction(shown(choice.label), this, [this, &choice] { choose(QString::fromStdString(choice.name)); });
    }
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void OptionField::browse(bool forFolder) {
    const QString title = shown(option_.label);
    const QString path = forFolder ? QFileDialog::getExistingDirectory(this, title, line_->text())
                                   : QFileDialog::getOpenFileName(this, title);
    if (!path.isEmpty()) {
        choose(path);
    }
}

void OptionField::choose(const QString& text) {
    typed_ = false;
    Q_EMIT edited(text);
}

void OptionField::showValue(const Value& value, bool given) {
    const QString text = fieldText(option_, value);
    reset_->setVisible(given);
    if (flag_ != nullptr) {
        flag_->setChecked(value == Value(true));
    } else if (choice_ != nullptr) {
        choice_->setCurrentIndex(choice_->findData(text));
    } else if (space_ != nullptr) {
        if (!typed_) {
            space_->display(std::get<SearchSpace>(value));
        }
    } else {
        const bool isDetected = option_.key == "data.label" || option_.key == "data.image_size";
        const QString blank = isDetected ? tr("Detect") : tr("None");
        const QString example = exampleOf(option_);
        line_->setPlaceholderText(!example.isEmpty() ? tr("As in %1").arg(example) : (text.isEmpty() ? blank : text));
        if (!typed_ && line_->text() != text) {
            line_->setText(text);
        }
    }
}

void OptionField::offerChoicesOf(const Experiment& experiment) {
    if (space_ != nullptr && experiment.applies(option_.key)) {
        space_->offerOptionsOf(experiment);
    }
}

void OptionField::showVariation(QWidget* editor) {
    if (editor != nullptr && editor->parentWidget() != this) {
        layout()->addWidget(editor);
        editor->show();
    }
    usual_->setVisible(editor == nullptr);
    setFocusProxy(editor != nullptr ? editor : editor_);
}

void OptionField::offerToVary(bool isOffered) {
    vary_->setVisible(isOffered);
}

void OptionField::setProblem(const QString& problem) {
    if (std::exchange(problem_, problem) != problem) {
        updateRemark();
    }
}

void OptionField::setOverride(const QString& text) {
    if (std::exchange(override_, text) != text) {
        updateRemark();
    }
}

void OptionField::setNote(const QString& note) {
    note_ = note;
    updateRemark();
}

void OptionField::updateRemark() {
    const bool wrong = !problem_.isEmpty();
    const QString advice = note_.isEmpty() ? shown(option_.help) : note_;
    remark_->setText(wrong ? problem_ : (override_.isEmpty() ? advice : override_));
    remark_->setForegroundRole(wrong ? QPalette::BrightText : QPalette::PlaceholderText);
    editor_->setProperty("invalid", wrong);
    editor_->setAccessibleDescription(remark_->text());
    editor_->update();
}

} // namespace paceline
