#pragma once

#include <mpi.h>

namespace paceline {

/// The functions of MPICH that Paceline calls. The library is loaded on first use, so that a program with one rank
/// does not pay for it, and so that PACELINE_MPI_LIBRARY can swap in a cluster's own build.
struct MpiLibrary {
    /// Throws Error if it cannot be loaded.
    MpiLibrary();

    decltype(&MPI_Init_thread) initThread;
    decltype(&MPI_Comm_set_errhandler) setErrorHandler;
    decltype(&MPI_Comm_rank) rank;
    decltype(&MPI_Comm_size) size;
    decltype(&MPI_Allgather) allGather;
    decltype(&MPI_Isend) startSend;
    decltype(&MPI_Irecv) startReceive;
    decltype(&MPI_Iallreduce) startAllReduce;
    decltype(&MPI_Test) test;
    decltype(&MPI_Get_count) count;
    decltype(&MPI_Finalize) finalise;
    decltype(&MPI_Abort) abort;
};

} // namespace paceline
