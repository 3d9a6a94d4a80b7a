#include "history/run_fields.h"

#include "base/numbers.h"
#include "base/spelling.h"

#include <nlohmann/json.hpp>

#include <deque>
#include <mutex>
#include <unordered_map>

namespace paceline {
namespace {

struct NamePool {
    std::mutex mutex;
    std::deque<std::string> names;
    std::unordered_map<std::string_view, FieldName> addresses;
};

NamePool& namePool() {
    static NamePool pool;
    return pool;
}

/// Building a JSON tree for each of thousands of runs would take several times as long.
class Flattener final : public Json::json_sax_t {
public:
    explicit Flattener(RunFields::Entries& entries) : entries_(entries) {}

    bool null() override { return add(std::numeric_limits<double>::quiet_NaN()); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) override { return add(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) override { return add(value); }
    bool string(std::string& value) override { return add(value); }
    bool binary(Json::binary_t& /*value*/) override { return true; }

    bool start_object(std::size_t /*size*/) override {
        if (listDepth_ == 0) {
            name_ += name_.empty() ? "" : ".";
            prefixLengths_.push_back(name_.size());
        }
        return true;
    }
    bool key(std::string& name) override {
        if (listDepth_ == 0) {
            name_.replace(prefixLengths_.back(), std::string::npos, name);
        }
        return true;
    }
    bool end_object() override {
        if (listDepth_ == 0) {
            prefixLengths_.pop_back();
        }
        return true;
    }
    bool start_array(std::size_t /*size*/) override {
        ++listDepth_;
        return true;
    }
    bool end_array() override { return --listDepth_ > 0 || add("[" + joined(std::exchange(list_, {}), ", ") + "]"); }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
        return false;
    }

private:
    bool add(FieldValue value) {
        if (listDepth_ == 0) {
            entries_.emplace_back(fieldNamed(name_), std::move(value));
        } else if (const double* number = std::get_if<double>(&value)) {
            list_.push_back(formatExact(*number));
        } else {
            list_.push_back(std::get<std::string>(value));
        }
        return true;
    }

    RunFields::Entries& entries_;
    std::string name_;
    std::vector<std::size_t> prefixLengths_;
    int listDepth_ = 0;
    std::vector<std::string> list_;
};

RunFields::Entries flattened(const std::string& json) {
    RunFields::Entries entries;
    Flattener flattener(entries);
    Json::sax_parse(json, &flattener);
    entries.shrink_to_fit();
    return entries;
}

FieldValue textOrNothing(const std::string& text) {
    return text.empty() ? FieldValue() : FieldValue(text);
}

FieldValue idOrNothing(RunId id) {
    return id == 0 ? FieldValue() : FieldValue(static_cast<double>(id));
}

const std::vector<std::pair<std::string, FieldValue (*)(const RunRecord&)>> generalFields = {
    {"id", [](const RunRecord& run) { return idOrNothing(run.id); }},
    {"name", [](const RunRecord& run) { return FieldValue(run.name); }},
    {"status", [](const RunRecord& run) { return FieldValue(nameOf(run.status)); }},
    {"method", [](const RunRecord& run) { return FieldValue(run.method); }},
    {"tags", [](const RunRecord& run) { return textOrNothing(joined(run.tags, ", ")); }},
    {"notes", [](const RunRecord& run) { return textOrNothing(run.notes); }},
    {"study", [](const RunRecord& run) { return textOrNothing(run.studyName); }},
    {"variant", [](const RunRecord& run) { return textOrNothing(run.variant); }},
    {"progress", [](const RunRecord& run) { return FieldValue(run.progress.fraction); }},
    {"created", [](const RunRecord& run) { return FieldValue(formatTimestamp(run.created)); }},
    {"host", [](const RunRecord& run) { return FieldValue(run.host); }},
    {"version", [](const RunRecord& run) { return FieldValue(run.version); }},
    {"repeats", [](const RunRecord& run) { return idOrNothing(run.repeats); }},
    {"branch_of", [](const RunRecord& run) { return idOrNothing(run.branchOf); }},
    {"disk_bytes", [](const RunRecord& run) { return FieldValue(static_cast<double>(run.diskBytes)); }},
};

} // namespace

FieldName fieldNamed(std::string_view name) {
    NamePool& pool = namePool();
    const std::scoped_lock lock(pool.mutex);
    if (const auto found = pool.addresses.find(name); found != pool.addresses.end()) {
        return found->second;
    }
    const std::string& added = pool.names.emplace_back(name);
    return pool.addresses[added] = &added;
}

RunFields::RunFields(const RunRecord& run)
    : results_(flattened(run.resultsJson)), settings_(flattened(run.experimentJson)) {}

const FieldValue* RunFields::find(FieldName name) const {
    for (const Entries* entries : {&results_, &settings_}) {
        for (const auto& [key, value] : *entries) {
            if (key == name) {
                return &value;
            }
        }
    }
    return nullptr;
}

const RunFields& RunRecord::fields() const {
    if (!parsedFields) {
        parsedFields = std::make_shared<const RunFields>(*this);
    }
    return *parsedFields;
}

bool RunRecord::isScripted() const {
    return fields().find(fieldNamed("data.script")) != nullptr;
}

const std::vector<std::string>& generalFieldNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> list;
        std::ranges::transform(generalFields, std::back_inserter(list), [](const auto& field) { return field.first; });
        return list;
    }();
    return names;
}

std::vector<std::string> knownFieldNames() {
    std::vector<std::string> names = generalFieldNames();
    const std::scoped_lock lock(namePool().mutex);
    names.insert(names.end(), namePool().names.begin(), namePool().names.end());
    return names;
}

FieldReader::FieldReader(std::string_view name) : name_(fieldNamed(name)) {
    for (const auto& [general, read] : generalFields) {
        general_ = general == name ? read : general_;
    }
}

FieldValue FieldReader::operator()(const RunRecord& run) const {
    if (general_ != nullptr) {
        return general_(run);
    }
    const FieldValue* value = run.fields().find(name_);
    return value == nullptr ? FieldValue() : *value;
}

} // namespace paceline
