#include "methods/federated_tuning/tuning_job.h"

#include "base/sha256.h"
#include "learning/job/dataset_job.h"
#include "learning/models/weight_files.h"
#include "methods/federated_tuning/description/keys.h"
#include "methods/federated_tuning/tuning_log.h"
#include "methods/federated_tuning/vector_file.h"
#include "transport/ranks.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace paceline {
namespace {

std::shared_ptr<TuningSite> makeSite(const Experiment& experiment, const Dataset& data, const Ranks& ranks) {
    const auto federation = Federation::of(experiment, data);
    const auto& clients = federation->clients;
    if (const auto lacking = std::ranges::find_if(clients, &Split::empty, &ClientRows::validation);
        lacking != clients.end()) {
        throw InputError(
            Text::tr("Client %1 has no rows to validate its trials on. Raise federated.client_validation or "
                     "federated.min_rows, or lower federated.clients.")
                .arg(lacking - clients.begin()));
    }
    return std::make_shared<TuningSite>(ranks, experiment, federation, data.test, std::vector<Notebook>(clients.size()),
                                        std::vector<SharedVectors>(clients.size()));
}

/// The server. It hands out one order at a time to each client, so that a pause or a stop loses one trial at most.
class TuningJob final : public DatasetJob {
public:
    TuningJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& rows, Ranks& ranks)
        : DatasetJob(rows), experiment_(experiment), site_(makeSite(experiment, *rows, ranks)),
          model_(experiment, site_->federation->example(), site_->federation->scaling),
          log_(experiment, site_->notebooks.size()), taught_(site_->notebooks.size()),
          workers_(ranks, static_cast<int>(experiment[keys::threads]),
                   [site = site_] { return std::make_unique<TuningWorker>(site); }) {
        for (int client = 0; client < std::ssize(taught_); ++client) {
            plans_.emplace_back(experiment, client);
        }
        if (experiment.has(keys::tuning::vectors)) {
            vectors_ = loadVectors(experiment);
        }
        model_.weights().assign(
            startingWeights(experiment, model_.layout())); // Refuses a model.init that does not fit.
    }

    bool advance(RunContext& context) override {
        if (!std::exchange(begun_, true)) {
            site_->federation->record(context.events);
        }
        if (underWay_.empty()) {
            startPhase(context);
        } else if (const auto reply = workers_.next()) {
            receive(*reply, context);
        }
        return !underWay_.empty() || !vectorsSaved_;
    }

    void persist(const Archive& archive) override {
        TuningOrder all = orderWithVectors(none);
        archive.field("begun", begun_);
        all.persist(archive.scope("shared"));
        log_.persist(archive.scope("log"));
        if (archive.isRestoring()) {
            vectors_ = all.unpackVectors();
            site_->notebooks = log_.notebooks();
        }
    }

    [[nodiscard]] Progress progress() const override {
        std::size_t done = 0;
        std::size_t planned = 0;
        for (std::size_t client = 0; client < plans_.size(); ++client) {
            done += log_.notebooks()[client].trials.size();
            planned += plans_[client].local + plans_[client].federated;
        }
        const Text activity = isSharingDone() ? Text::tr("searching together, %1 of %2 trials")
                                              : Text::tr("searching alone, %1 of %2 trials");
        return {.fraction = static_cast<double>(done) / static_cast<double>(planned + 1),
                .activity = activity.arg(done).arg(planned)};
    }

    void saveWeightsSoFar(const RunContext& context) override {
        std::filesystem::create_directories(context.folder / "clients");
        for (std::size_t client = 0; client < plans_.size(); ++client) {
            if (const SharedBytes& weights = log_.notebooks()[client].finalWeights) {
                saveWeights(context.folder / "clients" / (std::to_string(client) + ".final.safetensors"),
                            model_.layout(), valuesIn<float>(*weights), model_.scaling());
            }
        }
    }

    Json finish(RunContext& context) override {
        saveWeightsSoFar(context);
        Sha256 hash;
        for (const Notebook& notebook : log_.notebooks()) {
            if (notebook.finalWeights) {
                hash.addAll(hashParameters(model_.layout(), valuesIn<float>(*notebook.finalWeights)));
            }
        }
        Json results = resultsSoFar();
        results["weights_sha256"] = hash.hex();
        if (std::ranges::none_of(results["tuned"], [](const Json& report) {
                return std::isfinite(report["validation_loss"].get<double>());
            })) {
            throw Error(Text::tr("Every trial diverged. Lower the ranges in tuning.space."));
        }
        return results;
    }

    [[nodiscard]] Json resultsSoFar() const override {
        Json results = log_.results();
        results["bytes_up"] = bytesUp();
        results["bytes_down"] = bytesDown();
        return results;
    }

private:
    [[nodiscard]] bool isSharingDone() const {
        for (int client = 0; client < std::ssize(plans_); ++client) {
            if (plans_[client].local > 0 && !vectors_.contains(client)) {
                return false;
            }
        }
        return true;
    }

    /// With every vector but the client's own.
    [[nodiscard]] TuningOrder orderWithVectors(int client) const {
        TuningOrder order{client, static_cast<std::uint64_t>(experiment_[keys::tuning::featureSeed])};
        for (const auto& [sender, weights] : vectors_) {
            if (sender != client) {
                order.senders.push_back(sender);
                order.vectors.insert(order.vectors.end(), weights.begin(), weights.end());
            }
        }
        return order;
    }

    [[nodiscard]] std::int64_t vectorBytes() const {
        return experiment_[keys::tuning::features] * std::int64_t{sizeof(double)};
    }
    [[nodiscard]] std::int64_t bytesUp() const {
        return experiment_.has(keys::tuning::vectors) ? 0 : std::ssize(vectors_) * vectorBytes();
    }
    /// The feature seed for everybody, and once all have shared, the others' vectors for each target.
    [[nodiscard]] std::int64_t bytesDown() const {
        std::int64_t bytes = std::ssize(plans_) * std::int64_t{sizeof(std::uint64_t)};
        for (int client = 0; vectorsSaved_ && client < std::ssize(plans_); ++client) {
            bytes += plans_[client].isTarget
                         ? (std::ssize(vectors_) - (vectors_.contains(client) ? 1 : 0)) * vectorBytes()
                         : 0;
        }
        return bytes;
    }

    void startPhase(const RunContext& context) {
        if (isSharingDone()) {
            saveVectors(context.folder, vectors_, experiment_);
            vectorsSaved_ = true;
        }
        for (int client = 0; client < std::ssize(plans_); ++client) {
            if (vectorsSaved_ && plans_[client].isTarget && orderWithVectors(client).senders.empty()) {
                context.events.log(
                    LogLevel::Note,
                    Text::tr("There is no vector but its own for client %1, so it tunes alone.").arg(client));
            }
            sendNextOrder(client);
        }
    }

    /// Empty if the client has nothing more to do in this phase.
    [[nodiscard]] std::string nextOrder(int client) const {
        const TrialPlan& plan = plans_[client];
        const Notebook& notebook = log_.notebooks()[client];
        if (!vectorsSaved_) {
            if (plan.local == 0 || vectors_.contains(client)) {
                return "";
            }
            return notebook.trials.size() < plan.local ? "try" : "share";
        }
        if (!plan.isTarget || notebook.finalWeights) {
            return "";
        }
        if (!taught_[client]) {
            return "learn";
        }
        return notebook.trials.size() < plan.local + plan.federated ? "try" : "finish";
    }

    /// A client on another rank does not share this one's site.
    void moveNotebook(int client, const Archive& archive) {
        if (site_->ranks.ownerOf(client) != 0) {
            site_->notebooks[client].persist(archive.scope("notebook"), experiment_[keys::tuning::space].size());
        }
    }

    void sendNextOrder(int client) {
        const std::string kind = nextOrder(client);
        if (kind.empty()) {
            return;
        }
        const TuningOrder plain{client, static_cast<std::uint64_t>(experiment_[keys::tuning::featureSeed])};
        Message order = pack(kind, kind == "learn" ? orderWithVectors(client) : plain);
        moveNotebook(client, Archive::saving(order.body));
        workers_.submit(std::move(order), client);
        taught_[client] = taught_[client] || kind == "learn";
        underWay_.push_back(client);
    }

    void receive(const Message& reply, RunContext& context) {
        const int client = underWay_.front();
        underWay_.pop_front();
        if (const auto shared = reply.body.find("vectors"); shared != reply.body.end()) {
            const std::span<const double> weights = valuesIn<double>(*shared->second);
            vectors_[client].assign(weights.begin(), weights.end());
        }
        moveNotebook(client, Archive::restoring(reply.body));
        log_.update(client, site_->notebooks[client], bytesUp() + bytesDown(), context);
        sendNextOrder(client);
    }

    const Experiment experiment_;
    std::shared_ptr<TuningSite> site_;
    Problem model_;
    std::vector<TrialPlan> plans_;
    TuningLog log_;
    SharedVectors vectors_;
    bool begun_ = false;
    /// Both start over on a resume, when the vectors are saved and sent again.
    bool vectorsSaved_ = false;
    std::vector<bool> taught_;
    /// The clients with an order, oldest first.
    std::deque<int> underWay_;
    WorkerPool workers_;
};

} // namespace

std::unique_ptr<Job> makeTuningJob(const Experiment& experiment, const std::shared_ptr<const Dataset>& data,
                                   Ranks& ranks) {
    return std::make_unique<TuningJob>(experiment, data, ranks);
}

} // namespace paceline
