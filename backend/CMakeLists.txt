# A library uses only those above it.
paceline_library(base base PUBLIC nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE FastFloat::fast_float ICU::uc ICU::i18n OpenSSL::Crypto)
paceline_library(experiment experiment
    ALSO methods/registry.cpp methods/*/description/*.cpp methods/*/description/*/*.cpp learning/*/description/*.cpp
    PUBLIC paceline_base PRIVATE tomlplusplus::tomlplusplus)
# The federated algorithms' rules are loops over the weights.
target_compile_options(paceline_experiment PRIVATE -fvect-cost-model=dynamic -fno-math-errno)
set_source_files_properties(base/platform/machine.cpp PROPERTIES COMPILE_DEFINITIONS PACELINE_VERSION="${PROJECT_VERSION}")

# Its layers are one library, as each further one would read the same headers again.
paceline_library(data data PUBLIC paceline_experiment
    PRIVATE FastFloat::fast_float LibArchive::LibArchive ZLIB::ZLIB PNG::PNG libjpeg-turbo::turbojpeg ${CMAKE_DL_LIBS})
# Batches are converted and scaled on every step; -O3 vectorises those loops.
target_compile_options(paceline_data PRIVATE -O3)

paceline_library(compression updates/compression PUBLIC paceline_experiment)
target_compile_options(paceline_compression PRIVATE -O3 -ffp-contract=off)
paceline_library(search learning/search PUBLIC paceline_experiment Eigen3::Eigen)
paceline_library(models learning/models PUBLIC paceline_data PRIVATE torch OpenMP::OpenMP_CXX)
paceline_library(optim learning/optim PUBLIC paceline_models PRIVATE torch OpenMP::OpenMP_CXX)
foreach(library paceline_models paceline_optim)
    target_compile_options(${library} PRIVATE -fvect-cost-model=dynamic -fno-math-errno -fno-trapping-math)
endforeach()
add_library(paceline_mpi_header INTERFACE)
target_include_directories(paceline_mpi_header SYSTEM INTERFACE "${MPICH_INCLUDE_DIR}")
target_compile_definitions(paceline_mpi_header INTERFACE MPICH_SKIP_MPICXX)
paceline_library(transport transport PUBLIC paceline_base PRIVATE paceline_mpi_header ${CMAKE_DL_LIBS})

paceline_library(privacy updates/privacy PUBLIC paceline_base PRIVATE Eigen3::Eigen OpenSSL::Crypto)
paceline_library(update_path updates/path PUBLIC paceline_compression paceline_privacy)
target_compile_options(paceline_update_path PRIVATE -fvect-cost-model=dynamic -fno-math-errno -fno-trapping-math)
paceline_library(job learning/job PUBLIC paceline_data paceline_transport)
paceline_library(steering learning/steering PUBLIC paceline_job paceline_optim PRIVATE paceline_search)

paceline_library(train methods/train PUBLIC paceline_steering)
target_compile_options(paceline_train PRIVATE -fvect-cost-model=dynamic)
paceline_library(federated methods/federated PUBLIC paceline_steering paceline_update_path)
target_compile_options(paceline_federated PRIVATE -fvect-cost-model=dynamic)
paceline_library(ensemble methods/ensemble PUBLIC paceline_federated PRIVATE paceline_train)
paceline_library(tuning methods/federated_tuning PUBLIC paceline_federated paceline_search)
paceline_library(parameter_server methods/parameter_server PUBLIC paceline_compression paceline_steering)
# A rule must give the same bits in a loop's vectorised body and in its tail, wherever the shards are cut.
target_compile_options(paceline_parameter_server PRIVATE -fvect-cost-model=dynamic -fno-math-errno -ffp-contract=off)

paceline_library(sparse methods/sparse_sgd PUBLIC paceline_compression paceline_job PRIVATE Eigen3::Eigen)
target_compile_options(paceline_sparse PRIVATE -O3 -ffp-contract=off)

paceline_library(history history PUBLIC paceline_experiment PRIVATE SQLite3::SQLite3 libdeflate::libdeflate_shared)
paceline_library(comparison comparison PUBLIC paceline_history)
target_compile_options(paceline_comparison PRIVATE -O1)
paceline_library(inputs inputs PUBLIC paceline_history PRIVATE paceline_data)
paceline_library(exchange exchange PUBLIC paceline_inputs PRIVATE Crc32c::crc32c LibArchive::LibArchive)
if(PACELINE_WITH_QT)
    paceline_library(user_code user_code PUBLIC paceline_history Qt6::Core)
    target_compile_options(paceline_user_code PRIVATE -O1)
    paceline_library(placement placement PUBLIC paceline_inputs paceline_user_code Qt6::Network PRIVATE paceline_data)
    cmake_path(GET MPICH_INCLUDE_DIR PARENT_PATH mpich_prefix)
    target_compile_definitions(paceline_placement PRIVATE
        PACELINE_MPICH_PROGRAMS="${mpich_prefix}/bin" PACELINE_WITH_CUDA=$<TARGET_EXISTS:torch_cuda>)
    # It spends its time waiting for other programs.
    target_compile_options(paceline_placement PRIVATE -O1)
endif()
paceline_library(engine engine PUBLIC paceline_inputs paceline_data PRIVATE
    paceline_ensemble
    paceline_federated
    paceline_parameter_server
    paceline_sparse
    paceline_train
    paceline_tuning)
target_compile_definitions(paceline_engine PRIVATE PACELINE_WITH_QT=$<BOOL:${PACELINE_WITH_QT}>)
if(PACELINE_WITH_QT)
    paceline_library(script methods/script PUBLIC paceline_user_code paceline_job Qt6::Network PRIVATE paceline_search Crc32c::crc32c)
    paceline_library(federated_script methods/federated_script PUBLIC paceline_federated PRIVATE paceline_script paceline_search)
    target_compile_options(paceline_federated_script PRIVATE -O1)
    target_link_libraries(paceline_engine PRIVATE paceline_federated_script paceline_script)
    paceline_library(service service PUBLIC paceline_experiment Qt6::Network PRIVATE paceline_engine paceline_search)
    target_compile_options(paceline_service PRIVATE -O1)
endif()
