#include "ui/forms/typed_choices.h"

#include "base/json.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace paceline {

QString choicesText(const Strings& choices) {
    static const QRegularExpression word(R"re(^"(?!(?:true|false|null)")([A-Za-z_][\w./-]*)"$)re");
    QStringList texts;
    for (const std::string& choice : choices) {
        texts << QString::fromStdString(choice).replace(word, "\\1");
    }
    return texts.join(", ");
}

Strings choicesIn(const QString& text) {
    // A comma in quotes or brackets parts nothing.
    static const QRegularExpression piece(R"re((?:"(?:[^"\\]|\\.)*"|\[[^\]]*\]|[^,])+)re");
    Strings choices;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        if (const std::string choice = match.captured().trimmed().toStdString(); !choice.empty()) {
            choices.push_back(Json::accept(choice) ? choice : choiceOfText(choice));
        }
    }
    return choices;
}

std::string choiceOfText(const std::string& text) {
    return toString(Json(text));
}

} // namespace paceline
