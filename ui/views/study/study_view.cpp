#include "ui/views/study/study_view.h"

#include "ui/charts/figure_dialog.h"
#include "ui/theme/format.h"

namespace paceline {

StudyView::StudyView(StudyChoices& choices, StudyReader& reader) : choices_(choices), reader_(reader) {
    column_->setContentsMargins({});
    column_->setSpacing(8);
    column_->addLayout(controls_);
    controls_->setSpacing(6);
}

void StudyView::askToSave(const QString& key, Panels panels, std::optional<Panels> withShortLegend) {
    askToSaveFigure(this, {std::move(panels), key, choices_["figures"].toObject(),
                           [this](const QJsonObject& chosen) { choices_.set("figures", chosen); },
                           std::move(withShortLegend)});
}

Measure StudyView::chosenMeasure(ChoiceBox& box, const Arrangement& arrangement) {
    const Strings keys = arrangement.resultKeys();
    QStringList titles;
    for (const std::string& key : keys) {
        titles << shown(arrangement.measure(key).title);
    }
    return arrangement.measure(box.offer(keys, titles));
}

} // namespace paceline
