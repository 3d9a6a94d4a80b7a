#include "models/state_dict.h"

#include "core/error.h"
#include "core/json.h"

#include <ATen/ops/from_blob.h>
#include <caffe2/serialize/inline_container.h>
#include <nlohmann/json.hpp>
#include <torch/csrc/jit/serialization/pickle.h>

#include <array>
#include <fstream>

namespace paceline {
namespace {

std::vector<NamedTensor> tensorsOfDict(const c10::IValue& value) {
    const auto dict = value.toGenericDict();
    for (const char* key : {"state_dict", "model_state_dict", "model"}) { // As training checkpoints nest it.
        if (const auto nested = dict.find(key); nested != dict.end() && nested->value().isGenericDict()) {
            return tensorsOfDict(nested->value());
        }
    }
    std::vector<NamedTensor> tensors;
    for (const auto& entry : dict) {
        const at::Tensor floats = entry.value().toTensor().detach().to(at::kCPU, at::kFloat).contiguous();
        const auto* values = floats.const_data_ptr<float>();
        if (entry.value().toTensor().is_floating_point()) {
            tensors.push_back({entry.key().toStringRef(), floats.sizes().vec(), {values, values + floats.numel()}});
        }
    }
    return tensors;
}

} // namespace

bool looksLikeStateDict(const Path& file) {
    std::array<char, 9> start{};
    std::ifstream(file, std::ios::binary).read(start.data(), start.size());
    const std::string_view head(start.data(), start.size());
    return head.back() != '{' && (head.starts_with("PK\3\4") || head.starts_with('\x80'));
}

std::vector<NamedTensor> readStateDict(const Path& file) {
    try {
        std::vector<char> bytes(std::filesystem::file_size(file));
        std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
        return tensorsOfDict(torch::jit::pickle_load(bytes));
    } catch (const std::exception&) {
        const auto quoted = [](const Path& path) { return toString(Json(path.string())); };
        throw InputError(
            Text::tr("LibTorch cannot read “%1”. It reads only a plain dict of tensors, and state_dict() gives "
                     "an OrderedDict. This line of Python converts it: %2")
                .arg(file.string())
                .arg("import torch; torch.save(dict(torch.load(" + quoted(file) +
                     ", map_location=\"cpu\", weights_only=True)), " +
                     quoted(Path(file).replace_extension(".plain.pt")) + ")"));
    }
}

void writeStateDict(const Path& file, const std::vector<NamedTensor>& tensors) {
    c10::Dict<std::string, at::Tensor> dict;
    for (const NamedTensor& tensor : tensors) {
        dict.insert(tensor.name,
                    at::from_blob(const_cast<float*>(tensor.values.data()), tensor.shape, at::kFloat).clone());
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
