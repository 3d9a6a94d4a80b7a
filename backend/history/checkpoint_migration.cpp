#include "history/checkpoint_migration.h"

#include <algorithm>
#include <numeric>

namespace paceline {
namespace {

/// A struct as it was laid out. None had padding.
struct StoredStruct {
    struct Member {
        const char* name;
        std::size_t size = 8;
    };

    /// How the names of such fields end.
    std::string_view suffix;
    bool isList;
    std::vector<Member> members;
};

const StoredStruct* storedStructAt(std::string_view key) {
    static const std::vector<StoredStruct> released = {
        {"search/stage",
         false,
         {{"number"}, {"start"}, {"length"}, {"trial_steps"}, {"low"}, {"high"}, {"trial_count", 4}, {"scoring", 4}}},
        {"search/trials", true, {{"rate"}, {"score"}}},
        {"search/collapse", false, {{"low_in_row"}, {"high_in_row"}}},
        {"steering/trial_end", false, {{"step"}, {"total_steps"}, {"seconds"}, {"bytes"}}},
        {"_points/entries",
         true,
         {{"step"}, {"total_steps"}, {"seconds"}, {"bytes"}, {"value"}, {"name", 4}, {"client", 4}}},
        {"/epochs",
         true,
         {{"step"},
          {"scores/loss"},
          {"scores/accuracy"},
          {"scores/validation_loss"},
          {"scores/validation_accuracy"},
          {"scores/coding_seconds"}}},
        {"job/rule/cost", false, {{"steps"}, {"bytes_up"}, {"bytes_down"}}},
        {"job/rules_cost", false, {{"steps"}, {"bytes_up"}, {"bytes_down"}}},
        {"/results", true, {{"score"}, {"validation_loss"}, {"steps"}}},
        {"/report",
         false,
         {{"train_loss"},
          {"train_accuracy"},
          {"validation_loss"},
          {"validation_accuracy"},
          {"test_loss"},
          {"test_accuracy"},
          {"steps"}}},
    };
    const auto found = std::ranges::find_if(released, [key](const auto& each) { return key.ends_with(each.suffix); });
    // That one is JSON.
    return found == released.end() || key == "job/scoreboard/results" ? nullptr : &*found;
}

} // namespace

Snapshot splitStructs(const Snapshot& first) {
    Snapshot split;
    for (const auto& [key, bytes] : first) {
        const StoredStruct* stored = storedStructAt(key);
        if (stored == nullptr) {
            split[key] = bytes;
            continue;
        }
        const std::size_t size = std::transform_reduce(stored->members.begin(), stored->members.end(), std::size_t{0},
                                                       std::plus(), [](const auto& member) { return member.size; });
        std::size_t count = bytes->size() / size;
        const Archive fields = Archive::saving(split).scope(key);
        if (stored->isList) {
            fields.field("count", count);
        }
        std::size_t offset = 0;
        for (const auto& member : stored->members) {
            Bytes column;
            for (std::size_t row = 0; row < count; ++row) {
                std::ranges::copy(std::span(*bytes).subspan(row * size + offset, member.size),
                                  std::back_inserter(column));
            }
            fields.fixedBytes(member.name, column);
            offset += member.size;
        }
    }
    return split;
}

} // namespace paceline
