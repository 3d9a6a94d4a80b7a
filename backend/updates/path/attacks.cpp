#include "updates/path/attacks.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace paceline {
namespace {

class Collusion final : public Aggregation {
public:
    Collusion(std::unique_ptr<Aggregation> inner, std::optional<double> deviations, std::vector<bool> isHostile)
        : inner_(std::move(inner)), deviations_(deviations), isHostile_(std::move(isHostile)) {}

    void add(Update update) override {
        if (isHostile_[update.client]) {
            heldBack_.push_back(std::move(update));
            return;
        }
        sums_.resize(update.change.size());
        squares_.resize(update.change.size());
        for (std::size_t i = 0; i < sums_.size(); ++i) {
            sums_[i] += update.change[i];
            squares_[i] += double{update.change[i]} * update.change[i];
        }
        ++honest_;
        inner_->add(std::move(update));
    }

    bool isReady() override {
        forge();
        return inner_->isReady();
    }

    std::optional<Aggregate> finish(std::int64_t round) override {
        forge();
        return inner_->finish(round);
    }

    void persist(const Archive& archive) override { inner_->persist(archive); }

private:
    void forge() {
        const double z = deviations_.value_or(littleDeviations(honest_ + heldBack_.size(), heldBack_.size()));
        const auto count = static_cast<double>(std::exchange(honest_, 0));
        Floats forged(sums_.size());
        for (std::size_t i = 0; i < forged.size(); ++i) {
            const double mean = sums_[i] / count;
            forged[i] = static_cast<float>(mean - z * std::sqrt(std::max(squares_[i] / count - mean * mean, 0.0)));
        }
        sums_.clear();
        squares_.clear();
        for (Update& update : std::exchange(heldBack_, {})) {
            if (count > 0) {
                update.change = forged;
            }
            inner_->add(std::move(update));
        }
    }

    std::unique_ptr<Aggregation> inner_;
    std::optional<double> deviations_;
    std::vector<bool> isHostile_;
    std::vector<Update> heldBack_;
    std::size_t honest_ = 0;
    std::vector<double> sums_;
    std::vector<double> squares_;
};

} // namespace

void corrupt(Floats& change, const Attack& attack, Random random) {
    const double scale = attack.scale.value_or(1);
    if (attack.kind == AttackKind::Gaussian) {
        std::ranges::generate(change, [&] { return scale * random.normal(); });
    } else if (attack.kind == AttackKind::SignFlip) {
        std::ranges::transform(change, change.begin(), [scale](float value) { return -scale * value; });
    }
}

std::unique_ptr<Aggregation> withCollusion(std::unique_ptr<Aggregation> inner, const Attack& attack,
                                           std::vector<bool> isHostile) {
    return attack.kind == AttackKind::Little
               ? std::make_unique<Collusion>(std::move(inner), attack.scale, std::move(isHostile))
               : std::move(inner);
}

double littleDeviations(std::size_t clients, std::size_t hostile) {
    const std::size_t majority = clients / 2 + 1;
    const std::size_t needed = majority > hostile ? majority - hostile : 1;
    const double beyond = static_cast<double>(needed) / static_cast<double>(std::max<std::size_t>(clients, 1));
    double low = 0;
    double high = 8;
    while (high - low > 1e-9) {
        const double z = (low + high) / 2;
        (std::erfc(z / std::numbers::sqrt2) / 2 > beyond ? low : high) = z;
    }
    return low;
}

} // namespace paceline
