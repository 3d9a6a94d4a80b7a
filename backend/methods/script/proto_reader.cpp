#include "methods/script/proto_reader.h"

#include <stdexcept>

namespace paceline::script {
namespace {

std::uint64_t takeVarint(std::string_view& rest) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<std::uint8_t>(rest.at(0));
        rest.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            break;
        }
    }
    return value;
}

} // namespace

ProtoReader::ProtoReader(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::uint64_t key = takeVarint(bytes);
        std::uint64_t size = (key & 7) == 1 ? 8 : 4;
        if (std::string_view after = bytes; (key & 7) == 0) {
            takeVarint(after);
            size = bytes.size() - after.size();
        } else if ((key & 7) == 2) {
            size = takeVarint(bytes);
        }
        if (size > bytes.size()) {
            throw std::out_of_range("field");
        }
        fields_.emplace_back(static_cast<int>(key >> 3), bytes.substr(0, size));
        bytes.remove_prefix(size);
    }
}

std::vector<std::string_view> ProtoReader::all(int number) const {
    std::vector<std::string_view> found;
    for (const auto& [field, bytes] : fields_) {
        if (field == number) {
            found.push_back(bytes);
        }
    }
    return found;
}

std::string_view ProtoReader::text(int number) const {
    const std::vector<std::string_view> found = all(number);
    return found.empty() ? std::string_view() : found.back();
}

std::int64_t ProtoReader::integer(int number) const {
    std::string_view bytes = text(number);
    return bytes.empty() ? 0 : static_cast<std::int64_t>(takeVarint(bytes));
}

std::vector<double> ProtoReader::integers(int number) const {
    std::vector<double> values;
    for (std::string_view bytes : all(number)) {
        while (!bytes.empty()) {
            values.push_back(static_cast<double>(static_cast<std::int64_t>(takeVarint(bytes))));
        }
    }
    return values;
}

template <typename T>
std::vector<double> ProtoReader::fixed(int number) const {
    std::vector<double> values;
    for (std::string_view bytes : all(number)) {
        for (T value; bytes.size() >= sizeof(T); bytes.remove_prefix(sizeof(T))) {
            bytes.copy(reinterpret_cast<char*>(&value), sizeof(T));
            values.push_back(static_cast<double>(value));
        }
    }
    return values;
}

template std::vector<double> ProtoReader::fixed<float>(int) const;
template std::vector<double> ProtoReader::fixed<double>(int) const;
template std::vector<double> ProtoReader::fixed<std::int32_t>(int) const;
template std::vector<double> ProtoReader::fixed<std::int64_t>(int) const;

} // namespace paceline::script
