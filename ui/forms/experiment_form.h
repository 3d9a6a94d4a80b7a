#pragma once

#include "ui/forms/data_inspector.h"
#include "ui/forms/parameter_card.h"
#include "ui/forms/section_card.h"
#include "ui/forms/study_banner.h"
#include "ui/forms/variation_editor.h"

namespace paceline {

/// Edits an experiment, with a field for each option of the schema that applies.
class ExperimentForm final : public QWidget {
    Q_OBJECT

public:
    ExperimentForm();

    void load(const Experiment& experiment);
    /// Fills in no steps for a small table, until other data is chosen.
    void keepLength();
    /// For a branch: offers only the options that it can change, each of which goes back to the `parent`'s value.
    void loadBranch(const Experiment& branch, const Experiment& parent);

    /// It is not among the form's fields, so that the page can keep it in sight.
    [[nodiscard]] StudyBanner& banner() const { return *study_; }

    /// Sets an option as if `text` had been typed.
    void enter(const std::string& key, const QString& text);

    /// Without the values that apply to none of its runs.
    [[nodiscard]] Experiment experiment() const;
    /// The first run of the variant that is edited, or else of all.
    [[nodiscard]] Experiment firstRun() const;

    /// The first field with a wrong value; null if the experiment can start.
    [[nodiscard]] QWidget* firstProblem() const;

    /// Shows the experiment again, and emits changed().
    void refresh();

Q_SIGNALS:
    void changed();
    /// With another experiment, before changed().
    void loaded();

private:
    void connectBanner();
    void take(const Option& option, const QString& text);
    void takeParameters();
    void refuse(const std::string& key, const QString& problem);
    void suitToData(const QByteArray& inspection);
    void suitLengthToTable();

    /// Sets a value of the variant that is edited, or else of the experiment. Throws InputError.
    void store(const std::string& key, const Value& value);
    [[nodiscard]] bool isOfVariant(const std::string& key) const;
    void editVariant(int variant);
    void changeSeeds(int offset);
    void addVariant();
    void dropStudy();

    void beginVariation(const std::string& key);
    void vary(const std::string& key, const Variation& variation);
    VariationEditor& editorOf(const std::string& key);

    void showVariations(const std::map<std::string, QString>& problems);
    /// `runs` stand for those that the form is editing. Returns whether the field is offered.
    bool showField(OptionField& field, const std::vector<Experiment>& runs, const QString& problem);

    Experiment experiment_;
    /// What experiment() gives, once it has been asked for.
    mutable std::optional<Experiment> applying_;
    /// The place of the variant that the fields edit, or -1.
    int variant_ = -1;
    std::optional<Experiment> parent_;
    std::map<std::string, VariationEditor*> variations_;
    /// Why a typed text was refused, by key. The experiment then holds the default.
    std::map<std::string, QString> refusals_;
    /// Uncommon options to keep in sight, because they came set or were wrong.
    std::set<std::string> pinned_;
    /// Whether data.format was set for the default model to follow, not by the user. It goes when the data changes.
    bool formatWasDetected_ = false;
    /// Of the data, if it is a table; and the steps that were filled in for it.
    std::int64_t tableRows_ = 0;
    std::optional<std::int64_t> filledSteps_;
    bool keepsLength_ = false;
    std::vector<SectionCard*> sections_;
    std::map<std::string, OptionField*> fields_;
    QWidget* firstProblem_ = nullptr;
    ParameterCard* parameters_ = new ParameterCard;
    StudyBanner* study_ = new StudyBanner;
    DataInspector inspector_;
};

} // namespace paceline
