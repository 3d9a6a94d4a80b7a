#include "ui/forms/privacy_trade.h"

#include "methods/federated/description/privacy.h"
#include "ui/theme/format.h"
#include "updates/privacy/accountant.h"

#include <cmath>

namespace paceline {

Plot privacyTradePlot(const Experiment& experiment) {
    const PrivacyTerms terms = privacyTerms(experiment);
    const double noise = terms.firstNoise();
    const auto epsilonAt = [&terms](double multiplier) {
        return epsilonOf({{terms.chance, multiplier, terms.roundsToPay()}}, terms.delta);
    };
    const auto trade = std::make_shared<Curve>();
    for (int step = -8; step <= 16; ++step) {
        const double multiplier = noise * std::exp2(step / 8.0);
        trade->append(multiplier, epsilonAt(multiplier));
    }
    const auto chosen = std::make_shared<Curve>();
    chosen->append(noise, epsilonAt(noise));
    const QString epsilon = QStringLiteral("ε");
    return {
        .title = shown(Text::tr("Noise %1, ε = %2")
                           .arg(shownNumber(noise, 4).toStdString())
                           .arg(shownNumber(chosen->values()[0], 3).toStdString())),
        .x = {.title = shown(Text::tr("Noise multiplier"))},
        .y = {.title = epsilon, .atLeast = {0, 0}},
        .layers = {{.name = epsilon, .curve = trade}, {.shape = LayerShape::Rings, .ink = textInk, .curve = chosen}}};
}

} // namespace paceline
