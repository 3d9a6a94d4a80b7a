#pragma once

#include <array>
#include <cstdint>

namespace paceline {

/// The few functions of DuckDB's C API that read Parquet. The library is large, so it is loaded only for that.
struct DuckDbLibrary {
    /// A database, connection, configuration, statement, chunk or vector.
    using Handle = void*;
    /// 0 is success.
    using State = int;

    /// duckdb_result
    struct Result {
        std::array<std::uint64_t, 3> deprecatedCounts;
        std::array<void*, 3> pointers;
    };

    /// duckdb_string_t, whose first four bytes are its length.
    struct String {
        std::uint32_t length;
        std::uint32_t prefix;
        const char* rest;
    };

    /// Throws Error if it cannot be loaded.
    static const DuckDbLibrary& get();

    State (*createConfig)(Handle* config);
    State (*setConfig)(Handle config, const char* name, const char* value);
    void (*destroyConfig)(Handle* config);
    State (*open)(const char* path, Handle* database, Handle config, char** error);
    void (*close)(Handle* database);
    State (*connect)(Handle database, Handle* connection);
    void (*disconnect)(Handle* connection);
    State (*prepare)(Handle connection, const char* query, Handle* statement);
    const char* (*prepareError)(Handle statement);
    void (*destroyPrepare)(Handle* statement);
    State (*bindText)(Handle statement, std::uint64_t number, const char* text);
    State (*executeStreaming)(Handle statement, Result* result);
    const char* (*resultError)(Result* result);
    void (*destroyResult)(Result* result);
    Handle (*fetchChunk)(Result result);
    void (*destroyChunk)(Handle* chunk);
    std::uint64_t (*chunkRows)(Handle chunk);
    std::uint64_t (*chunkColumns)(Handle chunk);
    Handle (*chunkVector)(Handle chunk, std::uint64_t column);
    void* (*vectorData)(Handle vector);
    /// A bit for each row that is not null; or null if none is.
    std::uint64_t* (*vectorValidity)(Handle vector);
    const char* (*stringData)(String* string);

private:
    DuckDbLibrary();
};

} // namespace paceline
