#include "support/fuzz_targets.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>

#include <nvfind/nvfind.hpp>

#include "act/json/saved_plan.hpp"
#include "base/text.hpp"
#include "read/binary/archive.hpp"
#include "read/binary/bitcode.hpp"
#include "read/binary/elf.hpp"
#include "read/binary/gpu_code.hpp"
#include "read/binary/loader_cache.hpp"
#include "read/binary/pe.hpp"
#include "read/binary/strings.hpp"
#include "read/binary/stub.hpp"
#include "read/catalog/layer_index.hpp"
#include "read/packages/requirements.hpp"
#include "support/fatbin.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"

namespace nvfind::test {
namespace {

template <class Reader>
bool accepts(Reader reader, const std::string& bytes) {
  try {
    reader(MemorySource(bytes));
    return true;
  } catch (const Malformed&) {
    return false;
  }
}

void require_json(const std::string& text) {
  if (!nlohmann::json::accept(text)) throw std::logic_error("not JSON: " + text);
}

void require_printable(const Error& error) {
  const std::string text = replace_all(error.what(), "\n", "");
  if (printable(text) != text) throw std::logic_error("not printable: " + printable(text));
  require_json(to_json(error));
}

LibrarySpec linked(const std::string& name, const std::string& need) {
  return {name, {}, "$ORIGIN/../x", {}, {"one@V_1", "bare"}, {{need, {"use@D_1"}}}};
}

bool read_as_elf(const std::string& bytes) {
  accepts([](const ByteSource& source) { read_archive_abi(source); }, bytes);
  accepts([](const ByteSource& source) { check_bitcode(source); }, bytes);
  accepts([](const ByteSource& source) { read_constant_strings(source, false, {"one"}); }, bytes);
  accepts([](const ByteSource& source) { only_returns(source, "bare", 42); }, bytes);
  return accepts(
      [](const ByteSource& source) {
        const Abi machine = read_elf(source).abi;
        if (machine.is_64_bit && machine.little_endian) read_elf_symbols(source);
      },
      bytes);
}

Strings elf_seeds() {
  return {build_library(linked("liba.so.1", "libb.so.2")), build_library({"", {"libb.so.2"}, {}, "/r"})};
}

bool read_as_pe(const std::string& bytes) {
  accepts(read_pe_file_version, bytes);
  accepts(read_pe_symbols, bytes);
  accepts([](const ByteSource& source) { read_constant_strings(source, true, {"one"}); }, bytes);
  return accepts(read_pe, bytes);
}

Strings pe_seeds() {
  const LibrarySpec library{"a.dll", {"c.dll"}, {}, {}, {"one", "two"}, {{"b.dll", {"use", "#17"}}}};
  return {build_dll({library, "x86_64", {"late.dll"}, "32.0.15.6094"}), build_dll({library, "arm64x"})};
}

bool read_as_cache(const std::string& bytes) {
  constexpr std::uint32_t x86_64 = 0x0303;
  constexpr std::uint32_t aarch64 = 0x0A03;
  const LoaderCache cache(bytes);
  return cache.lookup("liba.so.1", x86_64, {"x86-64-v3"}).size() +
             cache.lookup("liba.so.1", aarch64, {}).size() >
         0;
}

Strings cache_seeds() {
  Strings seeds = {loader_cache_of({"/lib/liba.so.1", "/sbsa/liba.so.1"})};
  if (Platform::host().arch != Arch::x86_64) return seeds;
  const Scratch root;
  for (const char* folder : {"a", "a/glibc-hwcaps/x86-64-v3"})
    write_file(root / folder + "/liba.so.1", build_library({"liba.so.1"}));
  write_file(root / "conf", "/a");
  for (const char* format : {"new", "compat"}) {
    run_tool({"/sbin/ldconfig", "-X", "-i", "-c", format, "-r", root.path(), "-C", "/cache", "-f", "/conf"});
    seeds.push_back(read_file(root / "cache"));
  }
  return seeds;
}

/// The first byte chooses one of these, and the rest is its content.
const Strings& fuzzed_files() {
  static const Strings files = {"nvrtc.yaml", "search/order.yaml", "search/rules.yaml",
                                "search/sources/cuda-path.yaml", "search/layouts/toolkit.yaml"};
  return files;
}

bool read_as_catalog(const std::string& bytes) {
  static const Kit kit;
  if (bytes.empty()) return false;
  const std::string& file = fuzzed_files()[static_cast<unsigned char>(bytes[0]) % fuzzed_files().size()];
  // Most inputs end here, which is far quicker than a search.
  CatalogProblems problems;
  read_document(std::make_shared<SourceFile>(SourceFile{file, bytes.substr(1)}),
                identify(file).value_or(DocumentId()).type, problems);
  if (!problems.empty()) {
    require_printable(BadCatalog(problems));
    return false;
  }

  const std::string layer = kit.scratch / "fuzzed";
  std::filesystem::remove_all(layer);
  write_file(cat(layer, "/", file), bytes.substr(1));
  Options options;
  options.catalogs = {layer};
  options.sysroot = kit.scratch.path();
  options.environment = Variables{{"CUDA_HOME", "/kit"}};
  try {
    require_json(to_json(show_entry(file.substr(0, file.rfind('.')), options)));
    require_json(to_json(Resolver(options).resolve({"nvrtc"})));
    return true;
  } catch (const Error& error) {
    require_printable(error);
    return error.code() == ErrorCode::not_found;
  }
}

Strings catalog_seeds() {
  Strings seeds;
  for (const auto& file : fuzzed_files()) {
    const std::string folder = file.starts_with("search/") ? "" : "toolkit/";
    seeds.push_back(static_cast<char>(seeds.size()) +
                    read_file(cat(NVFIND_SOURCE "/catalog/", folder, file)));
  }
  for (const char* entry : {"profiling/cupti", "toolkit/cublas", "programs/nsys"})
    seeds.push_back('\0' + read_file(cat(NVFIND_SOURCE "/catalog/", entry, ".yaml")));
  return seeds;
}

bool read_as_plan(const std::string& bytes) {
  try {
    require_json(to_json(parse_saved_plan(bytes, "plan.json", "/plans")));
    return true;
  } catch (const Error& error) {
    require_printable(error);
    return false;
  }
}

Strings plan_seeds() {
  const Kit kit;
  Options options;
  options.environment = kit.variables;
  const Resolver resolver(options);
  const Bundle bundle = resolver.bundle({"nvrtc"}, kit.scratch / "bundle");
  return {to_json(resolver.resolve({"cublas", "headers:nvrtc"})),
          read_file(bundle.directory + "/nvfind-bundle.json")};
}

bool read_as_gpu_code(const std::string& bytes) {
  return accepts([](const ByteSource& source) { read_gpu_code(source, {{30, 1200}}); }, bytes);
}

Strings gpu_code_seeds() {
  const std::string code = fatbin_of({"sm_52+empty", "sm_80+zstd sm_90a compute_100f@8.8 sm_90+lto"});
  return {build_library({.soname = "liba.so",
                         .code = section_in_c(".nv_fatbin", code) + section_in_c("__nv_relfatbin", code)}),
          build_dll({.library = {"a.dll"}, .gpu_code = code})};
}

bool read_as_requirements(const std::string& bytes) {
  auto all = parse_wheel_requirements(bytes, Platform::host());
  append(all, parse_conda_requirements(bytes).value_or(std::vector<PackageRequirement>()));
  for (const PackageRequirement& each : all) {
    if (each.range && Range::parse(each.range.floor() ? each.range.floor().text() : "==1").text().empty())
      throw std::logic_error("a lower bound is lost");
  }
  return !all.empty();
}

Strings requirements_seeds() {
  return {
      "Name: a\nRequires-Dist: b[c,d] (>=1.2rc1,<2) ; (os_name != 'nt' or python_version<'3') and\n"
      " extra == \"e\"\nRequires-Dist: f==1.2.*\n\ntext",
      R"({"constrains": ["a <1.0a0"], "depends": ["b >=9.10.2.21,<10.0a0", "c 1.2 build", "d 1|2"]})"};
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets = {
      {"elf", {read_as_elf, elf_seeds}},
      {"pe", {read_as_pe, pe_seeds}},
      {"cache", {read_as_cache, cache_seeds}},
      {"catalog", {read_as_catalog, catalog_seeds}},
      {"plan", {read_as_plan, plan_seeds}},
      {"requirements", {read_as_requirements, requirements_seeds}},
      {"gpu-code", {read_as_gpu_code, gpu_code_seeds}}};
  return targets;
}

}  // namespace nvfind::test
