#pragma once

#include "placement/ssh/hosts.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace paceline {

class SbatchField;

/// The fields of one host.
class HostEditor final : public QWidget {
    Q_OBJECT

public:
    HostEditor();

    /// Runs know their host by its name, so only a new host's can be edited.
    void load(const Host& host, bool isNew);
    [[nodiscard]] Host host() const;

Q_SIGNALS:
    void edited();

private:
    QLineEdit* addLine(QFormLayout* form, const char* name, const QString& label, const QString& placeholder);

    QLineEdit* name_;
    QLineEdit* destination_;
    QLineEdit* folder_;
    QLineEdit* setup_;
    QCheckBox* isCluster_;
    QWidget* slurm_;
    QLineEdit* partition_;
    QLineEdit* account_;
    QLineEdit* time_;
    QLineEdit* nodes_;
    QLineEdit* gpus_;
    SbatchField* sbatch_;
    QFormLayout* form_;
};

} // namespace paceline
