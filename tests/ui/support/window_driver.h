#pragma once

#include "tests/support/scratch.h"
#include "ui/charts/chart.h"
#include "ui/shell/main_window.h"

#include <QTest>

#include <stdexcept>

namespace paceline::test {

/// For conditions that take a few seconds on a quiet machine.
constexpr int patience = 240'000;

/// A window on a home folder of its own, worked as a user would. It stops the runs that are left at the end.
class WindowDriver {
public:
    WindowDriver() = default;
    ~WindowDriver();

    /// Shows a new window, and waits until it has read the history.
    void open();

    /// Throws if there is none.
    template <typename Widget>
    [[nodiscard]] Widget& find(const QString& name = {}) const {
        auto* found = window->findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("The window has no " + name.toStdString());
        }
        return *found;
    }

    void click(const QString& button) const;
    /// Waits until the action is offered.
    void trigger(const QString& action) const;
    /// Replaces the text of a field, key by key.
    void type(const QString& field, const QString& text) const;
    void drop(const Path& file) const;
    /// Opens the list of a box that is in sight, and clicks an entry.
    void pick(const QString& box, const QString& entry) const;
    /// Clicks an entry of the menu that is open.
    void pickInMenu(const QString& entry) const;
    void showTab(const QString& title) const;
    /// A table's cells, with | between them.
    [[nodiscard]] QStringList rowsOf(const QString& table) const;
    [[nodiscard]] QString text(const QString& label) const { return find<QLabel>(label).text(); }
    /// How many points a chart has drawn; 0 if there is no such chart.
    [[nodiscard]] std::size_t pointsDrawn(const QString& chart) const;

    Scratch home;
    std::unique_ptr<MainWindow> window;
};

} // namespace paceline::test
