#pragma once

#include "exchange/export_order.h"

#include <QDialog>
#include <QDir>

class QBoxLayout;
class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLineEdit;

namespace paceline {

/// Asks which runs to export, in which format and to where.
class ExportDialog final : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget* parent, std::vector<RunId> selection, int allRuns, const QDir& folder);

    [[nodiscard]] ExportOrder order() const;

    /// Asks before replacing a file.
    void accept() override;

private:
    void addFormats(QBoxLayout& column);
    QBoxLayout* makeFileRow();
    void followChoices();
    [[nodiscard]] ExportFormat format() const;
    [[nodiscard]] bool exportsAll() const;
    [[nodiscard]] QString file() const;

    std::vector<RunId> selection_;
    int allRuns_;
    QDir folder_;
    QButtonGroup* scope_;
    QButtonGroup* formats_;
    QComboBox* layout_;
    QCheckBox* decimalComma_;
    QLineEdit* file_;
};

} // namespace paceline
