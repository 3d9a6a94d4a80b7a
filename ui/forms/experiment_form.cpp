#include "ui/forms/experiment_form.h"

#include "base/error.h"
#include "experiment/method.h"
#include "experiment/options/sections.h"
#include "experiment/parameters.h"
#include "experiment/search_space.h"
#include "experiment/study_parts.h"
#include "experiment/training_length.h"
#include "methods/federated_tuning/description/keys.h"
#include "methods/script/description/command.h"
#include "methods/script/description/keys.h"
#include "ui/forms/data_card.h"
#include "ui/forms/typed_value.h"
#include "ui/theme/format.h"

#include <QBoxLayout>
#include <QJsonDocument>

#include <QJsonObject>
#include <ranges>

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
    study_->setParent(this);
    study_->hide();
    connectBanner();
    for (const Section* listed : sectionsInOrder()) {
        const Section& section = *listed;
        SectionCard* card = sections_.emplace_back(new SectionCard(section));
        column->addWidget(card);
        if (section.name == "data") {
            auto* preview = new DataCard;
            column->addWidget(preview);
            connect(&inspector_, &DataInspector::inspected, preview, &DataCard::display);
            connect(this, &ExperimentForm::changed, preview, [this, preview] { preview->follow(firstRun()); });
            connect(preview, &DataCard::chosen, this, &ExperimentForm::enter);
        }
        if (hasCommand(listed)) {
            column->addWidget(parameters_);
        }
        connect(card, &SectionCard::foldingChanged, this, &ExperimentForm::refresh);
        for (OptionField* field : card->fields()) {
            fields_[field->option().key] = field;
            connect(field, &OptionField::varyRequested, this, [this, field] { beginVariation(field->option().key); });
            connect(field, &OptionField::edited, this,
                    [this, field](const QString& text) { take(field->option(), text); });
            connect(field, &OptionField::refused, this,
                    [this, field](const QString& problem) { refuse(field->option().key, problem); });
        }
    }
    column->addStretch();
    connect(parameters_, &ParameterCard::varyRequested, this, &ExperimentForm::beginVariation);
    connect(parameters_, &ParameterCard::edited, this, &ExperimentForm::takeParameters);
    connect(&inspector_, &DataInspector::described, fields_.at("data.source"), &OptionField::setNote);
    connect(&inspector_, &DataInspector::inspected, this, &ExperimentForm::suitToData);
    refresh();
}

void ExperimentForm::connectBanner() {
    connect(study_, &StudyBanner::dropRequested, this, &ExperimentForm::dropStudy);
    connect(study_, &StudyBanner::seedsChanged, this, &ExperimentForm::changeSeeds);
    connect(study_, &StudyBanner::variantAdded, this, &ExperimentForm::addVariant);
    connect(study_, &StudyBanner::variantChosen, this, &ExperimentForm::editVariant);
    connect(study_, &StudyBanner::variantRemoved, this, [this] {
        std::vector<Variant> variants = experiment_.variants();
        variants.erase(variants.begin() + variant_);
        // One that changes nothing is the experiment itself.
        if (variants.size() == 1 && variants.front().values.empty()) {
            variants.clear();
        }
        experiment_ = withStudyParts(experiment_, variants, experiment_.grid());
        editVariant(variants.empty() ? -1 : variant_ - 1);
    });
}

void ExperimentForm::loadBranch(const Experiment& branch, const Experiment& parent) {
    parent_ = parent;
    keepsLength_ = true;
    filledSteps_.reset();
    experiment_ = branch;
    editVariant(-1);
}

void ExperimentForm::load(const Experiment& experiment) {
    experiment_ = experiment;
    variant_ = -1;
    refusals_.clear();
    pinned_.clear();
    formatWasDetected_ = false;
    filledSteps_.reset();
    keepsLength_ = experiment.given().contains(keys::train::steps.name);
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
    Q_EMIT loaded();
    refresh();
}

void ExperimentForm::enter(const std::string& key, const QString& text) {
    fields_.at(key)->forgetTyping();
    if (variations_.contains(key)) {
        experiment_ = withVariation(experiment_, key, {});
    }
    take(optionFor(key), text);
}

Experiment ExperimentForm::experiment() const {
    if (!applying_) {
        applying_ = experiment_;
        for (const std::string& key : experiment_.ignoredKeys()) {
            applying_->unset(key);
        }
    }
    return *applying_;
}

Experiment ExperimentForm::firstRun() const {
    const std::vector<Variant>& variants = experiment_.variants();
    return firstRunOf(experiment_, variants.empty() ? nullptr : &variants.at(std::max(variant_, 0)));
}

bool ExperimentForm::isOfVariant(const std::string& key) const {
    return variant_ >= 0 && (key == keys::name.name || canVary(optionFor(key)));
}

void ExperimentForm::store(const std::string& key, const Value& value) {
    if (!isOfVariant(key)) {
        const bool goesBack = parent_ && value == Value() && parent_->given().contains(key);
        experiment_.set(key, goesBack ? parent_->value(key) : value);
        return;
    }
    std::vector<Variant> variants = experiment_.variants();
    Variant& edited = variants.at(variant_);
    if (key == keys::name.name) {
        edited.name = formatValue(value);
    } else if (value == Value()) {
        edited.values.erase(key);
    } else {
        edited.values[key] = value;
    }
    experiment_ = withStudyParts(experiment_, variants, experiment_.grid());
}

void ExperimentForm::editVariant(int variant) {
    variant_ = variant;
    refusals_.clear();
    for (const auto& [key, field] : fields_) {
        field->forgetTyping();
    }
    const Values own = variant < 0 ? Values() : experiment_.variants().at(variant).values;
    std::ranges::copy(std::views::keys(own), std::inserter(pinned_, pinned_.end()));
    parameters_->load(parametersOf(experiment_.with(own)));
    refresh();
}

void ExperimentForm::addVariant() {
    // One alone would have nothing to be compared with.
    if (experiment_.variants().empty()) {
        experiment_.addVariant({tr("baseline").toStdString(), {}});
    }
    std::string name;
    for (std::size_t number = experiment_.variants().size() + 1;
         name.empty() || std::ranges::count(experiment_.variants(), name, &Variant::name) > 0; ++number) {
        name = tr("variant %1").arg(number).toStdString();
    }
    experiment_.addVariant({name, {}});
    editVariant(static_cast<int>(experiment_.variants().size()) - 1);
    fields_.at(std::string(keys::name.name))->setFocus(Qt::TabFocusReason);
}

void ExperimentForm::changeSeeds(int offset) {
    const std::string key(keys::seed.name);
    std::vector<Value> seeds = variationsOf(experiment_)[key].values;
    if (seeds.empty()) {
        seeds = {experiment_.value(key)};
    }
    if (const auto highest = std::get<std::int64_t>(
            std::ranges::max(seeds, {}, [](const Value& seed) { return std::get<std::int64_t>(seed); }));
        offset > 0 && highest < INT64_MAX) {
        seeds.emplace_back(highest + 1);
    } else if (offset < 0 && seeds.size() > 1) {
        seeds.pop_back();
    }
    fields_.at(std::string(keys::study::seeds.name))->forgetTyping();
    refusals_.erase(std::string(keys::study::seeds.name));
    vary(key, {seeds.size() > 1 ? seeds : std::vector<Value>()});
}

void ExperimentForm::dropStudy() {
    Experiment single = firstRunOf(experiment_, variant_ >= 0 ? &experiment_.variants().at(variant_) : nullptr);
    if (experiment_.has(keys::study::tune)) {
        single.unset(keys::tuning::space);
    }
    experiment_ = single;
    editVariant(-1);
}

void ExperimentForm::beginVariation(const std::string& key) {
    const Option& option = optionFor(key);
    const std::vector<Experiment> runs = typicalRunsOf(experiment_);
    const auto applying = std::ranges::find_if(runs, [&key](const Experiment& run) { return run.applies(key); });
    const std::vector<Value> values =
        suggestedValues(option, (applying != runs.end() ? *applying : experiment_).value(key));
    VariationEditor& editor = editorOf(key);
    editor.display({values});
    if (values.empty()) {
        refuse(key, shown(Text::tr("List the values to try.")));
    } else if (experiment_.has(keys::study::tune) && isTunable(option, experiment_)) {
        editor.chooseTuning();
    } else {
        vary(key, {values});
    }
    editor.setFocus(Qt::TabFocusReason);
}

void ExperimentForm::vary(const std::string& key, const Variation& variation) {
    try {
        const std::vector<Value> before = variationsOf(experiment_)[key].values;
        experiment_ = withVariation(experiment_, key, variation);
        refusals_.erase(key);
        // The field keeps the first of its values.
        if (variation == Variation() && !before.empty() && experiment_.value(key) != before.front()) {
            experiment_.set(key, before.front());
            parameters_->load(
                parametersOf(variant_ < 0 ? experiment_ : experiment_.with(experiment_.variants()[variant_].values)));
        }
    } catch (const InputError& error) {
        refusals_[key] = shown(error.text());
    }
    for (const std::string_view other : {std::string_view(key), keys::tuning::space.name, keys::study::tune.name}) {
        if (const auto field = fields_.find(std::string(other)); field != fields_.end()) {
            field->second->forgetTyping();
        }
    }
    if (variation.tuned) {
        pinned_.emplace(keys::study::tune.name);
    }
    refresh();
}

VariationEditor& ExperimentForm::editorOf(const std::string& key) {
    VariationEditor*& editor = variations_[key];
    if (editor == nullptr) {
        editor = new VariationEditor(optionFor(key));
        editor->setParent(this);
        connect(editor, &VariationEditor::edited, this,
                [this, key](const Variation& variation) { vary(key, variation); });
        connect(editor, &VariationEditor::ended, this, [this, key] { vary(key, {}); });
        connect(editor, &VariationEditor::refused, this, [this, key](const QString& problem) { refuse(key, problem); });
        // The banner counts the seeds.
        if (key != keys::seed.name) {
            pinned_.insert(key);
        }
    }
    return *editor;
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
    keepsLength_ = keepsLength_ && option.key != keys::data::source.name;
    try {
        store(option.key, fieldValue(option, text));
        refusals_.erase(option.key);
    } catch (const InputError& error) {
        refuse(option.key, shown(error.text()));
        return;
    }
    refresh();
}

void ExperimentForm::takeParameters() {
    const Values shared = parametersOf(experiment_);
    Values typed = parameters_->parameters();
    for (const auto& [name, value] :
         parametersOf(variant_ < 0 ? experiment_ : experiment_.with(experiment_.variants()[variant_].values))) {
        typed.try_emplace(name);
    }
    for (const auto& [name, value] : typed) {
        const bool isShared = variant_ >= 0 && shared.contains(name) && shared.at(name) == value;
        store(std::string(parameterPrefix) + name, isShared ? Value() : value);
    }
    refresh();
}

void ExperimentForm::refuse(const std::string& key, const QString& problem) {
    if (!isOfVariant(key) && !variations_.contains(key)) {
        store(key, {});
    }
    refusals_[key] = problem;
    refresh();
}

void ExperimentForm::suitToData(const QByteArray& inspection) {
    if (leavesModelOpen(experiment_) && QJsonDocument::fromJson(inspection)["format"] == "text") {
        enter("data.format", "text");
        formatWasDetected_ = true;
    }
    const QJsonObject found = QJsonDocument::fromJson(inspection).object();
    const std::int64_t rows = found.contains("sample") && found["format"] != "text" ? found["rows"].toInteger() : 0;
    if (std::exchange(tableRows_, rows) != rows) {
        refresh();
    }
}

void ExperimentForm::keepLength() {
    keepsLength_ = true;
    refresh();
}

void ExperimentForm::suitLengthToTable() {
    if (filledSteps_ == experiment_[keys::train::steps]) {
        experiment_.unset(keys::train::steps);
    }
    filledSteps_ = !keepsLength_ && tableRows_ > 0 && leavesLengthOpen(experiment_)
                       ? stepsForTable(experiment_, tableRows_)
                       : std::nullopt;
    if (filledSteps_) {
        experiment_.set(keys::train::steps, *filledSteps_);
    }
}

void ExperimentForm::showVariations(const std::map<std::string, QString>& problems) {
    const std::map<std::string, Variation> wanted = variationsOf(experiment_);
    // One that has only been refused so far stays for the user to mend.
    std::erase_if(variations_, [&](const auto& entry) {
        const bool ends = !wanted.contains(entry.first) && !refusals_.contains(entry.first);
        if (ends) {
            entry.second->hide();
            entry.second->setParent(nullptr);
            entry.second->deleteLater();
        }
        return ends;
    });
    for (const auto& [key, variation] : wanted) {
        if (VariationEditor& editor = editorOf(key); !refusals_.contains(key)) {
            editor.display(variation);
        }
    }
    std::map<std::string, QWidget*> ofParameters;
    for (const auto& [key, editor] : variations_) {
        editor->offerTuning(methodOf(experiment_).tunes.empty() && isTunable(optionFor(key), experiment_));
        editor->setProblem(problems.contains(key) ? problems.at(key) : QString());
        if (isParameter(key)) {
            ofParameters[key.substr(parameterPrefix.size())] = editor;
        }
    }
    parameters_->showVariations(ofParameters);
}

bool ExperimentForm::showField(OptionField& field, const std::vector<Experiment>& runs, const QString& problem) {
    const Option& option = field.option();
    const std::string& key = option.key;
    const auto applying = std::ranges::find_if(runs, [&key](const Experiment& run) { return run.applies(key); });
    const bool isOfStudy = key.starts_with("study.") || key.starts_with("tuning.");
    // An axis of the grid stays in sight where it does not apply, or it could not be removed.
    const bool applies =
        applying != runs.end() || (isOfStudy && experiment_.applies(key)) || experiment_.grid().contains(key);
    const bool isWrong = applies && !problem.isEmpty();

    const Values& own = isOfVariant(key) ? experiment_.variants()[variant_].values : experiment_.given();
    Value value;
    bool isChanged = own.contains(key);
    if (isOfVariant(key) && key == keys::name.name) {
        value = experiment_.variants()[variant_].name;
    } else if (isChanged) {
        value = own.at(key);
        isChanged = !parent_ || value != parent_->value(key);
    } else if (isOfStudy || applying == runs.end() || experiment_.given().contains(key)) {
        value = experiment_.value(key);
    } else {
        // The default, also where the variant that stands for the runs has a value of its own.
        value = option.accept(option.fallback(*applying), ".");
    }
    QStringList setters;
    for (const Variant& variant : variant_ < 0 ? experiment_.variants() : std::vector<Variant>()) {
        if (variant.values.contains(key)) {
            setters << QString::fromStdString(variant.name);
            pinned_.insert(key);
        }
    }
    field.offerChoicesOf(experiment_);
    field.showValue(value, isWrong || isChanged);
    field.setProblem(isWrong ? problem : QString());
    field.setOverride(!setters.isEmpty() ? tr("These variants have a value of their own: %1").arg(setters.join(", "))
                      : isOfVariant(key) && key == keys::name.name
                          ? tr("The name of this variant. What you change below holds for it alone.")
                          : QString());
    field.showVariation(variations_.contains(key) ? variations_.at(key) : nullptr);
    field.offerToVary(!parent_ && variant_ < 0 && canVary(option));
    if (isWrong) {
        pinned_.insert(key);
        firstProblem_ = firstProblem_ != nullptr ? firstProblem_ : &field;
    }
    // What has gone missing must be found again, and otherwise the checkpoint settles these.
    const bool isSettled = parent_ && (option.shapesState || key.starts_with("study.")) && !pinned_.contains(key);
    return applies && !isSettled;
}

void ExperimentForm::refresh() {
    suitLengthToTable();
    applying_.reset();
    std::map<std::string, QString> problems = refusals_;
    for (const Objection& objection : experiment_.objections()) {
        problems.emplace(objection.key, shown(objection.text));
    }
    const std::vector<Experiment> runs = typicalRunsOf(
        variant_ < 0 ? experiment_
                     : withStudyParts(experiment_, {experiment_.variants()[variant_]}, experiment_.grid()));
    const bool hasParameters = runsUserCode(runs.front());
    parameters_->setVisible(hasParameters);
    if (hasParameters) {
        parameters_->offer(runs.front());
    }
    showVariations(problems);
    firstProblem_ = nullptr;
    for (SectionCard* section : sections_) {
        std::set<std::string> offered;
        for (OptionField* field : section->fields()) {
            const std::string& key = field->option().key;
            if (showField(*field, runs, problems.contains(key) ? problems.at(key) : QString())) {
                offered.insert(key);
            }
        }
        section->showFields(offered, pinned_);
    }
    for (const auto& [key, editor] : variations_) {
        firstProblem_ = firstProblem_ == nullptr && isParameter(key) && problems.contains(key) ? editor : firstProblem_;
    }
    firstProblem_ = firstProblem_ == nullptr && hasParameters ? parameters_->firstProblem() : firstProblem_;
    // The study's own fields are far down, and what is wrong with it may be in any other.
    const auto ofStudy = problems.lower_bound("study.");
    study_->display(experiment_, variant_,
                    ofStudy != problems.end() && ofStudy->first.starts_with("study.") ? ofStudy->second : QString());
    const Path source = runs.front()[keys::data::source];
    const bool hasOwnData = runs.front().applies(keys::data::source) && !parent_ && source.is_absolute() &&
                            !problems.contains("data.source");
    inspector_.inspect(hasOwnData ? readingSettings(runs.front()) : QStringList());
    Q_EMIT changed();
}

} // namespace paceline
