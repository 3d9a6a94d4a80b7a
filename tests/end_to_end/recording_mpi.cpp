// MPICH with its sending functions wrapped, by MPI's profiling interface. All that rank N sends is also appended to
// sent-by-N in the home folder.
#include <mpi.h>

#include <cstdlib>
#include <fstream>
#include <string>

namespace {

void record(const void* values, int count, MPI_Datatype type) {
    int rank = 0;
    int size = 0;
    PMPI_Comm_rank(MPI_COMM_WORLD, &rank);
    PMPI_Type_size(type, &size);
    if (const char* home = std::getenv("PACELINE_HOME")) {
        std::ofstream(std::string(home) + "/sent-by-" + std::to_string(rank), std::ios::binary | std::ios::app)
            .write(static_cast<const char*>(values), std::streamsize{count} * size);
    }
}

} // namespace

int MPI_Isend(const void* values, int count, MPI_Datatype type, int receiver, int tag, MPI_Comm ranks,
              MPI_Request* request) {
    record(values, count, type);
    return PMPI_Isend(values, count, type, receiver, tag, ranks, request);
}

int MPI_Allgather(const void* own, int count, MPI_Datatype type, void* all, int allCount, MPI_Datatype allType,
                  MPI_Comm ranks) {
    record(own, count, type);
    return PMPI_Allgather(own, count, type, all, allCount, allType, ranks);
}

int MPI_Iallreduce(const void* own, void* sums, int count, MPI_Datatype type, MPI_Op operation, MPI_Comm ranks,
                   MPI_Request* request) {
    record(own == MPI_IN_PLACE ? sums : own, count, type);
    return PMPI_Iallreduce(own, sums, count, type, operation, ranks, request);
}
