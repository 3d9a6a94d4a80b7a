#pragma once

#include "placement/ssh/host_setup.h"
#include "ui/hosts/host_editor.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QMenu;
class QThread;

namespace paceline {

/// Adds, tests and sets up hosts. A change is saved as soon as it is valid. It deletes itself when closed.
class HostsDialog final : public QDialog {
    Q_OBJECT

public:
    HostsDialog(Path home, QWidget* parent);
    ~HostsDialog() override;

    /// The name of the host in front; empty if there is none.
    [[nodiscard]] std::string chosen() const;

private:
    QLayout* makeList();
    QLayout* makeDetails();
    void reload(const std::string& select);
    void showHost();
    void offerNames();
    void beginNew(const std::string& destination);
    /// False, with the reason in sight, if it cannot be saved.
    bool save();
    void askToRemove();

    void test();
    void install();
    /// Does `task` on another thread, and shows its report.
    void work(const std::function<HostReport(const Caller&)>& task);
    void cancelWork();
    void showReport(const HostReport& report);
    void showStatus(const QString& text, bool isProblem = false);

    Path home_;
    std::vector<Host> hosts_;
    QListWidget* list_;
    QMenu* addMenu_;
    QPushButton* remove_;
    QLabel* title_;
    HostEditor* editor_ = new HostEditor;
    QPushButton* test_;
    QPushButton* install_;
    QLabel* status_;
    QLabel* problem_;
    QWidget* problemCard_;
    QWidget* facts_;
    QThread* worker_ = nullptr;
};

} // namespace paceline
