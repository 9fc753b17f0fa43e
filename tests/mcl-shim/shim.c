// mcl's C interface over the wasm2c translation of npm's module, so that the P/Invoke path can be tested without
// a native mcl. Arguments are copied in and out under one lock. It is for tests only: its speed means nothing.
#include <pthread.h>
#include <stddef.h>

#include "module.h"

// wasm2c escapes the letter Z.
#define Z_mclZ_mclBnFr_isZero Z_mclZ_mclBnFr_isZ5Aero
#define Z_mclZ_mclBnG1_isZero Z_mclZ_mclBnG1_isZ5Aero
#define Z_mclZ_mclBnG2_isZero Z_mclZ_mclBnG2_isZ5Aero

enum { Fr = 32, G1 = 144, G2 = 288, GT = 576, MostArguments = 3 };

static Z_mcl_instance_t module;
static wasm_rt_memory_t memory;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct { u32 address; void* result; size_t size; } arguments[MostArguments];
static int count;

wasm_rt_memory_t* Z_envZ_memory(struct Z_env_instance_t* env) { return &memory; }

__attribute__((constructor)) static void start(void) {
  wasm_rt_init();
  wasm_rt_allocate_memory(&memory, 32, 65535);
  Z_mcl_init_module();
  Z_mcl_instantiate(&module, NULL);
  Z_mclZ___wasm_call_ctors(&module);
}

static u32 copy(const void* source, void* result, size_t size) {
  u32 address = Z_mclZ_malloc(&module, size + 1);
  if (!address) abort();
  memcpy(memory.data + address, source, size);
  arguments[count].address = address;
  arguments[count].result = result;
  arguments[count++].size = size;
  return address;
}

static u32 in(const void* source, size_t size) { return copy(source, NULL, size); }
static u32 out(void* result, size_t size) { return copy(result, result, size); }

static void finish(void) {
  while (count > 0) {
    count--;
    if (arguments[count].result) memcpy(arguments[count].result, memory.data + arguments[count].address, arguments[count].size);
    Z_mclZ_free(&module, arguments[count].address);
  }
  pthread_mutex_unlock(&lock);
}

#define EXPORT __attribute__((visibility("default")))
#define VOID(name, parameters, ...) \
  EXPORT void name parameters { pthread_mutex_lock(&lock); Z_mclZ_##name(&module, __VA_ARGS__); finish(); }
#define VALUE(type, name, parameters, ...) \
  EXPORT type name parameters { pthread_mutex_lock(&lock); type value = Z_mclZ_##name(&module, ##__VA_ARGS__); finish(); return value; }

#define UNARY(name, Z, A) VOID(name, (void* z, const void* a), out(z, Z), in(a, A))
#define BINARY(name, Z, A, B) VOID(name, (void* z, const void* a, const void* b), out(z, Z), in(a, A), in(b, B))
#define TEST(name, A) VALUE(int, name, (const void* a), in(a, A))
#define READ(type, name, Z) VALUE(type, name, (void* z, const void* bytes, size_t size), out(z, Z), in(bytes, size), size)
#define WRITE(name, A) VALUE(size_t, name, (void* bytes, size_t room, const void* a), out(bytes, room), room, in(a, A))

#define GROUP(G) \
  BINARY(mclBn##G##_add, G, G, G) \
  BINARY(mclBn##G##_mul, G, G, Fr) \
  UNARY(mclBn##G##_neg, G, G) \
  TEST(mclBn##G##_isZero, G) \
  WRITE(mclBn##G##_serialize, G) \
  READ(size_t, mclBn##G##_deserialize, G) \
  READ(int, mclBn##G##_hashAndMapTo, G) \
  VALUE(int, mclBn##G##_hashAndMapToWithDst, (void* z, const void* bytes, size_t size, const char* tag, size_t tagSize), \
        out(z, G), in(bytes, size), size, in(tag, tagSize), tagSize) \
  VOID(mclBn_verifyOrder##G, (int on), on)

GROUP(G1)
GROUP(G2)

VALUE(int, mclBn_getVersion, (void))
VALUE(int, mclBn_init, (int curve, int layout), curve, layout)
VALUE(int, mclBn_setMapToMode, (int mode), mode)
VOID(mclBn_setETHserialization, (int on), on)
VALUE(size_t, mclBn_getCurveOrder, (char* text, size_t room), out(text, room), room)

READ(int, mclBnFr_setBigEndianMod, Fr)
WRITE(mclBnFr_serialize, Fr)
BINARY(mclBnFr_add, Fr, Fr, Fr)
BINARY(mclBnFr_mul, Fr, Fr, Fr)
UNARY(mclBnFr_inv, Fr, Fr)
TEST(mclBnFr_isZero, Fr)

BINARY(mclBn_pairing, GT, G1, G2)
BINARY(mclBn_millerLoop, GT, G1, G2)
VOID(mclBn_millerLoopVec, (void* z, const void* ps, const void* qs, size_t n), out(z, GT), in(ps, n * G1), in(qs, n * G2), n)
UNARY(mclBn_finalExp, GT, GT)
TEST(mclBnGT_isOne, GT)
VALUE(int, mclBnGT_isEqual, (const void* a, const void* b), in(a, GT), in(b, GT))
WRITE(mclBnGT_serialize, GT)
