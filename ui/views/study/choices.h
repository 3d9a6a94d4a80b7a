#pragma once

#include "experiment/option.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QJsonObject>

namespace paceline {

/// What the user has chosen on the page of a study. The views write to it, and are then displayed again.
class StudyChoices final : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] QJsonValue operator[](const QString& key) const { return values_[key]; }
    [[nodiscard]] const QJsonObject& all() const { return values_; }
    void set(const QString& key, const QJsonValue& value);
    void load(const QJsonObject& values) { values_ = values; }

Q_SIGNALS:
    void changed();

private:
    QJsonObject values_;
};

/// Picks one of the choices. Its object name is that choice's key.
class ChoiceBox final : public QComboBox {
public:
    ChoiceBox(StudyChoices& choices, const char* key, const QString& title);

    /// With its title before it.
    void addTo(QBoxLayout& row);

    /// Returns the chosen one of the keys, or else `usual`, or else the first.
    std::string offer(const Strings& keys, const QStringList& titles, const std::string& usual = {});

    /// Shows or hides it, with its title.
    void setOffered(bool isOffered);

private:
    const StudyChoices& choices_;
    Strings keys_;
    QStringList titles_;
    QWidget* label_ = nullptr;
};

} // namespace paceline
