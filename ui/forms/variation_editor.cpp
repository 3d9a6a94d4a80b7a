#include "ui/forms/variation_editor.h"

#include "base/error.h"
#include "base/wording.h"
#include "experiment/parameters.h"
#include "ui/forms/typed_choices.h"
#include "ui/forms/typed_value.h"
#include "ui/theme/format.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <nlohmann/json.hpp>

namespace paceline {
namespace {

std::optional<double> numberIn(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return static_cast<double>(*whole);
    }
    return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
}

/// As a Dimension lists it.
std::string choiceOfValue(const Value& value) {
    if (std::holds_alternative<bool>(value) || numberIn(value)) {
        return parameterText(value);
    }
    return choiceOfText(formatValue(value));
}

std::vector<Choice> choicesToTick(const Option& option) {
    if (option.type == OptionType::Flag) {
        return {{"false", Text::tr("off")}, {"true", Text::tr("on")}};
    }
    return option.type == OptionType::Choice ? option.choices : std::vector<Choice>();
}

} // namespace

VariationEditor::VariationEditor(const Option& option)
    : option_(option), mode_(new QComboBox), values_(makeLine("values", shown(option.label))), checkGrid_(makeChecks()),
      range_(new QWidget), low_(makeLine("from", tr("From"))), high_(makeLine("to", tr("To"))), count_(new QSpinBox),
      log_(new QCheckBox(tr("Log"))), remark_(makeParagraph()) {
    const QString key = QString::fromStdString(option.key);
    mode_->setObjectName(key + "/mode");
    mode_->setAccessibleName(tr("How to vary %1").arg(shown(option.label)));
    mode_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    count_->setObjectName(key + "/count");
    count_->setAccessibleName(tr("Number of values"));
    count_->setToolTip(count_->accessibleName());
    count_->setRange(2, 1000);
    count_->setValue(5);
    count_->setPrefix("× ");
    count_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    count_->setFixedHeight(low_->sizeHint().height());
    log_->setObjectName(key + "/log");
    remark_->setObjectName(key + "/remark");
    remark_->setFont(scaledFont(font(), 0.92));
    QToolButton* end = makeIconButton("remove", tr("Back to one value"));
    end->setObjectName(key + "/end");
    QLabel* label = makeParagraph(shown(option.label));
    label->setFont(scaledFont(font(), 1, QFont::DemiBold));
    label->setFixedWidth(fontMetrics().height() * 10);
    label->setMinimumHeight(fontMetrics().height() + 12);

    auto* ends = new QHBoxLayout(range_);
    ends->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{low_, makeLabel("–", Tone::Muted), high_, count_, log_}) {
        ends->addWidget(part);
    }
    auto* content = new QHBoxLayout;
    content->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{values_, checkGrid_, range_}) {
        part->setMaximumWidth(fontMetrics().height() * 30);
        content->addWidget(part, 100);
    }
    content->addWidget(mode_, 0, Qt::AlignTop);
    content->addWidget(end, 0, Qt::AlignTop);
    content->addStretch(1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setVerticalSpacing(2);
    grid->addWidget(label, 0, 0, Qt::AlignTop);
    grid->addLayout(content, 0, 1);
    grid->addWidget(remark_, 1, 1);
    grid->setColumnStretch(1, 1);
    setTabOrder({high_, count_, log_, mode_, end});

    connect(mode_, &QComboBox::activated, this, &VariationEditor::changeMode);
    connect(count_, &QSpinBox::valueChanged, this, &VariationEditor::report);
    connect(log_, &QCheckBox::clicked, this, &VariationEditor::report);
    connect(end, &QToolButton::clicked, this, &VariationEditor::ended);
    isWhole_ = option.type == OptionType::Integer;
    isNumeric_ = isWhole_ || option.type == OptionType::Real;
    offerTuning(false);
}

QLineEdit* VariationEditor::makeLine(const char* name, const QString& title) {
    auto* line = new QLineEdit;
    line->setObjectName(option_.key + "/" + name);
    line->setAccessibleName(title);
    line->setTextMargins(3, 0, 3, 0);
    line->setAcceptDrops(false);
    connect(line, &QLineEdit::textEdited, this, &VariationEditor::report);
    return line;
}

QWidget* VariationEditor::makeChecks() {
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins(0, 5, 0, 0);
    const std::vector<Choice> choices = choicesToTick(option_);
    const bool areShort =
        std::ranges::all_of(choices, [](const Choice& choice) { return shown(choice.label).size() <= 10; });
    const int columns = areShort ? 3 : 2;
    for (int place = 0; const Choice& choice : choices) {
        auto* check = checks_.emplace_back(new QCheckBox(shown(choice.label).replace('&', "&&")));
        check->setObjectName(option_.key + "/" + choice.name);
        check->setMinimumWidth(60);
        connect(check, &QCheckBox::clicked, this, &VariationEditor::report);
        grid->addWidget(check, place / columns, place % columns, Qt::AlignLeft);
        ++place;
    }
    return holder;
}

VariationEditor::Mode VariationEditor::mode() const {
    return static_cast<Mode>(mode_->currentData().toInt());
}

bool VariationEditor::showsRange() const {
    return mode() == Range || (mode() == Tune && isNumeric_ && (!shown_.tuned || shown_.tuned->values.empty()));
}

void VariationEditor::offerTuning(bool canTune) {
    const Mode present = mode();
    const int wanted = 1 + (isNumeric_ || present == Range ? 1 : 0) + (canTune || present == Tune ? 1 : 0);
    if (mode_->count() != wanted) {
        mode_->clear();
        mode_->addItem(tr("List"), List);
        if (isNumeric_ || present == Range) {
            mode_->addItem(tr("Range"), Range);
        }
        if (canTune || present == Tune) {
            mode_->addItem(tr("Tune"), Tune);
        }
        mode_->setCurrentIndex(mode_->findData(present));
    }
    arrange();
}

void VariationEditor::display(const Variation& variation) {
    if (std::exchange(shown_, variation) == variation) {
        return;
    }
    std::vector<Value> values = variation.values;
    for (const std::string& choice : variation.tuned ? variation.tuned->values : Strings()) {
        values.push_back(option_.accept(parameterFromJson(Json::parse(choice)), "."));
    }
    showValues(values);
    if (variation.tuned && values.empty()) {
        isNumeric_ = true;
        showRange(*variation.tuned);
    }
    offerTuning(variation.tuned.has_value());
    mode_->setCurrentIndex(mode_->findData(variation.tuned ? Tune : List));
    arrange();
}

void VariationEditor::showValues(const std::vector<Value>& values) {
    values_->setText(listText(option_, values));
    values_->setCursorPosition(0);
    for (QCheckBox* check : checks_) {
        const std::string name = check->objectName().section('/', -1).toStdString();
        check->setChecked(std::ranges::count(values, name, formatValue) > 0);
    }
    if (option_.type == OptionType::Parameter && !values.empty()) {
        isNumeric_ = std::ranges::all_of(values, [](const Value& value) { return numberIn(value).has_value(); });
    }
}

void VariationEditor::showRange(const Dimension& range) {
    low_->setText(fieldText({}, range.low));
    high_->setText(fieldText({}, range.high));
    log_->setChecked(range.log);
    isWhole_ = range.integer;
}

void VariationEditor::chooseTuning() {
    offerTuning(true);
    mode_->setCurrentIndex(mode_->findData(Tune));
    changeMode();
}

void VariationEditor::changeMode() {
    // Each starts from what the one before has said.
    if (shown_.values.size() > 1 && isNumeric_ &&
        std::ranges::all_of(shown_.values, [](const Value& value) { return numberIn(value).has_value(); })) {
        const auto [low, high] = std::ranges::minmax(shown_.values, {}, numberIn);
        const bool areWhole = std::ranges::all_of(
            shown_.values, [](const Value& value) { return std::holds_alternative<std::int64_t>(value); });
        showRange({option_.key, *numberIn(low), *numberIn(high),
                   *numberIn(low) > 0 && *numberIn(high) >= 10 * *numberIn(low), areWhole});
    }
    if (!shown_.values.empty()) {
        showValues(shown_.values);
    } else if (shown_.tuned && shown_.tuned->values.empty()) {
        values_->setText(low_->text() + "; " + high_->text());
    }
    report();
}

std::vector<Value> VariationEditor::listed() const {
    if (checks_.empty()) {
        return valuesInList(option_, values_->text());
    }
    // Those that it had keep their order, and with it their colours.
    std::vector<Value> values = shown_.values;
    for (const QCheckBox* check : checks_) {
        const Value value = option_.accept(check->objectName().section('/', -1).toStdString(), ".");
        if (!check->isChecked()) {
            std::erase(values, value);
        } else if (std::ranges::count(values, value) == 0) {
            values.push_back(value);
        }
    }
    if (values.empty()) {
        throw InputError(Text::tr("Tick the values to try."));
    }
    return values;
}

Dimension VariationEditor::range() const {
    const auto endIn = [this](const QLineEdit* end) {
        const auto number = numberIn(fieldValue({.key = option_.key}, end->text()));
        if (!number) {
            throw InputError(Text::tr("The range of %1 needs both its ends.").arg(option_.key));
        }
        return *number;
    };
    const double low = endIn(low_);
    const double high = endIn(high_);
    return {option_.key, low, high, log_->isChecked(),
            option_.type == OptionType::Integer || (isWhole_ && low == std::round(low) && high == std::round(high))};
}

void VariationEditor::report() {
    try {
        Variation variation;
        if (mode() != Tune) {
            variation.values = mode() == List ? listed() : valuesInRange(option_, range(), count_->value());
        } else if (showsRange()) {
            variation.tuned = range();
        } else {
            variation.tuned = Dimension{.key = option_.key, .integer = true};
            std::ranges::transform(listed(), std::back_inserter(variation.tuned->values), choiceOfValue);
            variation.tuned->high = static_cast<double>(variation.tuned->values.size() - 1);
        }
        if (option_.type == OptionType::Parameter && mode() == List) {
            isNumeric_ =
                std::ranges::all_of(variation.values, [](const Value& value) { return numberIn(value).has_value(); });
        }
        shown_ = variation;
        Q_EMIT edited(variation);
    } catch (const InputError& error) {
        Q_EMIT refused(shown(error.text()));
    }
}

void VariationEditor::setProblem(const QString& problem) {
    problem_ = problem;
    arrange();
}

void VariationEditor::arrange() {
    const bool isRange = showsRange();
    values_->setVisible(!isRange && checks_.empty());
    checkGrid_->setVisible(!checks_.empty());
    range_->setVisible(isRange);
    count_->setVisible(mode() == Range);
    mode_->setVisible(mode_->count() > 1);
    setFocusProxy(isRange ? static_cast<QWidget*>(low_)
                          : (checks_.empty() ? static_cast<QWidget*>(values_) : checks_.front()));
    for (QLineEdit* line : {values_, low_, high_}) {
        line->setProperty("invalid", !problem_.isEmpty());
        line->update();
    }
    QString advice = shown(Plural::tr("%Ln value(s)", nullptr, shown_.values.size()));
    if (mode() == Tune) {
        advice = tr("The tuner chooses a value for each run.");
    } else if (mode() == Range) {
        advice = listText(option_, shown_.values);
        advice = advice.size() > 200 ? advice.left(200) + "…" : advice;
    } else if (checks_.empty() && !isNumeric_ && option_.type != OptionType::Parameter) {
        advice = tr("%1, with semicolons between them").arg(advice);
    }
    remark_->setVisible(!problem_.isEmpty() || checks_.empty() || mode() == Tune);
    remark_->setText(problem_.isEmpty() ? advice : problem_);
    remark_->setForegroundRole(problem_.isEmpty() ? QPalette::PlaceholderText : QPalette::BrightText);
}

} // namespace paceline
