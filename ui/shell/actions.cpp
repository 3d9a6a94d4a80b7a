#include "ui/shell/actions.h"

#include "ui/theme/icons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QWidget>

namespace paceline {
namespace {

struct ActionEntry {
    Command command;
    /// The action's object name, which does not depend on the language.
    const char* name;
    QString text;
    QKeySequence shortcut;
    QString icon;
    /// For the toolbar, where it differs from the text.
    QString shortText;
};

/// A field would take Ctrl+E, Ctrl+D and Ctrl+K for itself, as Emacs does, and the commands would never come.
class ShortcutGuard final : public QObject {
public:
    ShortcutGuard(QObject* owner, QList<QKeySequence> shortcuts) : QObject(owner), shortcuts_(std::move(shortcuts)) {
        connect(qApp, &QApplication::focusChanged, this, [this, owner](QWidget* /*old*/, QWidget* now) {
            if (now != nullptr && now->window() == owner) {
                now->installEventFilter(this);
            }
        });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        return event->type() == QEvent::ShortcutOverride &&
               shortcuts_.contains(static_cast<QKeyEvent*>(event)->keyCombination());
    }

private:
    QList<QKeySequence> shortcuts_;
};

} // namespace

Actions::Actions(QObject* owner) {
    const std::vector<ActionEntry> entries = {
        {Command::New, "new", tr("&New experiment"), QKeySequence::New, "new", tr("New")},
        {Command::Presets, "presets", tr("&Presets"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, "presets"},
        {Command::Open, "open", tr("&Open experiment file or script…"), QKeySequence::Open, "open"},
        {Command::Save, "save", tr("&Save experiment file…"), QKeySequence::Save},
        {Command::Export, "export", tr("&Export…"), Qt::CTRL | Qt::Key_E, "export", tr("Export")},
        {Command::Import, "import", tr("&Import runs…"), Qt::CTRL | Qt::Key_I},
        {Command::ImportTensorBoard, "importTensorBoard", tr("Import a &TensorBoard folder…")},
        {Command::BackUp, "backUp", tr("&Back up the history…")},
        {Command::Hosts, "hosts", tr("&Hosts…"), Qt::CTRL | Qt::SHIFT | Qt::Key_H},
        {Command::Quit, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q},
        {Command::Start, "start", tr("St&art"), Qt::CTRL | Qt::Key_Return},
        {Command::Duplicate, "duplicate", tr("&Duplicate"), Qt::CTRL | Qt::Key_D, "copy"},
        {Command::Grow, "grow", tr("Add runs to the stud&y…")},
        {Command::Repeat, "repeat", tr("Repeat e&xactly")},
        {Command::Branch, "branch", tr("&Branch from checkpoint…"), Qt::CTRL | Qt::Key_B, "branch"},
        {Command::Pause, "pause", tr("&Pause"), Qt::CTRL | Qt::Key_P, "pause"},
        {Command::Resume, "resume", tr("&Resume"), Qt::CTRL | Qt::Key_R, "play"},
        {Command::Stop, "stop", tr("&Stop"), Qt::CTRL | Qt::Key_Period, "stop"},
        {Command::SetRate, "setRate", tr("Set the &learning rate…"), Qt::CTRL | Qt::Key_L},
        {Command::Fetch, "fetch", tr("&Fetch weights and checkpoint")},
        {Command::Predict, "predict", tr("Pred&ict")},
        {Command::ExportWeights, "exportWeights", tr("Export &weights…")},
        {Command::Serve, "serve", tr("Serve your &own script…")},
        {Command::Undo, "undo", tr("&Undo"), QKeySequence::Undo},
        {Command::Describe, "describe", tr("&Name, tags and notes…"), Qt::Key_F2, "tag"},
        {Command::Archive, "archive", tr("&Archive")},
        {Command::Restore, "restore", tr("&Restore")},
        {Command::Delete, "delete", tr("&Delete"), QKeySequence::Delete, "delete"},
        {Command::Purge, "purge", tr("Delete &for ever…")},
        {Command::Table, "showTable", tr("&All runs"), Qt::CTRL | Qt::Key_T, "table"},
        {Command::Compare, "compare", tr("&Compare"), Qt::CTRL | Qt::Key_K, "compare"},
        {Command::Notify, "notify", tr("N&otify when a run ends")},
        {Command::Filter, "filter", tr("&Filter runs"), QKeySequence::Find, "filter"},
        {Command::NextTab, "nextTab", tr("&Next tab"), Qt::CTRL | Qt::Key_PageDown},
        {Command::PreviousTab, "previousTab", tr("&Previous tab"), Qt::CTRL | Qt::Key_PageUp},
        {Command::SystemTheme, "system", tr("As the &system")},
        {Command::LightTheme, "light", tr("&Light")},
        {Command::DarkTheme, "dark", tr("&Dark")},
        {Command::SystemLanguage, "systemLanguage", tr("As the &system")},
        // Each in its own words, for a reader who is lost in another.
        {Command::English, "en", "&English"},
        {Command::German, "de", "&Deutsch"},
        {Command::Chinese, "zh_CN", "简体中文"},
        {Command::Manual, "manual", tr("&Manual"), Qt::Key_F1},
        {Command::OptionReference, "optionReference", tr("&Option reference")},
        {Command::Shortcuts, "shortcuts", tr("&Keyboard shortcuts")},
        {Command::About, "about", tr("&About Paceline")},
    };
    for (const ActionEntry& entry : entries) {
        auto* action = new QAction(entry.icon.isEmpty() ? QIcon() : themedIcon(entry.icon), entry.text, owner);
        action->setObjectName(entry.name);
        action->setShortcut(entry.shortcut);
        // A Chinese text has its mnemonic in brackets at the end.
        static const QRegularExpression mnemonic(R"(\(&.\)|&)");
        const QString bare = QString(entry.text).remove(mnemonic);
        if (!entry.shortcut.isEmpty()) {
            action->setToolTip(QString("%1 (%2)").arg(bare, entry.shortcut.toString(QKeySequence::NativeText)));
        }
        action->setIconText(entry.shortText.isEmpty() ? bare : entry.shortText);
        actions_[entry.command] = action;
    }
    actions_[Command::Table]->setCheckable(true);
    QList<QKeySequence> guarded;
    for (const ActionEntry& entry : entries) {
        // These two mean in a field what they mean everywhere.
        if (entry.command != Command::Undo && entry.command != Command::Delete) {
            guarded << entry.shortcut;
        }
    }
    new ShortcutGuard(owner, guarded);
}

} // namespace paceline
