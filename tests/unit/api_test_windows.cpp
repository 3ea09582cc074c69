// The Windows loader, in this process. CTest gives each case a process of its own.
#include <cstdlib>
#include <future>

#include <nvfind/nvfind.hpp>

#include "base/path.hpp"
#include "read/system/process.hpp"
#include "read/system/win32.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/objdump.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

constexpr const char* builtins = "nvrtc-builtins64_124.dll";

void write_dll(const std::string& path) {
  write_file(path, build_dll({{name_of(path), {}, {}, {}, {"answer"}}}));
}

void set_variable(const std::string& name, const std::string& value) {
  REQUIRE(_wputenv_s(win32::wide(name).c_str(), win32::wide(value).c_str()) == 0);
}

std::string path_of(HMODULE module) {
  if (module == nullptr) return {};
  return win32::plain_path(
      win32::fetch([&](wchar_t* text, DWORD size) { return GetModuleFileNameW(module, text, size); }));
}

/// What a library gets when it asks for a companion by bare name.
std::string opened_later(const std::string& name) { return path_of(LoadLibraryW(win32::wide(name).c_str())); }

/// NVRTC in a toolkit, and other builtins first on PATH.
struct Toolkit {
  explicit Toolkit(const std::string& folder = "dir é 日本") : bin(scratch / (folder + "/bin")) {
    for (const auto& path : {library, own, rival}) write_dll(path);
    set_variable("PATH", parent_of(rival));
    set_variable("NVFIND_PREFIX", '"' + parent_of(bin) + '"');
    set_variable("NVFIND_CATALOG_PATH", write_hermetic_layer(scratch / "catalog"));
  }

  Scratch scratch;
  std::string bin;
  std::string library = join_path(bin, "nvrtc64_120_0.dll");
  std::string own = join_path(bin, builtins);
  std::string rival = join_path(scratch / "rival", builtins);
};

/// A product's key under the user's own part of the registry, removed at the end of the scope.
class Registration {
 public:
  Registration() = default;
  Registration(const Registration&) = delete;
  Registration& operator=(const Registration&) = delete;
  ~Registration() { RegDeleteTreeW(HKEY_CURRENT_USER, win32::wide(key).c_str()); }

  void set(const std::string& subkey, const wchar_t* name, const std::string& value) const {
    const std::wstring text = win32::wide(value);
    REQUIRE(RegSetKeyValueW(HKEY_CURRENT_USER, win32::wide(key + subkey).c_str(), name, REG_SZ, text.c_str(),
                            static_cast<DWORD>((text.size() + 1) * sizeof(wchar_t))) == ERROR_SUCCESS);
  }

  std::string key = cat("Software\\nvfind-test-", GetCurrentProcessId());
};

}  // namespace

TEST_CASE("a DLL's directory goes to the front of PATH once, and its companions come from there") {
  const Toolkit toolkit;
  set_variable("PATH", cat(parent_of(toolkit.rival), ";", upper(toolkit.bin), "\\"));
  CHECK(find("nvrtc").path == toolkit.library);
  CHECK(GetModuleHandleW(L"nvrtc64_120_0.dll") == nullptr);

  for (int i = 0; i < 2; ++i) {
    const Library library = Resolver().resolve_and_load({"nvrtc"}).libraries.at(0);
    CHECK(path_of(static_cast<HMODULE>(library.handle)) == toolkit.library);
    CHECK(library.symbol<int()>("answer")() == 42);
  }
  CHECK(process::startup_library_path() == cat(toolkit.bin, ";", parent_of(toolkit.rival)));
  CHECK(win32::utf8(_wgetenv(L"PATH")) == process::startup_library_path());
  CHECK(GetModuleHandleW(win32::wide(builtins).c_str()) == nullptr);
  CHECK(opened_later(builtins) == toolkit.own);

  // The process's default directories are left alone, so the rest of PATH still counts.
  write_dll(toolkit.scratch / "rival/other.dll");
  CHECK(opened_later("other.dll") == toolkit.scratch / "rival/other.dll");
}

TEST_CASE("a DLL that was already loaded gets its own companions too") {
  const Toolkit toolkit;
  set_variable("NVFIND_PREFIX", "");
  HMODULE early = LoadLibraryW(win32::wide(toolkit.library).c_str());
  const Library library = load("NVRTC");
  CHECK(library.handle == early);
  CHECK(library.found_via == "was-already-loaded-from-elsewhere");
  CHECK(opened_later(builtins) == toolkit.own);
  // Ours is a reference of its own.
  FreeLibrary(early);
  CHECK(library.symbol<int()>("answer")() == 42);
}

TEST_CASE("companions are found in a process that has set its default DLL directories") {
  const Toolkit toolkit;
  SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  load("nvrtc");
  CHECK(opened_later(builtins) == toolkit.own);
}

TEST_CASE("a directory that PATH cannot hold has its companions preloaded") {
  const Toolkit toolkit("semi;colon");
  load("nvrtc");
  CHECK(process::startup_library_path() == parent_of(toolkit.rival));
  CHECK(opened_later(builtins) == toolkit.own);
}

TEST_CASE("a DLL loads from a path of more than 260 characters") {
  const Toolkit toolkit(cat(std::string(150, 'a'), "/", std::string(150, 'b'), " é"));
  CHECK(load("nvrtc").path == toolkit.library);
  CHECK(opened_later(builtins) == toolkit.own);
  CHECK(Resolver().resolve({"nvrtc"}).results.at(0).path == toolkit.library);
}

TEST_CASE("a later directory on PATH does not take an earlier DLL's companions") {
  const Toolkit toolkit;
  load("nvrtc");
  write_dll(toolkit.scratch / "rival/cufft64_11.dll");
  CHECK(load("cufft").found_via == "system-search");
  CHECK(process::startup_library_path().starts_with(parent_of(toolkit.rival)));
  CHECK(opened_later(builtins) == toolkit.own);
}

TEST_CASE("a DLL pattern matches a module that is already loaded") {
  const Toolkit toolkit;
  const std::string early = toolkit.scratch / "early/CUPTI64_2031.1.0.dll";
  for (const auto& path :
       {early, join_path(toolkit.bin, "cupti64_2024.1.1.dll"), toolkit.scratch / "early/cudnn_adv64_9.dll"})
    write_dll(path);
  LoadLibraryW(win32::wide(toolkit.scratch / "early/cudnn_adv64_9.dll").c_str());
  HMODULE module = LoadLibraryW(win32::wide(early).c_str());
  CHECK(load("cupti").path == early);
  CHECK(load("cupti").handle == module);
  CHECK(!try_find("cudnn"));
}

TEST_CASE("a plan is refused if a DLL of its name has been loaded since") {
  const Toolkit toolkit;
  const Resolver resolver;
  const Plan plan = resolver.resolve({"nvrtc"});
  write_dll(toolkit.scratch / "rival/NVRTC64_120_0.DLL");
  REQUIRE(!opened_later("nvrtc64_120_0.dll").empty());
  try {
    resolver.load(plan);
    FAIL("it was loaded");
  } catch (const Error& error) {
    CHECK(error.code() == ErrorCode::conflict);
  }
}

TEST_CASE("threads that load at once put a directory on PATH once") {
  const Toolkit toolkit;
  std::vector<std::future<void*>> handles(8);
  for (auto& handle : handles) handle = std::async(std::launch::async, [] { return load("nvrtc").handle; });
  for (auto& handle : handles) CHECK(handle.get() == load("nvrtc").handle);
  CHECK(process::startup_library_path() == cat(toolkit.bin, ";", parent_of(toolkit.rival)));
}

TEST_CASE("Nsight is found through the registry") {
  const Scratch scratch;
  const Registration registration;
  Options options;
  options.catalogs = {scratch / "catalog"};
  write_file(scratch / "catalog/nsys.yaml",
             cat("extends: true\nprogram: {registry: 'HKCU\\", registration.key, "'}"));
  const std::string program = scratch / "Nsight é/target-windows-x64/nsys.exe";
  write_file(program, build_dll({{}, "x86_64", {}, {}, true}));
  const Resolver resolver(options);
  CHECK(!resolver.try_resolve({"nsys"}));

  registration.set("", L"CurrentVersion", "2025.1");
  CHECK_CONTAINS(run_nvfind({"find", "nsys", "--catalog", scratch / "catalog"}).err,
                 "2025.1 names no directory");

  registration.set("\\2025.1", nullptr, scratch / "Nsight é/");
  const Result result = resolver.resolve({"nsys"}).results.at(0);
  CHECK(result.path == program);
  CHECK(result.found_via == "registry");
  CHECK(process::registry_text(R"(HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion)", "ProductName")
            .has_value());
}

TEST_CASE("the site's and the user's catalogs are under ProgramData and APPDATA") {
  const Scratch scratch;
  write_file(scratch / "site é/nvfind/catalog/acme.yaml", "description: site\nlibrary: acme.dll\n");
  write_file(scratch / "user é/nvfind/catalog/acme.yaml", "extends: true\nroots: '%ACME%\\*'\n");
  write_dll(scratch / "acme/2/bin/acme.dll");
  const Variables variables = {
      {"ProgramData", scratch / "site é"}, {"AppData", scratch / "user é"}, {"acme", scratch / "acme"}};
  CHECK(run_nvfind({"load", "acme"}, variables).out == scratch / "acme/2/bin/acme.dll" + "\n");
  CHECK(run_nvfind({"load", "acme", "--isolated"}, variables).code == 2);
}

TEST_CASE("catalog new, install and rollback work on Windows") {
  const Scratch scratch;
  const std::string program = scratch / "préfixe/bin/nvfind.exe";
  copy_program(program);
  write_dll(scratch / "acme é/bin/x64/acme64_2.dll");
  const Variables variables = {{"ProgramData", scratch / "data"}};
  const std::string entry = run({{program, "catalog", "new", scratch / "acme é/bin/x64/acme64_2.dll"}}).out;
  CHECK_CONTAINS(entry, "windows: [acme64_2.dll]");
  write_file(scratch / "release/more/acme.yaml", entry);
  for (const std::string version : {"2031.1", "2031.2", "2031.3"}) {
    write_file(scratch / "release/VERSION", version);
    CHECK(run({{program, "catalog", "install", scratch / "release"}, variables}).err.empty());
    CHECK_CONTAINS(run({{program, "--version"}, variables}).out, cat("catalog ", version, " (update"));
  }
  CHECK(run({{program, "load", "acme"}, variables}).out == scratch / "acme é/bin/x64/acme64_2.dll" + "\n");
  for (const char* left : {"catalog 2031.2 (update", "catalog 2031.1 (update"}) {
    CHECK(run({{program, "catalog", "rollback"}, variables}).code == 0);
    CHECK_CONTAINS(run({{program, "--version"}, variables}).out, left);
  }
  CHECK(run({{program, "catalog", "rollback"}, variables}).code == 0);
  CHECK(run({{program, "load", "acme"}, variables}).code == 2);
}

TEST_CASE("a release installs from an archive on Windows") {
  const Scratch scratch;
  const std::string program = scratch / "préfixe/bin/nvfind.exe";
  copy_program(program);
  const Variables variables = {{"ProgramData", scratch / "data"}, {"TMP", scratch / "tmp é"}};
  make_directories(scratch / "tmp é");
  for (const std::string name : {"release.tar.gz", "release.zip"}) {
    const Finished installed =
        run({{program, "catalog", "install", cat(NVFIND_ARCHIVES "/", name)}, variables});
    CHECK_CONTAINS(installed.out, "installed catalog 2031.1");
    CHECK_CONTAINS(run({{program, "catalog", "show", "acme"}, variables}).out, "acme64_2.dll");
    CHECK(run({{program, "catalog", "rollback"}, variables}).code == 0);
  }
  CHECK(std::filesystem::is_empty(as_path(scratch / "tmp é")));
}

#ifdef NVFIND_LINKED_DLL
TEST_CASE("the PE reader agrees with objdump on a DLL that a real linker made") {
  check_against_objdump(read_file(NVFIND_LINKED_DLL), read_file(NVFIND_LINKED_DUMP));
}
#endif

}  // namespace nvfind::test
