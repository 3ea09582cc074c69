// The command's own `new`. A lookup makes and frees thousands of short strings, and malloc took a quarter of
// its time. The command has one thread, and the libraries that it loads keep the C++ runtime's `new`.
#include <sys/mman.h>

#include <array>
#include <cstdlib>
#include <new>

#ifndef NVFIND_SANITIZED

namespace {

constexpr std::size_t grain = 16;
constexpr std::size_t largest_block = 512;
constexpr std::size_t chunk = 4096;  ///< Its blocks have one size.
constexpr std::size_t chunks = 8192;
constexpr std::size_t pages_at_once = 16;  ///< One call for these costs less than a fault for each.

struct Block {
  Block* next;
};

struct Pool {
  alignas(chunk) std::array<char, chunks * chunk> bytes;
  std::array<unsigned char, chunks> grains;
  std::array<Block*, (largest_block / grain) + 1> unused;
  std::size_t used;
};

Pool pool;

bool add_chunk(std::size_t grains) {
  if (pool.used == chunks) return false;
  char* const start = &pool.bytes[pool.used * chunk];
  constexpr int populate_for_writing =
      23;  // MADV_POPULATE_WRITE, which an older kernel refuses with no harm.
  if (pool.used % pages_at_once == 0) madvise(start, pages_at_once * chunk, populate_for_writing);
  pool.grains[pool.used++] = static_cast<unsigned char>(grains);
  for (std::size_t count = chunk / (grains * grain); count-- > 0;)
    pool.unused[grains] = new (start + (count * grains * grain)) Block{pool.unused[grains]};
  return true;
}

}  // namespace

void* operator new(std::size_t size) {
  const std::size_t grains = size == 0 ? 1 : (size + grain - 1) / grain;
  if (size <= largest_block && (pool.unused[grains] != nullptr || add_chunk(grains))) {
    Block* const block = pool.unused[grains];
    pool.unused[grains] = block->next;
    return block;
  }
  if (void* large = std::malloc(size)) return large;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  const auto offset =
      reinterpret_cast<std::size_t>(memory) - reinterpret_cast<std::size_t>(pool.bytes.data());
  if (offset >= pool.bytes.size()) return std::free(memory);
  Block*& first = pool.unused[pool.grains[offset / chunk]];
  first = new (memory) Block{first};
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

#endif
