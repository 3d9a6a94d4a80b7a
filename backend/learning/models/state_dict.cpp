#include "learning/models/state_dict.h"

#include "base/error.h"
#include "base/json.h"

#include <ATen/ops/empty.h>
#include <caffe2/serialize/inline_container.h>
#include <nlohmann/json.hpp>
#include <torch/csrc/jit/serialization/pickle.h>

#include <array>
#include <fstream>

namespace paceline {
namespace {

const std::map<std::string, c10::ScalarType> scalarTypes = {
    {"F32", at::kFloat},  {"I64", at::kLong},   {"I32", at::kInt},   {"I16", at::kShort},
    {"I8", at::kChar},    {"U8", at::kByte},    {"BOOL", at::kBool}, {"C64", at::kComplexFloat},
    {"U16", at::kUInt16}, {"U32", at::kUInt32}, {"U64", at::kUInt64}};

at::Tensor copyOf(const NamedTensor& tensor) {
    at::Tensor copy = at::empty(tensor.shape, scalarTypes.at(tensor.type));
    const void* content = tensor.type == "F32" ? static_cast<const void*>(tensor.values.data()) : tensor.bytes.data();
    std::copy_n(static_cast<const char*>(content), copy.nbytes(), static_cast<char*>(copy.mutable_data_ptr()));
    return copy;
}

std::vector<NamedTensor> tensorsOfDict(const c10::IValue& value) {
    const auto dict = value.toGenericDict();
    for (const char* key : {"state_dict", "model_state_dict", "model"}) { // As training checkpoints nest it.
        if (const auto nested = dict.find(key); nested != dict.end() && nested->value().isGenericDict()) {
            return tensorsOfDict(nested->value());
        }
    }
    std::vector<NamedTensor> tensors;
    for (const auto& entry : dict) {
        if (entry.value().toTensor().is_floating_point()) {
            tensors.push_back(namedTensorOf(entry.key().toStringRef(), entry.value().toTensor()));
        }
    }
    return tensors;
}

/// What to do with each of the things that people save, as told by the names in its pickle.
Text adviceToConvert(const Path& file, std::string_view bytes) {
    const auto quoted = [](const Path& path) { return toString(Json(path.string())); };
    const auto line = [&](const std::string& load, const std::string& loadOptions, const std::string& weights) {
        return "import torch; d = " + load + "(" + quoted(file) + ", map_location=\"cpu\"" + loadOptions +
               "); torch.save(dict(" + weights + "), " + quoted(Path(file).replace_extension(".plain.pt")) + ")";
    };
    const auto mentions = [bytes](std::string_view name) { return bytes.find(name) != std::string_view::npos; };
    if (mentions("/constants.pkl")) {
        return Text::tr("“%1” is a TorchScript model. As model.file, it starts from its own weights. This line of "
                        "Python takes them out: %2")
            .arg(file.string())
            .arg(line("torch.jit.load", "", "d.state_dict()"));
    }
    if (mentions("_forward_hooks")) {
        return Text::tr("“%1” is a whole pickled model, which only Python can read, with its class imported. If you "
                        "trust the file, this line of Python converts it: %2")
            .arg(file.string())
            .arg(line("torch.load", ", weights_only=False", "d.state_dict()"));
    }
    return Text::tr("LibTorch cannot read “%1”. It reads only a plain dict of tensors, and state_dict() gives "
                    "an OrderedDict. This line of Python converts it: %2")
        .arg(file.string())
        .arg(line("torch.load", ", weights_only=True",
                  R"(d.get("state_dict", d.get("model_state_dict", d.get("model", d))))"));
}

} // namespace

NamedTensor namedTensorOf(const std::string& name, const at::Tensor& tensor) {
    const c10::ScalarType type =
        tensor.is_floating_point() ? at::kFloat : (tensor.is_complex() ? at::kComplexFloat : tensor.scalar_type());
    const auto named = std::ranges::find(scalarTypes, type, [](const auto& entry) { return entry.second; });
    if (named == scalarTypes.end()) {
        throw InputError(Text::tr("The tensor “%1” has the type %2, which Paceline cannot store.")
                             .arg(name)
                             .arg(c10::toString(type)));
    }
    const at::Tensor plain = tensor.detach().to(at::kCPU, type).contiguous();
    NamedTensor result{.name = name, .shape = plain.sizes().vec(), .type = named->first};
    if (type == at::kFloat) {
        result.values.assign(plain.const_data_ptr<float>(), plain.const_data_ptr<float>() + plain.numel());
    } else {
        result.bytes.assign(static_cast<const char*>(plain.const_data_ptr()), plain.nbytes());
    }
    return result;
}

NamedTensor asIntegers(const NamedTensor& floats, const std::string& type) {
    return namedTensorOf(floats.name, copyOf(floats).round().to(scalarTypes.at(type)));
}

bool looksLikeStateDict(const Path& file) {
    std::array<char, 9> start{};
    std::ifstream(file, std::ios::binary).read(start.data(), start.size());
    const std::string_view head(start.data(), start.size());
    return head.back() != '{' && (head.starts_with("PK\3\4") || head.starts_with('\x80'));
}

std::vector<NamedTensor> readStateDict(const Path& file) {
    std::vector<char> bytes(std::filesystem::file_size(file));
    std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    try {
        return tensorsOfDict(torch::jit::pickle_load(bytes));
    } catch (const std::exception&) {
        throw InputError(adviceToConvert(file, {bytes.data(), bytes.size()}));
    }
}

void writeStateDict(const Path& file, const std::vector<NamedTensor>& tensors) {
    c10::Dict<std::string, at::Tensor> dict;
    for (const NamedTensor& tensor : tensors) {
        dict.insert(tensor.name, copyOf(tensor));
    }
    std::string pickle;
    // Without the type tags of TorchScript, which weights_only refuses.
    torch::jit::Pickler pickler([&pickle](const char* bytes, std::size_t size) { pickle.append(bytes, size); }, nullptr,
                                nullptr, nullptr, nullptr, false);
    pickler.protocol();
    pickler.pushIValue(dict);
    pickler.stop();

    std::string archive;
    caffe2::serialize::PyTorchStreamWriter writer([&archive](const void* bytes, std::size_t size) {
        archive.append(static_cast<const char*>(bytes), size);
        return size;
    });
    writer.writeRecord("data.pkl", pickle.data(), pickle.size());
    for (std::size_t i = 0; const at::Tensor& tensor : pickler.tensorData()) {
        writer.writeRecord("data/" + std::to_string(i++), tensor.const_data_ptr(), tensor.nbytes());
    }
    writer.writeEndOfFile();
    AtomicFile output(file);
    output.write(archive);
    output.commit();
}

} // namespace paceline
