#include "ui/forms/experiment_form.h"

#include "base/error.h"
#include "experiment/method.h"
#include "experiment/options/sections.h"
#include "experiment/parameters.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "ui/forms/data_card.h"
#include "ui/forms/typed_value.h"
#include "ui/theme/format.h"

#include <QBoxLayout>
#include <QJsonDocument>

namespace paceline {

namespace {

bool hasCommand(const Section* section) {
    return std::ranges::count(section->options, keys::script::command.name, &Option::key) > 0;
}

/// A script's command and parameters come before what refers to them.
std::vector<const Section*> sectionsInOrder() {
    std::vector<const Section*> sections;
    std::ranges::transform(schema(), std::back_inserter(sections), [](const Section& section) { return &section; });
    std::stable_partition(sections.begin() + 1, sections.end(), hasCommand);
    return sections;
}

} // namespace

ExperimentForm::ExperimentForm() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 0, 20, 16);
    column->setSpacing(10);
    column->addWidget(study_);
    connect(study_, &StudyBanner::dropRequested, this, [this] {
        experiment_.dropStudy();
        for (const char* key : {"study.seeds", "study.tune", "study.parallel"}) {
            fields_.at(key)->forgetTyping();
        }
        std::erase_if(refusals_, [](const auto& refusal) { return refusal.first.starts_with("study."); });
        refresh();
    });
    for (const Section* listed : sectionsInOrder()) {
        const Section& section = *listed;
        SectionCard* card = sections_.emplace_back(new SectionCard(section));
        column->addWidget(card);
        if (section.name == "data") {
            auto* preview = new DataCard;
            column->addWidget(preview);
            connect(&inspector_, &DataInspector::inspected, preview, &DataCard::display);
            connect(this, &ExperimentForm::changed, preview, [this, preview] { preview->follow(experiment_); });
            connect(preview, &DataCard::chosen, this, &ExperimentForm::enter);
        }
        if (hasCommand(listed)) {
            column->addWidget(parameters_);
        }
        connect(card, &SectionCard::foldingChanged, this, &ExperimentForm::refresh);
        for (OptionField* field : card->fields()) {
            fields_[field->option().key] = field;
            connect(field, &OptionField::edited, this,
                    [this, field](const QString& text) { take(field->option(), text); });
            connect(field, &OptionField::refused, this,
                    [this, field](const QString& problem) { refuse(field->option().key, problem); });
        }
    }
    column->addStretch();
    connect(parameters_, &ParameterCard::edited, this, &ExperimentForm::takeParameters);
    connect(&inspector_, &DataInspector::described, fields_.at("data.source"), &OptionField::setNote);
    connect(&inspector_, &DataInspector::inspected, this, &ExperimentForm::suitModelTo);
    refresh();
}

void ExperimentForm::load(const Experiment& experiment) {
    experiment_ = experiment;
    refusals_.clear();
    pinned_.clear();
    formatWasDetected_ = false;
    parameters_->load(parametersOf(experiment));
    for (const auto& [key, field] : fields_) {
        field->forgetTyping();
        // A stored run spells out its defaults. Here they should follow the other options again.
        Experiment without = experiment_;
        without.unset(key);
        if (experiment_.given().contains(key) && without.resolved() == experiment_.resolved()) {
            experiment_ = without;
        } else if (experiment_.given().contains(key)) {
            pinned_.insert(key);
        }
    }
    refresh();
}

void ExperimentForm::enter(const std::string& key, const QString& text) {
    fields_.at(key)->forgetTyping();
    take(optionFor(key), text);
}

Experiment ExperimentForm::experiment() const {
    Experiment result = experiment_;
    for (const std::string& key : experiment_.ignoredKeys()) {
        result.unset(key);
    }
    return result;
}

QWidget* ExperimentForm::firstProblem() const {
    // A study's runs may each read the data in their own way.
    const bool isDataRefused = inspector_.hasRefused() && !experiment_.isStudy();
    return firstProblem_ == nullptr && isDataRefused ? fields_.at("data.source") : firstProblem_;
}

void ExperimentForm::take(const Option& option, const QString& text) {
    const std::set<std::string> decidingKeys = {"data.source", "data.format", "data.separator", "data.label"};
    if (decidingKeys.contains(option.key) && std::exchange(formatWasDetected_, false)) {
        experiment_.unset(keys::data::format);
    }
    try {
        experiment_.set(option.key, fieldValue(option, text));
        refusals_.erase(option.key);
    } catch (const InputError& error) {
        refuse(option.key, shown(error.text()));
        return;
    }
    refresh();
}

void ExperimentForm::takeParameters() {
    for (const auto& [name, value] : parametersOf(experiment_)) {
        experiment_.unset(std::string(parameterPrefix) + name);
    }
    for (const auto& [name, value] : parameters_->parameters()) {
        experiment_.set(std::string(parameterPrefix) + name, value);
    }
    refresh();
}

void ExperimentForm::refuse(const std::string& key, const QString& problem) {
    experiment_.unset(key);
    refusals_[key] = problem;
    refresh();
}

void ExperimentForm::suitModelTo(const QByteArray& inspection) {
    if (leavesModelOpen(experiment_) && QJsonDocument::fromJson(inspection)["format"] == "text") {
        enter("data.format", "text");
        formatWasDetected_ = true;
    }
}

void ExperimentForm::refresh() {
    std::map<std::string, QString> problems = refusals_;
    for (const Objection& objection : experiment_.objections()) {
        problems.emplace(objection.key, shown(objection.text));
    }
    firstProblem_ = nullptr;
    for (SectionCard* section : sections_) {
        for (OptionField* field : section->fields()) {
            const std::string& key = field->option().key;
            const bool wrong = experiment_.applies(key) && problems.contains(key);
            field->offerChoicesOf(experiment_);
            field->showValue(experiment_.value(key), wrong || experiment_.given().contains(key));
            field->setProblem(wrong ? problems.at(key) : QString());
            if (wrong) {
                pinned_.insert(key);
                firstProblem_ = firstProblem_ != nullptr ? firstProblem_ : field;
            }
        }
        section->showFieldsOf(experiment_, pinned_);
    }
    const bool runsCommand = methodOf(experiment_).runsCommand;
    parameters_->setVisible(runsCommand);
    if (runsCommand) {
        parameters_->offer(placeholdersIn(experiment_[keys::script::command]));
        firstProblem_ = firstProblem_ != nullptr ? firstProblem_ : parameters_->firstProblem();
    }
    study_->display(experiment_);
    const Path source = experiment_[keys::data::source];
    inspector_.inspect(!runsCommand && source.is_absolute() && !problems.contains("data.source")
                           ? readingSettings(experiment_)
                           : QStringList());
    Q_EMIT changed();
}

} // namespace paceline
