// Views of a plan for builds and packagers. `Resolver` makes them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nvfind/plan.hpp>

namespace nvfind {

/// Directories for the front of a list, such as PATH.
struct Setting {
  std::string variable;
  std::vector<std::string> directories;
};

/// The variables under which a program gets a plan's files, as far as variables can do that.
struct Settings {
  std::vector<Setting> settings;
  std::string script;  ///< For sh, or for PowerShell if the target is Windows.
  std::vector<Warning> warnings;
};

/// How a program is started with a plan's files.
struct Launch {
  std::vector<std::string> command;
  std::string program;  ///< The command's file; empty if there is none.
  std::map<std::string, std::string>
      links;                          ///< Name to file: a private directory, first on the library path.
  std::vector<std::string> preloads;  ///< Those of the links that a DT_RPATH would shadow.
  std::vector<Setting> settings;
  std::vector<Warning> warnings;
  std::map<std::string, std::string> variables{};  ///< Set as a whole.
};

struct LaunchOptions {
  bool enforce = false;  ///< Give the plan's files whatever path the program asks for.
  bool quiet = false;    ///< Without requests: do not tell of the files that are supplied.
  bool toolkit = false;  ///< Give a build one toolkit directory, which has the requests in it.
  bool dry_run = false;  ///< Do not write that directory.
};

/// Replaces this process with the program. On Windows it waits for it, and returns its exit code. Throws
/// `load-failed` if it cannot be started.
NVFIND_API int run(const Launch& launch);

/// What it takes to use one request.
struct BuildTarget {
  Result result;
  std::vector<std::string> include_directories;
  std::vector<std::string> link_items;  ///< Files and linker options, in order, without the run path.
  std::string
      name{};  ///< For a build system: the request's name as it was spelled, and its kind as a suffix.
};

struct BuildFlags {
  std::vector<std::string> cflags;
  std::vector<std::string> libs;
  std::vector<BuildTarget> targets;  ///< One for each request.
  Plan plan;                         ///< With the headers that were added, and all the warnings.
};

/// A catalog library that scanned files are linked against.
struct Need {
  std::string name;
  std::string file_name;  ///< As they ask for it.
  std::optional<std::string> cuda;
  bool driver = false;   ///< It must never be shipped.
  bool shipped = false;  ///< It is among the scanned files.
  std::vector<std::string> needed_by;
  std::optional<std::string> path;  ///< Where it is on this machine, if it is.
  std::vector<File> files;          ///< Then also all that its plan has.
  std::optional<std::string> pypi;  ///< A requirement.
  std::optional<std::string> conda;
  std::optional<std::string> wheel_directory;
};

struct Scan {
  std::string target;
  std::vector<std::string> files;   ///< The libraries and programs that were read.
  std::optional<std::string> cuda;  ///< The one major that all the needs allow, if there is one.
  std::vector<Need> needs;
  std::vector<Warning> warnings;
  std::optional<std::string> cuda_package{};  ///< The conda package that pins the major.
  std::vector<Need> may_open{};               ///< Named only in the files' strings. No format has these.
};

/// "auditwheel", "rpath", "delvewheel", "pip", "conda" and "rattler".
NVFIND_API std::vector<std::string> scan_formats();

/// What a packaging tool takes. `depth` counts the folders between site-packages and the scanned files, for
/// "rpath". Throws `usage` if the format is unknown, or cannot hold the answer.
NVFIND_API std::string format_scan(const Scan& scan, std::string_view format, unsigned depth = 1);

struct BundledFile {
  std::string source;
  std::string path;  ///< Under the bundle, with `/` between its parts.
  std::uint64_t size = 0;
  std::string link{};  ///< If it is a symbolic link, what that holds.
};

struct Bundle {
  std::string directory;
  std::vector<BundledFile> files;
  std::vector<std::string> left_out;  ///< The driver's files.
  bool written = false;
  std::vector<Warning> warnings;
  /// From `bundle_for`: the other libraries of the installations that it draws on. They have no `path`.
  std::vector<BundledFile> unused{};
};

struct BundleOptions {
  bool dry_run = false;
  /// Called before it writes anything and then as it copies, with the bytes done and in all. If it throws,
  /// nothing is left behind.
  std::function<void(std::uint64_t done, std::uint64_t total)> progress;
};

}  // namespace nvfind
