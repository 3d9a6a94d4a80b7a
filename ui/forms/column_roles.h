#pragma once

#include "experiment/experiment.h"

#include <QCoreApplication>

class QMenu;

namespace paceline {

/// What an experiment makes of a table's columns, and the changes that give one of them another role.
class ColumnRoles {
    Q_DECLARE_TR_FUNCTIONS(paceline::ColumnRoles)

public:
    /// Sets an option to a text, or with an empty one to its default.
    using Choose = std::function<void(const std::string& key, const QString& text)>;

    /// `report` is that of `paceline inspect`, perhaps of the sample alone.
    ColumnRoles(Experiment experiment, const Json& report);

    [[nodiscard]] bool isLabel(std::size_t column) const { return has(keys::data::label, column); }
    /// Whether the model does not see it.
    [[nodiscard]] bool isUnused(std::size_t column) const;
    /// In a word; empty for a feature.
    [[nodiscard]] QString roleOf(std::size_t column) const;
    void fillMenu(QMenu& menu, std::size_t column, const Choose& choose) const;

private:
    [[nodiscard]] bool names(const std::string& name, std::size_t column) const;
    [[nodiscard]] std::vector<std::string> listed(StringKey key) const;
    [[nodiscard]] bool has(StringKey key, std::size_t column) const;
    /// The option's text with or without the column.
    [[nodiscard]] QString textWith(StringKey key, std::size_t column, bool isIn) const;

    Experiment experiment_;
    std::vector<std::string> header_;
    /// What was detected.
    std::string label_;
    std::string client_;
    std::vector<std::string> features_;
};

} // namespace paceline
