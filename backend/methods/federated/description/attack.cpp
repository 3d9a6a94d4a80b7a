#include "methods/federated/description/attack.h"

#include "experiment/options/sections.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/rounds.h"

#include <cmath>

namespace paceline {
namespace {

bool isAttacked(const Experiment& experiment) {
    return hasRounds(experiment) && experiment[keys::attack::kind] != AttackKind::None;
}

Text checkHostileCount(const Experiment& experiment) {
    const double amount = experiment[keys::attack::clients];
    if (amount > 1 && amount != std::floor(amount)) {
        return Text::tr("attack.clients must be a whole number, or a fraction below 1.");
    }
    return hostileCount(experiment) >= experiment[keys::federated::clients]
               ? Text::tr("attack.clients leaves none of the %1 clients honest.")
                     .arg(experiment[keys::federated::clients])
               : Text();
}

} // namespace

Attack Attack::of(const Experiment& experiment) {
    return {isAttacked(experiment) ? experiment[keys::attack::kind] : AttackKind::None,
            experiment.has(keys::attack::scale) ? std::optional(experiment[keys::attack::scale]) : std::nullopt};
}

std::int64_t hostileCount(const Experiment& experiment) {
    const double amount = isAttacked(experiment) ? experiment[keys::attack::clients] : 0;
    const double count = amount < 1 ? amount * experiment.number(keys::federated::clients) : amount;
    return amount > 0 ? std::max<std::int64_t>(std::llround(count), 1) : 0;
}

Section attackSection() {
    return {
        "attack",
        Text::tr("Hostile clients"),
        {{.handle = keys::attack::kind,
          .label = Text::tr("Attack"),
          .help = Text::tr("What some of the clients send in place of an honest update."),
          .choices = {{"none", Text::tr("None"), AttackKind::None},
                      {"gaussian", Text::tr("Gaussian noise"), AttackKind::Gaussian},
                      {"sign-flip", Text::tr("Flipped sign"), AttackKind::SignFlip},
                      {"label-flip", Text::tr("Flipped labels"), AttackKind::LabelFlip},
                      {"little", Text::tr("A little is enough"), AttackKind::Little}},
          .fallback = "none",
          .applies = hasRounds,
          .common = true},
         {.handle = keys::attack::clients,
          .label = Text::tr("Hostile clients"),
          .help = Text::tr("A count, or a fraction below 1. The seed decides who they are."),
          .range = Range::between(0, 100000),
          .fallback = 0.2,
          .applies = isAttacked,
          .check = checkHostileCount,
          .common = true},
         {.handle = keys::attack::scale,
          .label = Text::tr("Strength of the attack"),
          .help = Text::tr("The deviation of the noise, or the factor on the flipped update. For little, the number "
                           "of deviations, which by default follows from the numbers of clients."),
          .range = Range::between(0, 1e12),
          .fallback = [](const Experiment& e) { return e[keys::attack::kind] == AttackKind::Little ? Value() : 10.0; },
          .applies = when(keys::attack::kind, {AttackKind::Gaussian, AttackKind::SignFlip, AttackKind::Little})}},
        "privacy"};
}

} // namespace paceline
