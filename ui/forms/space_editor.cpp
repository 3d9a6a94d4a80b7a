#include "ui/forms/space_editor.h"

#include "base/error.h"
#include "experiment/schema.h"
#include "experiment/search_space.h"
#include "ui/forms/typed_value.h"
#include "ui/theme/format.h"

#include "experiment/method.h"
#include "experiment/parameters.h"
#include "methods/federated_tuning/description/keys.h"
#include "methods/script/description/command.h"
#include "ui/forms/typed_choices.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <cmath>

namespace paceline {
namespace {

/// Whether a range could stand for its values.
bool takesRange(const Option& option) {
    return option.type != OptionType::Choice && option.type != OptionType::Flag &&
           option.type != OptionType::IntegerList;
}

/// A range around the option's present value, or a list of values, to start from.
Dimension suggestedDimension(const Option& option, const Experiment& experiment) {
    const Value present = experiment.value(option.key);
    if (std::holds_alternative<bool>(present)) {
        return {.key = option.key, .values = {"false", "true"}};
    }
    if (!takesRange(option) || std::holds_alternative<std::string>(present)) {
        Dimension choice{.key = option.key};
        std::ranges::transform(option.choices.empty() ? Strings{formatValue(present)} : option.choiceNames(),
                               std::back_inserter(choice.values), choiceOfText);
        return choice;
    }
    const bool integer = option.type == OptionType::Integer || std::holds_alternative<std::int64_t>(present);
    const double value = experiment.has(option.key) ? experiment.number(option.key) : 0;
    const Range& range = option.range;
    const double highest = range.excludesHigh ? range.high * 0.99 : range.high;
    const double low = std::max(integer ? std::ceil(value / 4) : value / 4, range.low);
    const double high = std::min(value > 0 ? value * 4 : low + (integer ? 10 : 1), highest);
    return {option.key, low, high, low > 0 && high > 10 * low, integer};
}

/// Reads and writes an end of a range as any other number of the form.
Option endOfRange(const std::string& key) {
    return {.key = key};
}

} // namespace

class DimensionRow final : public QWidget {
public:
    DimensionRow() {
        option->setObjectName("dimension");
        option->setAccessibleName(SpaceEditor::tr("Option to tune"));
        option->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const auto& [end, name, title] :
             {std::tuple(low, "low", SpaceEditor::tr("Low")), {high, "high", SpaceEditor::tr("High")}}) {
            end->setObjectName(name);
            end->setAccessibleName(title);
            end->setPlaceholderText(title);
            end->setTextMargins(3, 0, 3, 0);
            end->setAcceptDrops(false);
            end->setFixedWidth(fontMetrics().height() * 4);
        }
        scale->setObjectName("scale");
        scale->setAccessibleName(SpaceEditor::tr("Scale"));
        scale->addItems({SpaceEditor::tr("Linear"), SpaceEditor::tr("Log"), SpaceEditor::tr("Values")});
        values->setObjectName("values");
        values->setAccessibleName(SpaceEditor::tr("Values"));
        values->setPlaceholderText(SpaceEditor::tr("As in sgd, adam"));
        values->setTextMargins(3, 0, 3, 0);
        values->setAcceptDrops(false);
        values->setFixedWidth(low->maximumWidth() * 2 + dash_->sizeHint().width() + 12);
        QSizePolicy keepsItsPlace = integer->sizePolicy();
        keepsItsPlace.setRetainSizeWhenHidden(true);
        integer->setSizePolicy(keepsItsPlace);
        remove->setObjectName("removeDimension");
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(6);
        row->addWidget(option, 1);
        for (QWidget* part : std::initializer_list<QWidget*>{low, dash_, high, values, scale, integer, remove}) {
            row->addWidget(part);
        }
    }

    /// The row's own option stays in the list, so that the form can say why it does not suit.
    void offer(std::vector<const Option*> options) {
        if (const Option* own = &optionFor(key); std::ranges::find(options, own) == options.end()) {
            options.push_back(own);
        }
        if (std::exchange(offered_, options) != options) {
            option->clear();
            for (const Option* each : options) {
                option->addItem(shown(each->label), QString::fromStdString(each->key));
            }
        }
        option->setCurrentIndex(option->findData(QString::fromStdString(key)));
        option->setToolTip(plainToolTip(QString::fromStdString(key)));
    }

    void display(const Dimension& dimension) {
        key = dimension.key;
        low->setText(fieldText(endOfRange(key), dimension.low));
        high->setText(fieldText(endOfRange(key), dimension.high));
        low->setCursorPosition(0);
        high->setCursorPosition(0);
        values->setText(choicesText(dimension.values));
        values->setCursorPosition(0);
        scale->setCurrentIndex(dimension.values.empty() ? static_cast<int>(dimension.log) : listed);
        scale->setEnabled(takesRange(optionFor(key)));
        showFieldsOfScale();
        integer->setChecked(dimension.integer);
        integer->setEnabled(optionFor(key).type != OptionType::Integer);
    }

    void showFieldsOfScale() {
        const bool isList = scale->currentIndex() == listed;
        values->setVisible(isList);
        for (QWidget* part : std::initializer_list<QWidget*>{low, dash_, high, integer}) {
            part->setVisible(!isList);
        }
    }

    /// Throws InputError if an end is no number, or a list is empty.
    [[nodiscard]] Dimension dimension() const {
        if (scale->currentIndex() == listed) {
            const Strings choices = choicesIn(values->text());
            if (choices.empty()) {
                throw InputError(Text::tr("List the values of %1, with commas between them.").arg(key));
            }
            return {.key = key, .values = choices};
        }

        return {key, numberIn(*low), numberIn(*high), scale->currentIndex() == 1, integer->isChecked()};
    }

    std::string key;
    QComboBox* option = new QComboBox;
    QLineEdit* low = new QLineEdit;
    QLineEdit* high = new QLineEdit;
    QLineEdit* values = new QLineEdit;
    QComboBox* scale = new QComboBox;
    QCheckBox* integer = new QCheckBox(SpaceEditor::tr("Integer"));
    QToolButton* remove = makeIconButton("remove", SpaceEditor::tr("Do not tune this option"));

private:
    /// The entry of `scale` that is no range.
    static constexpr int listed = 2;

    [[nodiscard]] double numberIn(const QLineEdit& end) const {
        const Value value = fieldValue(endOfRange(key), end.text());
        if (!std::holds_alternative<double>(value)) {
            throw InputError(Text::tr("The range of %1 needs both its ends.").arg(key));
        }
        return std::get<double>(value);
    }

    std::vector<const Option*> offered_;
    QLabel* dash_ = makeLabel("–", Tone::Muted);
};

SpaceEditor::SpaceEditor() : column_(new QVBoxLayout(this)), add_(makeAddButton(tr("Add an option"))) {
    add_->setObjectName("addDimension");
    connect(add_, &QToolButton::clicked, this, &SpaceEditor::addUnusedOption);
    column_->setContentsMargins({});
    column_->setSpacing(4);
    column_->addWidget(add_, 0, Qt::AlignLeft);
}

void SpaceEditor::offerOptionsOf(const Experiment& experiment) {
    experiment_ = experiment;
    tunable_.clear();
    for (const auto& [name, value] : runsUserCode(experiment) ? parametersOf(experiment) : Values()) {
        tunable_.push_back(parameterOption(std::string(parameterPrefix) + name));
    }
    if (!methodOf(experiment).runsCommand) {
        for (const Section& section : schema()) {
            for (const Option& option : section.options) {
                if (isTunable(option, experiment)) {
                    tunable_.push_back(&option);
                }
            }
        }
        std::ranges::stable_partition(tunable_, [](const Option* option) { return takesRange(*option); });
    }
    arrange();
}

void SpaceEditor::display(SearchSpace space) {
    // The default space is of a network's options, which a script does not have.
    if (methodOf(experiment_).runsCommand && !experiment_.given().contains(keys::tuning::space.name)) {
        space.clear();
    }

    while (rows_.size() > space.size()) {
        delete rows_.back();
        rows_.pop_back();
    }
    for (std::size_t place = 0; place < space.size(); ++place) {
        (place < rows_.size() ? rows_[place] : addRow())->display(space[place]);
    }
    arrange();
}

DimensionRow* SpaceEditor::addRow() {
    auto* row = new DimensionRow;
    column_->insertWidget(static_cast<int>(rows_.size()), row);
    rows_.push_back(row);
    // A new widget would otherwise come last in the window's tab order.
    QWidget* before = add_->previousInFocusChain();
    for (QWidget* part : std::initializer_list<QWidget*>{row->option, row->low, row->high, row->values, row->scale,
                                                         row->integer, row->remove}) {
        setTabOrder(rows_.size() == 1 && part == row->option ? add_ : before, part);
        before = part;
    }
    setTabOrder(before, add_);
    connect(row->option, &QComboBox::activated, this, [this, row] {
        if (const std::string key = row->option->currentData().toString().toStdString(); key != row->key) {
            row->display(suggestedDimension(optionFor(key), experiment_));
            report();
        }
    });
    connect(row->low, &QLineEdit::textEdited, this, &SpaceEditor::report);
    connect(row->high, &QLineEdit::textEdited, this, &SpaceEditor::report);
    connect(row->values, &QLineEdit::textEdited, this, &SpaceEditor::report);
    connect(row->scale, &QComboBox::activated, this, [this, row] {
        row->showFieldsOfScale();
        report();
    });
    connect(row->integer, &QCheckBox::clicked, this, &SpaceEditor::report);
    connect(row->remove, &QToolButton::clicked, this, [this, row] {
        std::erase(rows_, row);
        add_->setFocus();
        row->hide();
        row->deleteLater();
        report();
    });
    return row;
}

bool SpaceEditor::isListed(const Option& option) const {
    return std::ranges::find(rows_, option.key, &DimensionRow::key) != rows_.end();
}

void SpaceEditor::addUnusedOption() {
    const auto unused = std::ranges::find_if(tunable_, [this](const Option* option) { return !isListed(*option); });
    if (unused != tunable_.end()) {
        DimensionRow* row = addRow();
        row->display(suggestedDimension(**unused, experiment_));
        row->option->setFocus();
        report();
    }
}

void SpaceEditor::arrange() {
    for (DimensionRow* row : rows_) {
        row->offer(tunable_);
        row->remove->setEnabled(rows_.size() > 1);
    }
    add_->setEnabled(std::ranges::any_of(tunable_, [this](const Option* option) { return !isListed(*option); }));
    setFocusProxy(rows_.empty() ? nullptr : rows_.front()->option);
}

void SpaceEditor::report() {
    arrange();
    SearchSpace space;
    try {
        std::ranges::transform(rows_, std::back_inserter(space), &DimensionRow::dimension);
    } catch (const InputError& error) {
        Q_EMIT refused(shown(error.text()));
        return;
    }
    Q_EMIT edited(QString::fromStdString(formatSearchSpace(space)));
}

} // namespace paceline
