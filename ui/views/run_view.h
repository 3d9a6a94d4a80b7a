#pragma once

#include "ui/store/run_data.h"

#include <QWidget>

namespace paceline {

/// One tab of a run's page. It is made for one run, and told of changes only while it is in front.
class RunView : public QWidget {
    Q_OBJECT

public:
    virtual void display(const RunRecord& run, const RunData& events) = 0;
    /// A widget to show beside the tabs while this view is in front. The page takes it over.
    [[nodiscard]] virtual QWidget* controls() const { return nullptr; }
    /// A view with nothing to show has no tab.
    [[nodiscard]] virtual bool hasContent(const RunData& /*events*/) const { return true; }

Q_SIGNALS:
    /// Asks for display() to be called again.
    void outdated();
    /// Asks for an experiment to be opened in the form.
    void editRequested(const paceline::Experiment& experiment);
};

/// A tab of a method, with its title.
struct MethodView {
    QString title;
    RunView* view = nullptr;
};

} // namespace paceline
