#include "transport/mpi_library.h"

#include "base/error.h"

#include <dlfcn.h>

#include <cstdlib>

namespace paceline {

MpiLibrary::MpiLibrary() {
    // UCX would write its warnings into the JSON on standard output.
    ::setenv("UCX_LOG_FILE", "stderr", 0);
    const char* chosen = std::getenv("PACELINE_MPI_LIBRARY");
    void* library = ::dlopen(chosen != nullptr ? chosen : "libmpi.so.12", RTLD_NOW | RTLD_GLOBAL);
    const auto load = [library]<typename Function>(Function& function, const char* name) {
        function = library == nullptr ? nullptr : reinterpret_cast<Function>(::dlsym(library, name));
        if (function == nullptr) {
            throw Error(Text::tr("MPICH cannot be loaded: %1").arg(::dlerror()));
        }
    };
    load(initThread, "MPI_Init_thread");
    load(setErrorHandler, "MPI_Comm_set_errhandler");
    load(rank, "MPI_Comm_rank");
    load(size, "MPI_Comm_size");
    load(allGather, "MPI_Allgather");
    load(startSend, "MPI_Isend");
    load(startReceive, "MPI_Irecv");
    load(startAllReduce, "MPI_Iallreduce");
    load(test, "MPI_Test");
    load(count, "MPI_Get_count");
    load(finalise, "MPI_Finalize");
    load(abort, "MPI_Abort");
}

} // namespace paceline
