#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

struct evp_md_ctx_st;

namespace paceline {

class Sha256 {
public:
    Sha256();

    void add(std::span<const std::byte> bytes);
    template <typename Range>
    void addAll(const Range& values) {
        add(std::as_bytes(std::span(values)));
    }
    /// 64 hexadecimal digits. Ends the hash.
    std::string hex();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

} // namespace paceline
