#pragma once

#include "ui/forms/data_inspector.h"
#include "ui/forms/parameter_card.h"
#include "ui/forms/section_card.h"
#include "ui/forms/study_banner.h"

namespace paceline {

/// Edits an experiment, with a field for each option of the schema that applies.
class ExperimentForm final : public QWidget {
    Q_OBJECT

public:
    ExperimentForm();

    void load(const Experiment& experiment);
    /// Sets an option as if `text` had been typed.
    void enter(const std::string& key, const QString& text);

    /// Without the values that apply to none of its runs.
    [[nodiscard]] Experiment experiment() const;
    /// The first field with a wrong value; null if the experiment can start.
    [[nodiscard]] QWidget* firstProblem() const;

Q_SIGNALS:
    void changed();

private:
    void take(const Option& option, const QString& text);
    void takeParameters();
    void refuse(const std::string& key, const QString& problem);
    void suitModelTo(const QByteArray& inspection);
    void refresh();

    Experiment experiment_;
    /// Why a typed text was refused, by key. The experiment then holds the default.
    std::map<std::string, QString> refusals_;
    /// Uncommon options to keep in sight, because they came set or were wrong.
    std::set<std::string> pinned_;
    /// Whether data.format was set for the default model to follow, not by the user. It goes when the data changes.
    bool formatWasDetected_ = false;
    std::vector<SectionCard*> sections_;
    std::map<std::string, OptionField*> fields_;
    QWidget* firstProblem_ = nullptr;
    ParameterCard* parameters_ = new ParameterCard;
    StudyBanner* study_ = new StudyBanner;
    DataInspector inspector_;
};

} // namespace paceline
