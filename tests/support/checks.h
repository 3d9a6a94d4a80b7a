#pragma once

#include "base/error.h"

#include <QTest>

#include <cmath>
#include <functional>

#define CHECK_NEAR(actual, expected, tolerance) QCOMPARE_LE(std::abs(double(actual) - double(expected)), tolerance)

#define CHECK_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const std::string& checkedText = std::string(text);                                                            \
        QVERIFY2(checkedText.find(part) != std::string::npos, ("got: " + checkedText).c_str());                        \
    } while (false)

namespace paceline::test {

/// The message of the InputError that `action` throws, or "accepted".
inline std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace paceline::test
