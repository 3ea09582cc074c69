#include <dlfcn.h>
#include <gnu/libc-version.h>
#include <link.h>
#include <sys/auxv.h>
#include <unistd.h>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

#include <boost/filesystem/operations.hpp>
#include <exception>
#include <span>

#include <cstring>
#include "base/text.hpp"

#include "read/system/input_file.hpp"
#include "read/system/process.hpp"

namespace nvfind::process {
namespace {

std::span<const ElfW(Phdr)> segments(const dl_phdr_info& info) { return {info.dlpi_phdr, info.dlpi_phnum}; }

bool maps(const dl_phdr_info& info, ElfW(Addr) address) {
  return std::ranges::any_of(segments(info), [&](const ElfW(Phdr) & segment) {
    return segment.p_type == PT_LOAD && address - (info.dlpi_addr + segment.p_vaddr) < segment.p_memsz;
  });
}

// Read from memory, because the file may have been replaced since it was loaded.
// NOLINTBEGIN(performance-no-int-to-ptr): the loader reports addresses as integers.
std::string soname_of(const dl_phdr_info& info) {
  ElfW(Addr) strings = 0;
  const ElfW(Dyn)* soname = nullptr;
  for (const auto& segment : segments(info)) {
    if (segment.p_type != PT_DYNAMIC) continue;
    const auto* entry = reinterpret_cast<const ElfW(Dyn)*>(info.dlpi_addr + segment.p_vaddr);
    for (; entry->d_tag != DT_NULL; ++entry) {
      if (entry->d_tag == DT_STRTAB) strings = entry->d_un.d_ptr;
      if (entry->d_tag == DT_SONAME) soname = entry;
    }
  }
  // glibc relocates the pointer only where the dynamic section is writable.
  if (!maps(info, strings)) strings += info.dlpi_addr;
  if (soname == nullptr || !maps(info, strings + soname->d_un.d_val)) return {};
  return reinterpret_cast<const char*>(strings + soname->d_un.d_val);
}

class LoadedImage final : public ByteSource {
 public:
  explicit LoadedImage(const dl_phdr_info& info) : bias_(info.dlpi_addr), segments_(segments(info)) {}

  [[nodiscard]] std::uint64_t bias() const override { return bias_; }
  [[nodiscard]] std::uint64_t size() const override {
    std::uint64_t end = 0;
    for (const auto& segment : segments_)
      end = std::max<std::uint64_t>(end, segment.p_type == PT_LOAD ? segment.p_offset + segment.p_filesz : 0);
    return end;
  }

  [[nodiscard]] std::string read(std::uint64_t offset, std::size_t length) const override {
    std::string bytes(length, '\0');
    for (const auto& segment : segments_) {
      const bool is_readable = segment.p_type == PT_LOAD && (segment.p_flags & PF_R) != 0;
      const std::uint64_t first = std::max<std::uint64_t>(offset, segment.p_offset);
      const std::uint64_t end = std::min<std::uint64_t>(offset + length, segment.p_offset + segment.p_filesz);
      if (is_readable && first < end)
        std::memcpy(&bytes[first - offset],
                    reinterpret_cast<const char*>(bias_ + segment.p_vaddr + first - segment.p_offset),
                    end - first);
    }
    return bytes;
  }

 private:
  std::uint64_t bias_;
  std::span<const ElfW(Phdr)> segments_;
};
// NOLINTEND(performance-no-int-to-ptr)

/// The program, the loader, the C library and we ourselves.
bool lasts(const dl_phdr_info& info, const Module& module) {
#ifdef NVFIND_SANITIZED
  return false;  // A sanitizer takes the reading of whole pages for a fault.
#endif
  const auto has_header = [](const ElfW(Phdr) & segment) {
    return segment.p_type == PT_LOAD && segment.p_offset == 0;
  };
  return (module.is_program || module.holds_nvfind || info.dlpi_addr == getauxval(AT_BASE) ||
          maps(info, reinterpret_cast<ElfW(Addr)>(gnu_get_libc_version()))) &&
         std::ranges::any_of(segments(info), has_header);
}

struct Walk {
  std::vector<Module> modules;
  std::exception_ptr failure;  // An exception must not unwind through the loader's lock.
};

int visit(dl_phdr_info* info, std::size_t /*size*/, void* data) {
  auto& walk = *static_cast<Walk*>(data);
  try {
    walk.modules.push_back({info->dlpi_name == nullptr ? "" : info->dlpi_name, soname_of(*info),
                            walk.modules.empty(), maps(*info, reinterpret_cast<ElfW(Addr)>(&visit))});
    if (lasts(*info, walk.modules.back())) walk.modules.back().image = std::make_shared<LoadedImage>(*info);
    return 0;
  } catch (...) {
    walk.failure = std::current_exception();
    return 1;
  }
}

}  // namespace

std::vector<Module> modules() {
  Walk walk;
  dl_iterate_phdr(visit, &walk);
  if (walk.failure) std::rethrow_exception(walk.failure);
  if (!walk.modules.empty()) walk.modules[0].path = program_path();
  // The kernel's vDSO has a name and no file.
  std::erase_if(walk.modules, [](const Module& module) { return module.path.starts_with("linux-vdso"); });
  return walk.modules;
}

std::string module_holding(const void* address) {
  Dl_info info{};
  return dladdr(address, &info) != 0 && info.dli_fname != nullptr ? info.dli_fname : "";
}

std::string program_path() {
  static const auto& path = *new std::string([] {
    boost::system::error_code ignored;
    return boost::filesystem::read_symlink("/proc/self/exe", ignored).string();
  }());
  return path;
}

bool is_secure() { return getauxval(AT_SECURE) != 0; }

std::map<std::string, std::string> variables() {
  std::map<std::string, std::string> all;
  for (char** entry = environ; entry != nullptr && *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const auto equals = text.find('=');
    if (equals != std::string_view::npos) all.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return all;
}

std::string startup_library_path() {
  static const auto& value = *new std::string([]() -> std::string {
    constexpr std::size_t most = std::size_t{16} << 20U;
    constexpr std::string_view prefix = "LD_LIBRARY_PATH=";
    if (is_secure()) return {};
    const InputFile startup("/proc/self/environ");
    if (startup.problem()) return variables()["LD_LIBRARY_PATH"];
    std::string last;
    for (const auto& entry : split(startup.read(0, most), std::string_view("\0", 1))) {
      if (entry.starts_with(prefix)) last = entry.substr(prefix.size());
    }
    return last;
  }());
  return value;
}

DllFolders dll_folders() { return {}; }

std::optional<std::string> registry_text(const std::string& /*key*/, const std::string& /*name*/) {
  return std::nullopt;
}

Arch machine_arch() { return Platform::host().arch; }

// glibc replaces the kernel's name only on Intel's processors (sysdeps/x86/cpu-features.c).
std::string platform_token() {
#if defined(__x86_64__)
  const auto has_bits = [](unsigned leaf, std::size_t word, unsigned bits) {
    std::array<unsigned, 4> words{};
    return __get_cpuid_count(leaf, 0, words.data(), &words[1], &words[2], &words[3]) != 0 &&
           (words.at(word) & bits) == bits;
  };
  __builtin_cpu_init();
  if (__builtin_cpu_is("intel")) {
    constexpr unsigned avx512_pf_and_er = 3U << 26U;
    if (__builtin_cpu_supports("avx512cd") && has_bits(7, 1, avx512_pf_and_er)) return "xeon_phi";
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        has_bits(7, 1, bit_BMI | bit_BMI2) && has_bits(1, 2, bit_MOVBE | bit_POPCNT) &&
        has_bits(0x80000001, 2, bit_LZCNT))
      return "haswell";
  }
#endif
  return std::string(Platform::host().arch_name());
}

std::vector<std::string> hwcaps() {
  std::vector<std::string> levels;
#if defined(__x86_64__)
  __builtin_cpu_init();
  const bool v2 =
      __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("popcnt");
  const bool v3 =
      v2 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool v4 = v3 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
                  __builtin_cpu_supports("avx512vl");
  if (v4) levels.emplace_back("x86-64-v4");
  if (v3) levels.emplace_back("x86-64-v3");
  if (v2) levels.emplace_back("x86-64-v2");
#endif
  return levels;
}

}  // namespace nvfind::process
