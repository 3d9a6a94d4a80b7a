#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace paceline::script {

/// A message in the wire format of Protocol Buffers. Throws std::out_of_range if it is cut short.
class ProtoReader {
public:
    explicit ProtoReader(std::string_view bytes);

    [[nodiscard]] bool has(int number) const { return !all(number).empty(); }
    /// Each time that a field is there: the bytes of its text, its message or its number.
    [[nodiscard]] std::vector<std::string_view> all(int number) const;
    /// Empty or 0 where it is missing.
    [[nodiscard]] std::string_view text(int number) const;
    [[nodiscard]] ProtoReader nested(int number) const { return ProtoReader(text(number)); }
    [[nodiscard]] std::int64_t integer(int number) const;
    /// Of a field that may be repeated or packed.
    [[nodiscard]] std::vector<double> integers(int number) const;
    template <typename T>
    [[nodiscard]] std::vector<double> fixed(int number) const;

private:
    std::vector<std::pair<int, std::string_view>> fields_;
};

} // namespace paceline::script
