#include "exchange/tensorboard.h"

#include "base/error.h"
#include "history/point_cursor.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <crc32c/crc32c.h>

// An event file is a sequence of TFRecords, each holding one `Event` protocol buffer. The few fields needed are
// written by hand, because the generated classes would bring TensorFlow's whole schema.
namespace paceline {
namespace {

std::uint32_t maskedCrc(std::string_view bytes) {
    return std::rotr(crc32c::Crc32c(bytes.data(), bytes.size()), 15) + 0xA282EAD8U;
}

template <typename T>
std::string_view bytesOf(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

class ProtoMessage {
public:
    ProtoMessage& integer(int field, std::uint64_t value) { return key(field, 0).varint(value); }
    ProtoMessage& real(int field, double value) { return key(field, 1).raw(bytesOf(value)); }
    ProtoMessage& real(int field, float value) { return key(field, 5).raw(bytesOf(value)); }
    ProtoMessage& text(int field, std::string_view value) { return key(field, 2).varint(value.size()).raw(value); }
    ProtoMessage& nested(int field, const ProtoMessage& value) { return text(field, value.bytes_); }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    ProtoMessage& key(int field, int wireType) { return varint(field * 8 + wireType); }
    ProtoMessage& varint(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            bytes_ += static_cast<char>(value | 0x80U);
        }
        bytes_ += static_cast<char>(value);
        return *this;
    }
    ProtoMessage& raw(std::string_view value) {
        bytes_ += value;
        return *this;
    }

    std::string bytes_;
};

class EventFile {
public:
    EventFile(const Path& path, double started) : file_(path), started_(started) {
        add(ProtoMessage().real(1, started).text(3, "brain.Event:2"));
    }

    void scalar(const std::string& tag, const Point& point) {
        summarise(point.at, ProtoMessage().text(1, tag).real(2, static_cast<float>(point.value)));
    }
    void markdown(const std::string& tag, const std::string& content) {
        constexpr int stringType = 7;
        summarise({}, ProtoMessage()
                          .text(1, tag)
                          .nested(8, ProtoMessage().integer(1, stringType).text(8, content))
                          .nested(9, ProtoMessage().nested(1, ProtoMessage().text(1, "text"))));
    }
    void commit() {
        file_.write(buffer_);
        file_.commit();
    }

private:
    void summarise(const Position& at, const ProtoMessage& value) {
        add(ProtoMessage()
                .real(1, started_ + at.seconds)
                .integer(2, at.step)
                .nested(5, ProtoMessage().nested(1, value)));
    }
    void add(const ProtoMessage& event) {
        const std::uint64_t length = event.bytes().size();
        buffer_.append(bytesOf(length)).append(bytesOf(maskedCrc(bytesOf(length))));
        buffer_.append(event.bytes()).append(bytesOf(maskedCrc(event.bytes())));
        if (buffer_.size() > (1U << 18U)) {
            file_.write(buffer_);
            buffer_.clear();
        }
    }

    AtomicFile file_;
    double started_;
    std::string buffer_;
};

std::string tagOf(const std::string& metric, const Track& track) {
    const auto part = [](const char* name, int index) { return index == none ? "" : name + std::to_string(index); };
    return metric + part("/client_", track.client) + part("/stage_", track.stage) + part("/trial_", track.trial);
}

std::string folderNameOf(const RunRecord& run) {
    constexpr std::size_t longest = 80;
    std::string name = std::to_string(run.id) + "-";
    for (const unsigned char c : run.name) {
        if (name.size() >= longest && (c & 0xC0U) != 0x80U) {
            break;
        }
        const bool isSafe = c >= 0x80 || std::isalnum(c) != 0 || c == '-' || c == '.' || c == '=';
        name += isSafe ? static_cast<char>(c) : '_';
    }
    return name;
}

/// As an indented block, in which Markdown reads nothing as mark-up.
std::string settingsBlock(const RunRecord& run) {
    std::string block = "    ";
    for (const char c : toString(Json::parse(run.experimentJson), 2)) {
        block += c == '\n' ? "\n    " : std::string(1, c);
    }
    return block;
}

} // namespace

std::int64_t exportTensorBoard(const History& history, const std::vector<RunId>& ids, const Path& folder,
                               const WorkProgress& progress) {
    const Database& database = history.database();
    const Transaction consistentView(database, Transaction::Mode::Read);
    const std::vector<RunRecord> runs = runsToExport(history, ids);
    ExportMeter meter(history, runs, progress);
    for (const RunRecord& run : runs) {
        const Path own = folder / folderNameOf(run);
        if (std::error_code error; !std::filesystem::create_directories(own, error) && error) {
            throw InputError(fileFailure(own, error));
        }
        EventFile file(own / ("events.out.tfevents." + std::to_string(std::llround(run.created)) + ".paceline"),
                       run.created);
        file.markdown("settings", settingsBlock(run));
        const Superseded superseded(database, run.id);
        for (const auto& [track, metrics] : tracksOf(database, run.id)) {
            for (const auto& metric : metrics) {
                const std::string tag = tagOf(metric.first, track);
                for (PointCursor cursor(database, run.id, superseded, track, metric, meter); !cursor.atEnd();
                     cursor.advance()) {
                    file.scalar(tag, cursor.point());
                }
            }
        }
        file.commit();
    }
    return std::ssize(runs);
}

} // namespace paceline
