#include "learning/models/state_dict.h"

#include "base/demand.h"
#include "base/error.h"
#include "base/json.h"
#include "learning/models/pickle.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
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

/// Gives the bytes of a storage by its key.
using Storages = std::function<std::string(const std::string& key)>;

/// From a reference ("storage", class, key, device, count).
c10::ScalarType typeOfStorage(const Pickled& reference) {
    static const std::map<std::string, c10::ScalarType> types = {{"Float", at::kFloat},
                                                                 {"Double", at::kDouble},
                                                                 {"Half", at::kHalf},
                                                                 {"BFloat16", at::kBFloat16},
                                                                 {"Long", at::kLong},
                                                                 {"Int", at::kInt},
                                                                 {"Short", at::kShort},
                                                                 {"Char", at::kChar},
                                                                 {"Bool", at::kBool},
                                                                 {"ComplexFloat", at::kComplexFloat},
                                                                 {"ComplexDouble", at::kComplexDouble}};
    const std::string& name = reference.items.at(1)->text;
    const std::size_t start = name.rfind('.') + 1;
    const auto found = types.find(name.substr(start, name.rfind("Storage") - start));
    return found == types.end() ? at::kByte : found->second;
}

/// The call that rebuilds the value, if that is a tensor.
const Pickled* tensorIn(const Pickled& value) {
    const Pickled& inner = value.text.starts_with("torch._utils._rebuild_parameter") ? *value.items.at(0) : value;
    return inner.kind == Pickled::Kind::Call && inner.text == "torch._utils._rebuild_tensor_v2" ? &inner : nullptr;
}

/// A training checkpoint has the weights beside the optimiser's state.
const Pickled* weightsIn(const Pickled& dict) {
    for (const std::string_view name : {"state_dict", "model_state_dict", "model", "model_state", "net"}) {
        for (std::size_t i = 0; i + 1 < dict.items.size(); i += 2) {
            if (dict.items[i]->text == name && dict.items[i + 1]->kind == Pickled::Kind::Dict) {
                return dict.items[i + 1];
            }
        }
    }
    return &dict;
}

/// Those of real numbers. A tensor's arguments are its storage, its offset, its sizes and its strides.
std::vector<NamedTensor> tensorsOfDict(const Pickled& dict, const Storages& storages) {
    const auto integersIn = [](const Pickled* tuple) {
        std::vector<std::int64_t> integers(tuple->items.size());
        std::ranges::transform(tuple->items, integers.begin(), &Pickled::integer);
        return integers;
    };
    std::vector<NamedTensor> tensors;
    std::map<std::string, std::string> loaded;
    const Allowance allowance = Allowance::now();
    double numbers = 0;
    for (std::size_t i = 0; dict.kind == Pickled::Kind::Dict && i + 1 < dict.items.size(); i += 2) {
        const Pickled* call = tensorIn(*dict.items[i + 1]);
        const c10::ScalarType type = call == nullptr ? at::kByte : typeOfStorage(*call->items.at(0));
        if (!c10::isFloatingType(type)) {
            continue;
        }
        const std::string& key = call->items[0]->items.at(2)->text;
        std::string& bytes = loaded.contains(key) ? loaded[key] : loaded[key] = storages(key);
        // as_strided() refuses what reaches past the storage.
        const at::Tensor tensor =
            at::from_blob(bytes.data(), {std::ssize(bytes) / static_cast<std::int64_t>(c10::elementSize(type))},
                          at::dtype(type))
                .as_strided(integersIn(call->items.at(2)), integersIn(call->items.at(3)), call->items.at(1)->integer);
        numbers += static_cast<double>(tensor.numel());
        Demand().memory(4 * numbers, Text::plain("model.init")).require(allowance);
        tensors.push_back(namedTensorOf(dict.items[i]->text, tensor));
    }
    return tensors;
}

std::vector<NamedTensor> readZippedPickle(const Path& file) {
    caffe2::serialize::PyTorchStreamReader reader(file.string());
    const auto record = [&reader](const std::string& name) {
        const auto [data, size] = reader.getRecord(name);
        return std::string(static_cast<const char*>(data.get()), size);
    };
    const std::string bytes = record("data.pkl");
    Unpickler unpickler(bytes);
    return tensorsOfDict(*weightsIn(unpickler.load()),
                         [&record](const std::string& key) { return record("data/" + key); });
}

/// As PyTorch saved before version 1.6: three pickles about the format, the object, the storages' keys, and those.
std::vector<NamedTensor> readPlainPickle(std::string_view bytes) {
    Unpickler unpickler(bytes);
    for (int skipped = 0; skipped < 3; ++skipped) {
        unpickler.load();
    }
    const Pickled& object = unpickler.load();
    std::map<std::string, std::size_t> widths;
    for (const Pickled& value : unpickler.values()) {
        if (value.kind == Pickled::Kind::Reference && value.items.at(0)->text == "storage") {
            widths[value.items.at(2)->text] = c10::elementSize(typeOfStorage(value));
        }
    }
    std::map<std::string, std::string_view> storages;
    for (const Pickled* key : unpickler.load().items) {
        storages[key->text] = unpickler.take(unpickler.takeNumber(8) * widths.at(key->text));
    }
    return tensorsOfDict(*weightsIn(object),
                         [&storages](const std::string& key) { return std::string(storages.at(key)); });
}

/// What to do with each of the things that people save, as told by the names in its pickle.
Text adviceToConvert(const Path& file, std::string_view bytes) {
    const auto quoted = [](const Path& path) { return toString(Json(path.string())); };
    const auto line = [&](const std::string& load, const std::string& loadOptions, const std::string& weights) {
        return "import torch; d = " + load + "(" + quoted(file) + ", map_location=\"cpu\"" + loadOptions +
               "); torch.save(" + weights + ", " + quoted(Path(file).replace_extension(".plain.pt")) + ")";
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
    return Text::tr("“%1” is damaged, or holds no weights. In Python, torch.save(model.state_dict(), \"start.pt\") "
                    "writes them.")
        .arg(file.string());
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
    std::string bytes(std::filesystem::file_size(file), '\0');
    std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    std::vector<NamedTensor> tensors;
    try {
        tensors = bytes.starts_with("PK") ? readZippedPickle(file) : readPlainPickle(bytes);
    } catch (const InputError&) {
        throw;
    } catch (const std::exception&) {
        tensors.clear();
    }
    if (tensors.empty()) {
        throw InputError(adviceToConvert(file, bytes));
    }
    return tensors;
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
