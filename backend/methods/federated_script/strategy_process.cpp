#include "methods/federated_script/strategy_process.h"

#include "base/platform/processes.h"
#include "methods/federated/description/keys.h"
#include "methods/federated/description/own_algorithm.h"
#include "methods/script/launched_command.h"
#include "methods/script/output.h"
#include "methods/script/script_meter.h"

#include <cmath>
#include <deque>

namespace paceline {
namespace {

constexpr int momentMilliseconds = 20;

/// A cluster's job reaches the folder by a link that does not last.
RunContext withRealFolder(RunContext context) {
    context.folder = std::filesystem::canonical(context.folder);
    return context;
}

Json slotsOf(const Layout& layout) {
    Json slots = Json::array();
    for (const Slot& slot : layout.slots()) {
        if (!slot.isIdle) {
            slots.push_back({{"name", slot.name},
                             {"shape", slot.shape},
                             {"start", layout.start(slot)},
                             {"channels_last", slot.isChannelsLast()}});
        }
    }
    return slots;
}

} // namespace

/// Moves one request out and its answer in, a piece at a time.
class StrategyProcess::Link {
public:
    Link(const Experiment& experiment, const RunContext& context, bool isNew)
        : context_(withRealFolder(context)), file_(Path(experiment[keys::federated::script]).filename()),
          book_(context_), output_(context_, book_, std::nullopt), launched_(experiment, context_, isNew) {}

    [[nodiscard]] bool isBusy() const { return isBusy_; }

    void post(StrategyMessage request) {
        Json& sizes = request.fields["sizes"] = Json::array();
        for (const SharedBytes& blob : request.blobs) {
            sizes.push_back(blob ? blob->size() : 0);
        }
        outbox_ = {shareValues<char>(toString(request.fields) + "\n")};
        std::ranges::copy_if(request.blobs, std::back_inserter(outbox_),
                             [](const auto& blob) { return blob != nullptr; });
        isBusy_ = true;
    }

    std::optional<StrategyMessage> poll() {
        const bool wasRunning = launched_.process().isRunning();
        channel_ = channel_ ? std::move(channel_) : launched_.nextChannel();
        listen(channel_ && channel_->isOpen() ? 0 : momentMilliseconds);
        if (!channel_ || (channel_->isOpen() && !send()) || !receive()) {
            return wasRunning ? std::nullopt : throw lossOfPython();
        }
        listen(0);
        isBusy_ = false;
        StrategyMessage answer = std::exchange(answer_, {});
        if (answer.fields.contains("error")) {
            close();
            throw Error(Text::tr("%1: %2").arg(file_).arg(answer.fields["error"].get<std::string>()));
        }
        return answer;
    }

    void close() {
        channel_.reset();
        for (const Stopwatch waited; !isBusy_ && launched_.process().isRunning() && waited.seconds() < 2;) {
            listen(momentMilliseconds);
        }
        signalProcesses(launched_.processes(), Signal::Kill);
        listen(0);
        output_.close();
    }

    [[nodiscard]] ProcessIds processes() const { return launched_.processes(); }

    mutable script::ScriptMeter meter;

private:
    void listen(int milliseconds) {
        const QByteArray printed = launched_.process().read(milliseconds);
        output_.add({printed.data(), static_cast<std::size_t>(printed.size())});
    }

    /// Whether all of the request has left. In pieces, as the socket would hold a copy of the whole.
    bool send() {
        constexpr std::size_t piece = std::size_t{1} << 20U;
        for (const Stopwatch watch; channel_->drain(momentMilliseconds) && watch.seconds() < 0.1;) {
            if (outbox_.empty()) {
                return true;
            }
            const std::span<const char> rest = valuesIn<char>(*outbox_.front()).subspan(sent_);
            channel_->send({rest.data(), std::min(rest.size(), piece)});
            sent_ = rest.size() > piece ? sent_ + piece : 0;
            if (sent_ == 0) {
                outbox_.pop_front();
            }
        }
        return false;
    }

    /// Whether the answer is whole.
    bool receive() {
        if (answer_.fields.is_null()) {
            const std::optional<std::string> line = channel_->nextLine(momentMilliseconds);
            if (!line) {
                return false;
            }
            answer_.fields = Json::parse(*line);
        }
        for (const Json& sizes = answer_.fields.at("sizes"); answer_.blobs.size() < sizes.size();) {
            arriving_.resize(sizes[answer_.blobs.size()].get<std::size_t>());
            while (arrived_ < arriving_.size()) {
                const std::size_t more = channel_->read(std::span(arriving_).subspan(arrived_), momentMilliseconds);
                if (more == 0) {
                    return false;
                }
                arrived_ += more;
            }
            answer_.blobs.push_back(arrived_ == 0 ? nullptr
                                                  : std::make_shared<const Bytes>(std::exchange(arriving_, {})));
            arrived_ = 0;
        }
        return true;
    }

    Error lossOfPython() {
        close();
        const int status = launched_.process().exitStatus();
        if (status == script::endedStatus) {
            throw JobStopped(); // As Slurm does to all of a job's processes.
        }
        return Error(Text::tr("The script ended with the status %1.")
                         .arg(status)
                         .then(status == killedStatus ? Text::tr("It was killed, perhaps for lack of memory.")
                                                      : Text::plain(output_.lastLine())));
    }

    RunContext context_;
    std::string file_;
    script::MetricBook book_;
    script::Output output_;
    script::LaunchedCommand launched_;
    std::unique_ptr<script::Channel> channel_;
    bool isBusy_ = false;
    std::deque<SharedBytes> outbox_;
    /// Of the first in the outbox.
    std::size_t sent_ = 0;
    StrategyMessage answer_;
    Bytes arriving_;
    std::size_t arrived_ = 0;
};

StrategyProcess::StrategyProcess(const Experiment& experiment, const RunContext& context, bool isNew,
                                 const Layout* layout)
    : link_(std::make_unique<Link>(experiment, context, isNew)),
      opening_({{"seed", experiment[keys::seed]},
                {"clients", experiment[keys::federated::clients]},
                {"own_clients", layout == nullptr},
                {"params", experiment.toJson().value("params", Json::object())},
                {"layout", layout == nullptr ? Json::array() : slotsOf(*layout)}}) {}

StrategyProcess::~StrategyProcess() = default;

bool StrategyProcess::isStarted() {
    if (const auto answer = functions_ ? std::nullopt : ask([this] { return StrategyMessage{opening_}; })) {
        functions_ = answer->fields.at("functions");
    }
    return functions_.has_value();
}

bool StrategyProcess::defines(const std::string& function) const {
    return functions_ && std::ranges::count(*functions_, Json(function)) > 0;
}

std::optional<StrategyMessage> StrategyProcess::ask(const std::function<StrategyMessage()>& makeRequest) {
    if (!link_->isBusy()) {
        link_->post(makeRequest());
    }
    return link_->poll();
}

void StrategyProcess::setPaused(bool isPaused) {
    signalProcesses(link_->processes(), isPaused ? Signal::Hold : Signal::GoOn);
}

ProcessUsage StrategyProcess::usage() const {
    return link_->meter.measure([this] { return link_->processes(); });
}

void StrategyProcess::close() {
    link_->close();
}

std::vector<Measurement> measurementsIn(const Json& numbers, const std::string& prefix, int client) {
    std::vector<Measurement> measurements;
    for (const auto& [name, value] : numbers.items()) {
        measurements.push_back({prefix + name, value.is_null() ? std::nan("") : value.get<double>(), client});
    }
    return measurements;
}

std::vector<Measurement> takeServerMetrics(const StrategyMessage& answer, std::string& lastValues) {
    Json values = Json::parse(lastValues);
    values.update(answer.fields.at("metrics"));
    if (values.size() > script::MetricBook::mostMetrics) {
        throw Error(
            Text::tr("server.log() has more than the limit of %1 metrics.").arg(script::MetricBook::mostMetrics));
    }
    lastValues = toString(values);
    return measurementsIn(answer.fields.at("metrics"));
}

std::map<int, double> sharesIn(const StrategyMessage& answer, std::map<int, double> rows) {
    if (const Json& told = answer.fields.at("shares"); !told.empty()) {
        return told.get<std::map<int, double>>();
    }
    double total = 0;
    for (const auto& [client, count] : rows) {
        total += count;
    }
    for (auto& [client, count] : rows) {
        count /= total;
    }
    return rows;
}

} // namespace paceline
