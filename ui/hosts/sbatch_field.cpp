#include "ui/hosts/sbatch_field.h"

#include <QProcess>

#include <algorithm>

namespace paceline {

SbatchField::SbatchField(const char* name) {
    setObjectName(name);
    setAccessibleName(tr("Further arguments for sbatch"));
    setPlaceholderText(tr("as in --mem=16G --qos=long"));
    setToolTip(tr("They are passed to sbatch as they are. One with a space in it goes in double quotes."));
    setTextMargins(4, 0, 4, 0);
}

void SbatchField::setArguments(const std::vector<std::string>& arguments) {
    QStringList words;
    for (const std::string& argument : arguments) {
        // As QProcess::splitCommand() reads them.
        const QString word = QString::fromStdString(argument).replace('"', R"(""")");
        words << (word.contains(' ') ? '"' + word + '"' : word);
    }
    setText(words.join(' '));
    setCursorPosition(0);
}

std::vector<std::string> SbatchField::arguments() const {
    std::vector<std::string> arguments;
    std::ranges::transform(QProcess::splitCommand(text()), std::back_inserter(arguments), &QString::toStdString);
    return arguments;
}

} // namespace paceline
