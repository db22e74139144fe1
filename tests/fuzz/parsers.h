#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glasstable::test {

/// A way in for what people and programs give us.
struct Parser {
    std::string name;
    /// It may throw InputError, and nothing else. What it accepts is also put to use.
    void (*read)(std::string_view bytes);
    /// Sound inputs, for a fuzzer to start from.
    std::vector<std::string> (*seeds)();
};

const std::vector<Parser>& parsers();

} // namespace glasstable::test
