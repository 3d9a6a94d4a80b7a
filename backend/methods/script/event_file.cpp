#include "methods/script/event_file.h"

#include "base/error.h"
#include "base/spelling.h"
#include "methods/script/proto_reader.h"

#include <QtEndian>
#include <crc32c/crc32c.h>

#include <bit>

// The fields' numbers are those of TensorBoard's event.proto, summary.proto, tensor.proto and plugin_data.proto.
namespace paceline::script {
namespace {

constexpr qint64 longestBoardEvent = 256 << 20;

bool hasChecksum(QByteArrayView bytes, QByteArrayView stored) {
    return std::rotr(crc32c::Crc32c(bytes.data(), bytes.size()), 15) + 0xA282EAD8U ==
           qFromLittleEndian<quint32>(stored.data());
}

double firstOr(const std::vector<double>& values, double fallback) {
    return values.empty() ? fallback : values.front();
}

std::vector<double> numbersOfTensor(const ProtoReader& tensor) {
    constexpr int content = 4;
    const bool isPacked = tensor.has(content);
    switch (tensor.integer(1)) {
    case 1: return tensor.fixed<float>(isPacked ? content : 5);
    case 2: return tensor.fixed<double>(isPacked ? content : 6);
    case 3: return isPacked ? tensor.fixed<std::int32_t>(content) : tensor.integers(7);
    case 9: return isPacked ? tensor.fixed<std::int64_t>(content) : tensor.integers(10);
    default: return {};
    }
}

Json imagesOf(const std::vector<std::string_view>& files) {
    Json images = Json::array();
    for (const std::string_view file : files) {
        images.push_back({{"format", file.starts_with("\xFF\xD8") ? "jpg" : "png"},
                          {"data", QByteArrayView(file).toByteArray().toBase64().toStdString()}});
    }
    return {{"kind", "image"}, {"images", images}};
}

/// Each bucket has only its upper limit, and the outer ones may reach far past the values.
Json histogramOf(const ProtoReader& histogram) {
    const double low = firstOr(histogram.fixed<double>(1), 0);
    const double high = std::max(firstOr(histogram.fixed<double>(2), 0), low);
    std::vector<double> edges = {low};
    for (const double limit : histogram.fixed<double>(6)) {
        edges.push_back(std::clamp(limit, low, high));
    }
    return {{"kind", "histogram"}, {"edges", edges}, {"counts", histogram.fixed<double>(7)}};
}

/// A row for each bucket: its two edges and its count.
Json histogramOf(const std::vector<double>& rows) {
    std::vector<double> edges = {firstOr(rows, 0)};
    std::vector<double> counts;
    for (std::size_t i = 0; i + 2 < rows.size(); i += 3) {
        edges.push_back(rows[i + 1]);
        counts.push_back(rows[i + 2]);
    }
    return {{"kind", "histogram"}, {"edges", edges}, {"counts", counts}};
}

void addParameters(const ProtoReader& pluginData, Json& parameters) {
    for (const std::string_view bytes : pluginData.nested(3).all(1)) {
        const ProtoReader entry(bytes);
        const ProtoReader value = entry.nested(2);
        Json& parameter = parameters[std::string(entry.text(1))];
        if (const double number = firstOr(value.fixed<double>(2), 0); value.has(2)) {
            parameter = number == std::trunc(number) && std::abs(number) < 0x1p53
                            ? Json(static_cast<std::int64_t>(number))
                            : Json(number);
        } else {
            parameter = value.has(4) ? Json(value.integer(4) != 0) : Json(value.text(3));
        }
    }
}

void addValue(const ProtoReader& value, std::map<std::string, std::string>& plugins, BoardEvent& event) {
    const std::string tag(value.text(1));
    const ProtoReader pluginData = value.nested(9).nested(1);
    const std::string& plugin = pluginData.has(1) ? plugins[tag] = pluginData.text(1) : plugins[tag];
    const ProtoReader tensor = value.nested(8);
    const std::vector<double> numbers = value.has(2) ? value.fixed<float>(2) : numbersOfTensor(tensor);
    const std::vector<std::string_view> texts = tensor.all(8);
    Json media;
    if (plugin == "hparams") {
        addParameters(pluginData.nested(2), event.parameters);
    } else if (numbers.size() == 1) {
        event.scalars.emplace_back(tag, numbers.front());
    } else if (value.has(4)) {
        media = imagesOf({value.nested(4).text(4)});
    } else if (plugin == "images" && texts.size() > 2) {
        media = imagesOf({texts.begin() + 2, texts.end()}); // After the width and the height.
    } else if (value.has(5) || plugin == "histograms") {
        media = value.has(5) ? histogramOf(value.nested(5)) : histogramOf(numbers);
    } else if (plugin == "text") {
        media = {{"kind", "text"}, {"text", joined({texts.begin(), texts.end()}, "\n")}};
    } else {
        event.others.push_back(tag);
    }
    if (!media.is_null()) {
        // PyTorch adds this to a text's tag.
        media["name"] = tag.ends_with("/text_summary") ? tag.substr(0, tag.rfind('/')) : tag;
        event.media.push_back(std::move(media));
    }
}

} // namespace

EventFile::EventFile(const Path& path) : path_(path), file_(path) {
    if (!file_.open(QFile::ReadOnly)) {
        throw InputError(lastFileFailure(path));
    }
}

std::optional<BoardEvent> EventFile::next() {
    const qint64 start = file_.pos();
    const auto damage = [&] {
        return InputError(
            Text::tr("“%1” is damaged at byte %2, or is not a file of TensorBoard's.").arg(path_.string()).arg(start));
    };
    const QByteArray head = file_.read(12);
    if (head.size() < 12) {
        return std::nullopt;
    }
    const auto size = qFromLittleEndian<qint64>(head.data());
    if (!hasChecksum(head.first(8), head.sliced(8)) || size < 0 || size > longestBoardEvent) {
        throw damage();
    }
    const QByteArray body = file_.read(size + 4);
    if (body.size() < size + 4) {
        return std::nullopt;
    }
    if (!hasChecksum(QByteArrayView(body).first(size), QByteArrayView(body).sliced(size))) {
        throw damage();
    }
    try {
        const ProtoReader message({body.data(), static_cast<std::size_t>(size)});
        BoardEvent event{.time = firstOr(message.fixed<double>(1), 0), .step = message.integer(2)};
        for (const std::string_view value : message.nested(5).all(1)) {
            addValue(ProtoReader(value), plugins_, event);
        }
        return event;
    } catch (const std::out_of_range&) {
        throw damage();
    }
}

} // namespace paceline::script
