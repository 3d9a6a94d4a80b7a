#include "data/formats/parquet/duckdb_library.h"

#include "base/error.h"

#include <dlfcn.h>

namespace paceline {

const DuckDbLibrary& DuckDbLibrary::get() {
    static const DuckDbLibrary library;
    return library;
}

DuckDbLibrary::DuckDbLibrary() {
    void* library = ::dlopen("libduckdb.so", RTLD_NOW | RTLD_LOCAL);
    const auto bind = [library]<typename Function>(Function& function, const std::string& name) {
        void* symbol = library == nullptr ? nullptr : ::dlsym(library, ("duckdb_" + name).c_str());
        function = reinterpret_cast<Function>(symbol);
        if (symbol == nullptr) {
            throw Error(Text::tr("DuckDB, which reads Parquet, cannot be loaded: %1").arg(::dlerror()));
        }
    };
    bind(createConfig, "create_config");
    bind(setConfig, "set_config");
    bind(destroyConfig, "destroy_config");
    bind(open, "open_ext");
    bind(close, "close");
    bind(connect, "connect");
    bind(disconnect, "disconnect");
    bind(prepare, "prepare");
    bind(prepareError, "prepare_error");
    bind(destroyPrepare, "destroy_prepare");
    bind(bindText, "bind_varchar");
    bind(executeStreaming, "execute_prepared_streaming");
    bind(resultError, "result_error");
    bind(destroyResult, "destroy_result");
    bind(fetchChunk, "fetch_chunk");
    bind(destroyChunk, "destroy_data_chunk");
    bind(chunkRows, "data_chunk_get_size");
    bind(chunkColumns, "data_chunk_get_column_count");
    bind(chunkVector, "data_chunk_get_vector");
    bind(vectorData, "vector_get_data");
    bind(vectorValidity, "vector_get_validity");
    bind(stringData, "string_t_data");
}

} // namespace paceline
