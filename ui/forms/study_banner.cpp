#include "ui/forms/study_banner.h"

#include "experiment/study.h"
#include "methods/federated_tuning/description/keys.h"
#include "ui/theme/format.h"

#include <QBoxLayout>

namespace paceline {
namespace {

template <typename Items, typename Name>
QString listedBriefly(const Items& items, Name name) {
    constexpr qsizetype most = 12;
    QStringList names;
    for (const auto& item : items) {
        if (names.size() == most) {
            names << "…";
            break;
        }
        names << QString::fromStdString(std::invoke(name, item));
    }
    return names.join(", ");
}

} // namespace

StudyBanner::StudyBanner() : Card(Tint::Accent) {
    count_->setObjectName("studyCount");
    auto* drop = new QPushButton(tr("Drop the study"));
    drop->setObjectName("dropStudy");
    drop->setToolTip(tr("Leaves one run, with the values below"));
    connect(drop, &QPushButton::clicked, this, &StudyBanner::dropRequested);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(count_);
    words->addWidget(parts_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 10, 12, 12);
    row->addLayout(words, 1);
    row->addWidget(drop);
}

void StudyBanner::display(const Experiment& experiment) {
    setVisible(experiment.isStudy());
    count_->setText(tr("Runs in this study: %1").arg(shownNumber(countRuns(experiment))));
    QStringList parts;
    if (experiment.has(keys::study::tune)) {
        parts << tr("Tuned: %1").arg(listedBriefly(experiment[keys::tuning::space], &Dimension::key));
    }
    if (!experiment.variants().empty()) {
        parts << tr("Variants: %1").arg(listedBriefly(experiment.variants(), &Variant::name));
    }
    for (const auto& [key, values] : experiment.grid()) {
        parts << tr("%1: %2").arg(QString::fromStdString(key), listedBriefly(values, formatValue));
    }
    if (experiment.has(keys::study::seeds)) {
        parts << tr("Seeds: %1").arg(listedBriefly(experiment[keys::study::seeds], [](std::int64_t seed) {
            return std::to_string(seed);
        }));
    }
    parts_->setText(tr("%1\nThese override the values below.").arg(parts.join("  ·  ")).trimmed());
}

} // namespace paceline
