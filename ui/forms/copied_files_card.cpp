#include "ui/forms/copied_files_card.h"

#include "base/error.h"
#include "ui/theme/format.h"
#include "user_code/code_files.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace paceline {

CopiedFilesCard::CopiedFilesCard() : list_(new QPlainTextEdit) {
    summary_->setObjectName("copiedSummary");
    list_->setObjectName("copiedFiles");
    list_->setAccessibleName(tr("Files for the host"));
    list_->setReadOnly(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFont(fixedFont());
    list_->setLineWrapMode(QPlainTextEdit::NoWrap);
    list_->document()->setDocumentMargin(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 12, 12);
    column->addWidget(makeLabel(list_->accessibleName(), Tone::Heading));
    column->addWidget(summary_);
    column->addWidget(list_, 1);
    pool_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    pause_.setInterval(200);
    connect(&pause_, &QTimer::timeout, this, &CopiedFilesCard::look);
}

void CopiedFilesCard::display(const Experiment& experiment) {
    experiment_ = experiment;
    pause_.start();
}

void CopiedFilesCard::look() {
    pool_.clear();
    pool_.start([this, experiment = experiment_] {
        Text summary;
        QStringList names;
        try {
            const CodeFiles code = codeForHost(experiment);
            summary = code.root.empty() ? Text::tr("Nothing is copied.") : code.summary();
            for (const CodeFile& file : code.files) {
                names << QString::fromStdString(file.name);
            }
        } catch (const std::exception& error) {
            summary = explain(error);
        }
        QMetaObject::invokeMethod(this, [this, summary, names] {
            summary_->setText(shown(summary));
            list_->setPlainText(names.join('\n'));
        });
    });
}

} // namespace paceline
