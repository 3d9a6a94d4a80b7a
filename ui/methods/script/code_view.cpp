#include "base/error.h"
#include "methods/script/description/command.h"
#include "ui/methods/script/script_views.h"
#include "ui/theme/theme.h"
#include "ui/views/fact_card.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QSyntaxHighlighter>
#include <QTabBar>

namespace paceline {
namespace {

class DiffHighlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

private:
    void highlightBlock(const QString& line) override {
        const auto length = static_cast<int>(line.size());
        if (line.startsWith('+') || line.startsWith('-')) {
            setFormat(0, length, line.startsWith('+') ? colours().good : colours().danger);
        } else if (!line.startsWith(' ')) {
            setFormat(0, length, colours().muted);
        }
    }
};

QString packagesText(const QJsonObject& packages) {
    QStringList lines;
    for (const QString& name : packages.keys()) {
        lines << name + "==" + packages[name].toString();
    }
    lines.sort(Qt::CaseInsensitive);
    return lines.join('\n');
}

/// What a script was started as, and from which code.
class CodeView final : public RunView {
    Q_DECLARE_TR_FUNCTIONS(paceline::CodeView)

public:
    CodeView() : column_(new QVBoxLayout(this)) {
        column_->setContentsMargins({});
        column_->setSpacing(10);
    }

    [[nodiscard]] bool hasContent(const RunData& events) const override { return !events.placesOf("code").empty(); }

    void display(const RunRecord& run, const RunData& events) override {
        const std::vector<std::size_t>& places = events.placesOf("code");
        if (std::exchange(recordsShown_, places.size()) == places.size()) {
            return;
        }
        // The launcher and the package each tell what they know, at every start.
        QJsonObject code;
        for (const std::size_t place : places) {
            const QJsonObject fields = parsedObject(events.records()[place].content);
            for (const QString& key : fields.keys()) {
                code[key] = fields[key];
            }
        }
        qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        column_->addWidget(makeFacts(run, code));
        column_->addWidget(makeTexts(code), 1);
    }

protected:
    void changeEvent(QEvent* event) override {
        if (auto* diff = findChild<QSyntaxHighlighter*>(); diff != nullptr && event->type() == QEvent::PaletteChange) {
            diff->rehighlight();
        }
        RunView::changeEvent(event);
    }

private:
    static QWidget* makeFacts(const RunRecord& run, const QJsonObject& code) {
        auto* card = new FactCard(tr("What was run"));
        try {
            const Experiment experiment = run.experiment();
            card->add(tr("Command"), QString::fromStdString(formatValue(commandOf(experiment))).simplified());
            card->add(tr("Folder"), QString::fromStdString(folderOfCommand(experiment)));
        } catch (const InputError&) { // NOLINT(bugprone-empty-catch): Settings shows those of another version.
        }
        if (const QString commit = code["commit"].toString(); !commit.isEmpty()) {
            QStringList parts = {commit, code["branch"].toString(),
                                 code["diff"].toString().isEmpty() ? QString() : tr("with uncommitted changes")};
            parts.removeAll(QString());
            card->add(tr("Commit"), parts.join("  ·  "));
        }
        if (code.contains("python")) {
            card->add("Python", code["python"].toString());
        }
        return card;
    }

    static QWidget* makeTexts(const QJsonObject& code) {
        auto* tabs = new QTabBar;
        tabs->setAccessibleName(tr("Parts of the code"));
        tabs->setExpanding(false);
        tabs->setElideMode(Qt::ElideMiddle);
        auto* stack = new QStackedWidget;
        const auto add = [&](const char* name, const QString& title, const QString& content) {
            if (content.isEmpty()) {
                return;
            }
            auto* text = new QPlainTextEdit(content);
            text->setObjectName(name);
            text->setAccessibleName(title);
            text->setReadOnly(true);
            text->setFrameShape(QFrame::NoFrame);
            text->setFont(fixedFont());
            text->setLineWrapMode(QPlainTextEdit::NoWrap);
            tabs->addTab(QString(title).replace("&", "&&"));
            stack->addWidget(text);
        };
        add("source", code["script"].toString(), code["source"].toString());
        add("diff", tr("Uncommitted changes"), code["diff"].toString());
        add("packages", tr("Packages"), packagesText(code["packages"].toObject()));
        if (const auto* diff = stack->findChild<QPlainTextEdit*>("diff")) {
            new DiffHighlighter(diff->document());
        }
        connect(tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
        QWidget* card = tabs->count() > 0 ? new Card : new QWidget;
        auto* column = new QVBoxLayout(card);
        column->setContentsMargins(12, 4, 8, 8);
        column->addWidget(tabs);
        column->addWidget(stack, 1);
        return card;
    }

    QBoxLayout* column_;
    std::size_t recordsShown_ = 0;
};

} // namespace

RunView* makeCodeView() {
    return new CodeView;
}

} // namespace paceline
