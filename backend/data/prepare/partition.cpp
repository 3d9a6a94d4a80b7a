#include "data/prepare/partition.h"

#include "methods/federated/description/keys.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>

namespace paceline {
namespace {

/// The logarithm of a Gamma(shape) draw, which at a small shape would itself underflow to zero.
/// Marsaglia and Tsang's method for shape + 1, times U^(1/shape).
double logGammaDraw(double shape, Random& random) {
    const double d = shape + 2.0 / 3;
    while (true) {
        const double x = random.normal();
        const double v = std::pow(1 + x / std::sqrt(9 * d), 3);
        if (v > 0 && std::log(1 - random.uniform()) < x * x / 2 + d * (1 - v + std::log(v))) {
            return std::log(d * v) + std::log(1 - random.uniform()) / shape;
        }
    }
}

/// Shares ~ Dir(alpha) of one class, among the clients that hold fewer than `fairShare` rows.
void dealClass(const std::vector<RowIndex>& rows, std::vector<Split>& clients, double fairShare, double alpha,
               Random& random) {
    std::vector<double> shares;
    shares.reserve(clients.size());
    for (const Split& client : clients) {
        shares.push_back(static_cast<double>(client.size()) < fairShare ? logGammaDraw(alpha, random) : -HUGE_VAL);
    }
    const double largest = std::ranges::max(shares);
    std::ranges::transform(shares, shares.begin(), [largest](double share) { return std::exp(share - largest); });
    std::partial_sum(shares.begin(), shares.end(), shares.begin());
    auto first = rows.begin();
    for (std::size_t client = 0; client < clients.size(); ++client) {
        const auto last =
            rows.begin() + std::llround(shares[client] / shares.back() * static_cast<double>(rows.size()));
        clients[client].rows.insert(clients[client].rows.end(), first, last);
        first = last;
    }
}

/// Moves rows from the largest clients to those under the minimum. Drawing again instead may never end.
void topUp(std::vector<Split>& clients, std::size_t minimum) {
    std::priority_queue<std::pair<std::size_t, std::size_t>> donors;
    for (std::size_t client = 0; client < clients.size(); ++client) {
        donors.emplace(clients[client].size(), client);
    }
    for (Split& needy : clients) {
        while (needy.size() < minimum) {
            const std::size_t donor = donors.top().second;
            std::vector<RowIndex>& spare = clients[donor].rows;
            const std::size_t count = std::min(minimum - needy.size(), spare.size() - minimum);
            needy.rows.insert(needy.rows.end(), spare.end() - count, spare.end());
            spare.resize(spare.size() - count);
            donors.pop();
            donors.emplace(spare.size(), donor);
        }
    }
}

} // namespace

std::vector<Split> partition(const Split& rows, const Experiment& experiment) {
    const auto count = static_cast<std::size_t>(experiment[keys::federated::clients]);
    if (count > rows.size()) {
        throw InputError(
            Text::tr("federated.clients is %1, but there are only %2 training rows.").arg(count).arg(rows.size()));
    }
    const bool isSkewed = experiment[keys::federated::partition] != PartitionKind::Iid;
    return partition(rows, Deal{count, isSkewed ? std::optional(experiment[keys::federated::alpha]) : std::nullopt,
                                static_cast<std::size_t>(experiment[keys::federated::minRows]),
                                static_cast<std::uint64_t>(experiment[keys::seed])});
}

std::vector<Split> partition(const Split& rows, const Deal& deal) {
    const std::size_t count = deal.hands;
    Random random(deal.seed, "partition");
    std::vector<RowIndex> shuffled = rows.rows;
    random.shuffle(shuffled);
    std::vector<Split> clients(count, {rows.table, {}});
    if (!deal.alpha) {
        for (std::size_t i = 0; i < shuffled.size(); ++i) {
            clients[i % count].rows.push_back(shuffled[i]);
        }
        return clients;
    }
    std::vector<std::vector<RowIndex>> byClass(rows.table->classNames.size());
    for (const RowIndex row : shuffled) {
        byClass[rows.table->labels[row]].push_back(row);
    }
    const double fairShare = static_cast<double>(rows.size()) / static_cast<double>(count);
    for (const std::vector<RowIndex>& classRows : byClass) {
        if (!classRows.empty()) {
            dealClass(classRows, clients, fairShare, *deal.alpha, random);
        }
    }
    topUp(clients, std::min(deal.fewestRows, rows.size() / count));
    return clients;
}

std::vector<std::int64_t> labelCounts(const Split& rows) {
    std::vector<std::int64_t> counts(rows.table->classNames.size());
    for (const RowIndex row : rows.rows) {
        ++counts[rows.table->labels[row]];
    }
    return counts;
}

} // namespace paceline
