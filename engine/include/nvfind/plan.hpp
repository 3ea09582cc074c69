// What resolving and loading give back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <nvfind/fix.hpp>
#include <nvfind/record.hpp>

namespace nvfind {

struct Warning {
  std::string code;
  std::string message;
  std::string fix;  ///< A command or an instruction; may be empty.
  Cause cause{};
  Fix steps{};  ///< `fix` as data.

  bool operator==(const Warning& other) const {
    return code == other.code && message == other.message && fix == other.fix;
  }
};

/// The answer to one request.
struct Result {
  std::string name;  ///< As the catalog spells it.
  Kind kind = Kind::library;
  std::string path;  ///< Absolute. For headers, the directory to pass to -I.
  std::string found_via;
  std::optional<std::string> version;
  std::optional<std::string> cuda;  ///< "12.4", or "12" if the minor is unknown.
};

enum class Role {
  requested,
  dependency,
  companion,  ///< A file that its library opens later by bare name.
  system,  ///< A library outside the catalog that has to be loaded first: the loader would miss it, or take
           ///< an older one.
};

NVFIND_API std::string_view to_string(Role role);

/// What tells that a file has changed.
struct Stamp {
  std::string path;  ///< The file as it was found; for headers, the marker.
  std::uint64_t size = 0;
  std::optional<std::int64_t> modified;  ///< In nanoseconds. If there is none, only the size counts.
};

struct File {
  std::string name;
  Kind kind = Kind::library;
  Role role = Role::requested;
  std::string path;
  std::string found_via;
  std::string soname;
  std::vector<std::size_t> needs;  ///< Its dependencies and companions, as indices into `Plan::files`.
  bool driver = false;             ///< It belongs to the driver, and must not be shipped.
  bool preload = true;             ///< False for a companion that its library finds unaided.
  bool deepbind = false;           ///< Loaded with RTLD_DEEPBIND.
  bool loaded = false;             ///< The process had it already.
  std::string
      dll_directory{};    ///< On Windows, what `load` puts at the front of PATH for the DLLs that it opens.
  std::string request{};  ///< The shortest request for it; empty for a companion or a system library.
  std::optional<std::string> version{};
  std::optional<std::string> cuda{};
  Stamp stamp{};
  bool stub = false;  ///< It only serves to link against, and must not be shipped.
  /// The version that a range is held to: its package's. It ends in ".*" if only that much is known.
  std::optional<std::string> release{};
  std::vector<std::string> opens{};  ///< The requests of the plan's libraries that it opens for some work.
  /// A library opens it only for some work, so it is run and shipped with, but not loaded.
  bool late = false;
  std::optional<unsigned> cuda_major{};  ///< `cuda` as numbers.
  std::optional<unsigned> cuda_minor{};
};

struct Plan {
  std::vector<Result> results;  ///< In the order of the requests.
  std::vector<File> files;      ///< In the order of loading.
  std::vector<Warning> warnings;
  Record record;
  std::string target;
  bool for_this_process = true;
  std::vector<std::string> missing_drivers;  ///< Needed driver libraries that this machine lacks.
  /// The libraries outside the catalog that its files get from outside the system's directories, such as a
  /// conda environment's libstdc++. `preload` says that the system's own copy would not do.
  std::vector<File> system_libraries;
  /// The variables that the answer depended on; those that are unset have no value.
  std::map<std::string, std::optional<std::string>> variables;
  /// It was read from a file, so the machine that loads it may have a driver that its maker lacked.
  bool saved = false;
};

/// A result that has been loaded. Libraries are never unloaded, so copies stay valid.
struct NVFIND_API Library : Result {
  void* handle = nullptr;  ///< From dlopen, or an HMODULE; null if the result is not a library.

  /// The address of an exported symbol; throws `Error` if there is none.
  [[nodiscard]] void* address(const std::string& symbol_name) const;

  /// `F` is a function type, or a pointer to one.
  template <class F>
  [[nodiscard]] auto symbol(const std::string& symbol_name) const {
    return reinterpret_cast<std::remove_pointer_t<F>*>(address(symbol_name));
  }
};

struct Loaded {
  Plan plan;                       ///< With the warnings of the load added.
  std::vector<Library> libraries;  ///< One for each of the plan's results.
};

}  // namespace nvfind
