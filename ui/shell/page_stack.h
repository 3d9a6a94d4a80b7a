#pragma once

#include "ui/shell/actions.h"
#include "ui/shell/navigator.h"
#include "ui/store/run_store.h"

#include <QSettings>
#include <QStackedWidget>

namespace paceline {

class FormPage;
class StudyPage;
class TablePage;

/// Has the page in front that the navigator asks for, and carries out what the pages ask: to edit and to start.
class PageStack final : public QStackedWidget {
    Q_OBJECT

public:
    PageStack(Navigator& navigator, RunStore& store, const Actions& actions, QSettings& settings);

    /// Brings the navigator's page to the front, and up to date.
    void refresh();
    /// Each is made when first needed, since most launches need few.
    FormPage& form();
    TablePage& table();
    StudyPage& study();
    [[nodiscard]] bool hasForm() const { return form_ != nullptr; }

Q_SIGNALS:
    void runOpened(paceline::RunId id);
    void selectionChanged();
    void pathChosen(const QString& path);

private:
    /// Gives the navigator's page its runs.
    QWidget* fill();
    void connectActions();
    /// Shows the experiment in the form, or why `source` could not give it.
    void edit(const std::function<Experiment()>& source);
    void editAsIs(const Experiment& experiment);
    void start(const std::function<Experiment()>& source, const PlacementChoice& placement = {});
    void duplicate();
    void grow();

    Navigator& navigator_;
    RunStore& store_;
    const Actions& actions_;
    QSettings& settings_;
    QWidget* blank_;
    class StartPage* presets_;
    class RunPage* run_;
    StudyPage* study_ = nullptr;
    FormPage* form_ = nullptr;
    TablePage* table_ = nullptr;
    bool starting_ = false;
    bool growing_ = false;
};

} // namespace paceline
