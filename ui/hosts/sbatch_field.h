#pragma once

#include <QLineEdit>

#include <string>
#include <vector>

namespace paceline {

/// Further arguments for sbatch, apart at spaces. One with a space in it goes in double quotes.
class SbatchField final : public QLineEdit {
    Q_OBJECT

public:
    explicit SbatchField(const char* name);

    void setArguments(const std::vector<std::string>& arguments);
    [[nodiscard]] std::vector<std::string> arguments() const;
};

} // namespace paceline
