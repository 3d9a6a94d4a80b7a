#pragma once

// Compiles a function twice, and lets the loader take the AVX2 copy where the processor has it. Neither copy fuses
// or reorders arithmetic, so both give the same bits. Sanitizers start too late for the loader's choice.
#if defined(__x86_64__) && defined(__linux__) && !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define PACELINE_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define PACELINE_VECTORISED
#endif
