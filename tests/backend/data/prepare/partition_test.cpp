#include "data/prepare/partition.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

using namespace paceline;
using namespace paceline::test;

namespace {

Split labelledRows(int rows, int classes) {
    Table table{.classNames = std::vector<std::string>(classes)};
    for (int row = 0; row < rows; ++row) {
        table.labels.push_back(row % classes);
    }
    return Split::wholeOf(std::make_shared<const Table>(std::move(table)));
}

std::vector<Split> dealt(const Split& rows, std::size_t clients, const std::string& alpha, std::uint64_t seed = 0) {
    return partition(rows,
                     experimentWith({"federated.clients=" + std::to_string(clients), "seed=" + std::to_string(seed),
                                     alpha == "iid" ? "federated.partition=iid" : "federated.alpha=" + alpha}));
}

} // namespace

class PartitionTest : public QObject {
    Q_OBJECT

    static void checkPartition(const Split& rows, const std::vector<Split>& clients) {
        std::vector<RowIndex> all;
        for (const Split& client : clients) {
            QCOMPARE_GE(client.size(), std::min<std::size_t>(10, rows.size() / clients.size()));
            all.insert(all.end(), client.rows.begin(), client.rows.end());
        }
        std::ranges::sort(all);
        QVERIFY(all == rows.rows);
    }

private Q_SLOTS:
    void twoHundredClientsAtATinyAlpha() {
        const Split rows = labelledRows(60000, 10);
        checkPartition(rows, dealt(rows, 200, "0.01"));
    }

    void everyRowIsInOneClientAndNoneIsEmpty() {
        Random random(0, "partitions");
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Split rows =
                labelledRows(1 + static_cast<int>(random.below(400)), 1 + static_cast<int>(random.below(12)));
            const std::array alphas = {"1e-6", "0.01", "0.5", "1e6", "iid"};
            checkPartition(rows, dealt(rows, 1 + random.below(rows.size()), alphas.at(seed % alphas.size()), seed));
        }
    }

    void sharesHaveTheDirichletVariance() {
        // The first class is dealt among all four clients. A share is Beta(α, 3α), of variance 3/(16·(4α + 1)).
        const Split rows = labelledRows(2000, 2);
        for (const double alpha : {0.5, 5.0}) {
            double sum = 0;
            constexpr int draws = 400;
            for (int seed = 0; seed < draws; ++seed) {
                for (const Split& client : dealt(rows, 4, formatValue(alpha), seed)) {
                    sum += std::pow(static_cast<double>(labelCounts(client)[0]) / 1000 - 0.25, 2);
                }
            }
            CHECK_NEAR(sum / (4 * draws) / (3 / (16 * (4 * alpha + 1))), 1, 0.12);
        }
    }

    void moreClientsThanRowsIsRefused() {
        CHECK_CONTAINS(refusal([] { dealt(labelledRows(5, 2), 6, "1"); }), "federated.clients is 6");
    }
};

QTEST_APPLESS_MAIN(PartitionTest)
#include "partition_test.moc"
