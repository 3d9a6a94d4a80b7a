#include "ui/views/study/choices.h"

#include "ui/theme/widgets.h"

#include <QAbstractItemView>

namespace paceline {

void StudyChoices::set(const QString& key, const QJsonValue& value) {
    if (values_.value(key) != value) {
        values_[key] = value;
        Q_EMIT changed();
    }
}

ChoiceBox::ChoiceBox(StudyChoices& choices, const char* key, const QString& title) : choices_(choices) {
    setObjectName(key);
    setAccessibleName(title);
    setSizeAdjustPolicy(AdjustToContents);
    setMinimumWidth(fontMetrics().height() * 4);
    setMaximumWidth(fontMetrics().height() * 12);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::currentIndexChanged, this,
            [this, &choices] { choices.set(objectName(), currentData().toString()); });
}

void ChoiceBox::addTo(QBoxLayout& row) {
    label_ = makeLabel(accessibleName(), Tone::Muted);
    label_->setContentsMargins(row.count() == 0 ? 0 : 8, 0, 0, 0);
    row.addWidget(label_);
    row.addWidget(this);
}

std::string ChoiceBox::offer(const Strings& keys, const QStringList& titles, const std::string& usual) {
    const QSignalBlocker quiet(this);
    if (keys != keys_ || titles != titles_) {
        keys_ = keys;
        titles_ = titles;
        clear();
        for (qsizetype place = 0; place < titles.size(); ++place) {
            addItem(titles[place], QString::fromStdString(keys[place]));
        }
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    }
    const QJsonValue stored = choices_[objectName()];
    const int chosen = stored.isString() ? findData(stored.toString()) : -1;
    setCurrentIndex(chosen >= 0 ? chosen : std::max(findData(QString::fromStdString(usual)), 0));
    return currentData().toString().toStdString();
}

void ChoiceBox::setOffered(bool isOffered) {
    setVisible(isOffered);
    label_->setVisible(isOffered);
}

} // namespace paceline
