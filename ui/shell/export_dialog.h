#pragma once

#include "history/csv_export.h"

#include <QDialog>

class QBoxLayout;
class QButtonGroup;
class QLineEdit;

namespace paceline {

/// Asks which runs to export, in which layout and to which file.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, int selectedRuns, int allRuns, const QString& suggestedFile);

    [[nodiscard]] bool exportsAll() const;
    [[nodiscard]] CsvLayout csvLayout() const;
    [[nodiscard]] QString file() const;

    /// Asks before replacing a file.
    void accept() override;

private:
    QBoxLayout* makeFileRow(const QString& suggestedFile);

    QButtonGroup* scope_;
    QButtonGroup* layouts_;
    QLineEdit* file_;
};

} // namespace paceline
