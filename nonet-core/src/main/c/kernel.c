/*
 * The native kernel of the bit-sliced engine, behind the class NativeKernel. Its logic is in
 * circuits.h, which nonet-circuits writes. This file compiles that once for each instruction set.
 */
#include <jni.h>
#include <stdint.h>

typedef void (*routine)(void *planes);

/* Steps stay apart, so that all of them fit the processor's cache of decoded instructions. */
#define STEP static __attribute__((noinline)) TARGET void

/* Every processor: 128 lanes. That is NEON on Arm, and SSE2 on x86. */
typedef uint64_t word128 __attribute__((vector_size(16)));
#define WORD word128
#define NAME(name) name##128
#define TARGET
#define GATE(formula, a, b, c) formula(a, b, c)
#include "circuits.h"

#ifdef __x86_64__
#include <immintrin.h>

#undef WORD
#undef NAME
#undef TARGET
typedef uint64_t word256 __attribute__((vector_size(32)));
#define WORD word256
#define NAME(name) name##256
#define TARGET __attribute__((target("avx2")))
#include "circuits.h"

/*
 * AVX-512 computes any formula of three inputs from its truth table, which is what the formula
 * makes of these:
 *
 *   a   1 1 1 1 0 0 0 0
 *   b   1 1 0 0 1 1 0 0
 *   c   1 0 1 0 1 0 1 0
 */
#undef WORD
#undef NAME
#undef TARGET
#undef GATE
typedef uint64_t word512 __attribute__((vector_size(64)));
#define WORD word512
#define NAME(name) name##512
#define TARGET __attribute__((target("avx512f")))
#define GATE(formula, a, b, c) \
  (WORD) _mm512_ternarylogic_epi64((__m512i)a, (__m512i)b, (__m512i)c, formula(0xF0, 0xCC, 0xAA) & 0xFF)
#include "circuits.h"
#endif

#define NATIVE(type, name) JNIEXPORT type JNICALL Java_dev_nonet_engine_sliced_NativeKernel_##name

NATIVE(jint, widest)(JNIEnv *env, jclass owner) {
#ifdef __x86_64__
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx512f") ? 8 : __builtin_cpu_supports("avx2") ? 4 : 2;
#else
  return 2;
#endif
}

NATIVE(jlong, addressOf)(JNIEnv *env, jclass owner, jobject buffer) {
  return (jlong)(intptr_t)(*env)->GetDirectBufferAddress(env, buffer);
}

NATIVE(void, run)(JNIEnv *env, jclass owner, jint width, jint index, jlong planes) {
  const routine *routines = routines128;
#ifdef __x86_64__
  routines = width == 8 ? routines512 : width == 4 ? routines256 : routines128;
#endif
  routines[index]((void *)(intptr_t)planes);
}

/* Copies the grids of some lanes, which lie as PlaneMemory.port says. Each is six longs. */
NATIVE(void, move)(JNIEnv *env, jclass owner, jboolean to_port, jint width, jlong port,
                   jlongArray lane_set, jintArray grid_numbers, jlongArray packed_grids) {
  uint64_t *lanes = (*env)->GetPrimitiveArrayCritical(env, lane_set, NULL);
  jint *grid_of_lane = (*env)->GetPrimitiveArrayCritical(env, grid_numbers, NULL);
  uint64_t *grids = (*env)->GetPrimitiveArrayCritical(env, packed_grids, NULL);
  for (int group = 0; group < width; group++) {
    for (uint64_t rest = lanes[group]; rest != 0; rest &= rest - 1) {
      int bit = __builtin_ctzll(rest);
      uint64_t *grid = grids + 6 * (size_t)grid_of_lane[64 * group + bit];
      uint64_t *slot = (uint64_t *)(intptr_t)port + bit * width + group;
#pragma GCC unroll 6
      for (int i = 0; i < 6; i++, slot += 64 * width) {
        if (to_port) {
          *slot = grid[i];
        } else {
          grid[i] = *slot;
        }
      }
    }
  }
  (*env)->ReleasePrimitiveArrayCritical(env, packed_grids, grids, 0);
  (*env)->ReleasePrimitiveArrayCritical(env, grid_numbers, grid_of_lane, JNI_ABORT);
  (*env)->ReleasePrimitiveArrayCritical(env, lane_set, lanes, JNI_ABORT);
}
