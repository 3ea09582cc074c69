// Real shared objects, built by the C compiler.
#include <unistd.h>

#include <filesystem>

#include "base/path.hpp"
#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

constexpr const char* prologue = R"(#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
static void note(void) {
  Dl_info self;
  FILE* log = getenv("LOAD_LOG") ? fopen(getenv("LOAD_LOG"), "a") : NULL;
  if (!log) return;
  dladdr((void*)note, &self);
  fprintf(log, "%s\n", self.dli_fname);
  fclose(log);
}
)";

std::string name_in(const std::string& symbol) { return split(symbol, "?@").at(0); }

std::string source_of(const LibrarySpec& spec) {
  std::string text = prologue;
  for (const auto& symbol : spec.exports) text += cat("int ", name_in(symbol), "(void) { return 42; }\n");
  for (const auto& [library, symbols] : spec.imports) {
    for (const auto& symbol : symbols) {
      const std::string name = name_in(symbol);
      text += cat("int ", name, "(void)", symbol[0] == '?' ? " __attribute__((weak))" : "", ";\n");
      text += cat("__attribute__((used)) static void* use_", name, " = ", name, ";\n");
    }
  }
  text += "__attribute__((constructor)) static void start(void) {\n  note();\n";
  for (const auto& name : spec.opens) text += cat("  dlopen(\"", name, "\", RTLD_NOW);\n");
  return cat(text, "}\n", spec.code, "\n");
}

std::string version_script(const Strings& exports) {
  std::map<std::string, std::string> by_version;
  for (const auto& symbol : exports) {
    if (has(symbol, '@')) by_version[symbol.substr(symbol.find('@') + 1)] += name_in(symbol) + ";";
  }
  std::string script;
  for (const auto& [version, names] : by_version) script += cat(version, " { global: ", names, " };\n");
  return script;
}

std::string build(const LibrarySpec& spec) {
  const std::string source = source_of(spec);
  const std::string script = version_script(spec.exports);
  Strings flags = {spec.is_program ? "-pie" : "-shared", "-fPIC", "-Wl,--no-as-needed",
                   "-Wl,--allow-shlib-undefined"};
  if (!spec.loader.empty()) flags.push_back("-Wl,--dynamic-linker," + spec.loader);
  if (spec.executable_stack) flags.emplace_back("-Wl,-z,execstack");
  if (!spec.soname.empty()) flags.push_back("-Wl,-soname," + spec.soname);
  if (!spec.runpath.empty()) flags.push_back("-Wl,--enable-new-dtags,-rpath," + spec.runpath);
  if (!spec.rpath.empty()) flags.push_back("-Wl,--disable-new-dtags,-rpath," + spec.rpath);
  Strings needs = spec.needs;
  for (const auto& [library, symbols] : spec.imports) add_once(needs, library);
  for (const auto& name : needs) {
    LibrarySpec stand_in{name};
    if (spec.imports.contains(name)) stand_in.exports = spec.imports.at(name);
    flags.push_back(build(stand_in));
  }

  std::string path =
      cat(NVFIND_OBJECTS, "/", std::hash<std::string>()(source + script + join(flags, " ")), ".so");
  if (std::filesystem::exists(path)) return path;
  const Scratch scratch;
  write_file(scratch / "library.c", source);
  write_file(scratch / "versions.map", script);
  const std::string unfinished = cat(path, ".", getpid());
  Strings words = {NVFIND_CC, "-o", unfinished, scratch / "library.c"};
  if (!script.empty()) words.push_back("-Wl,--version-script," + scratch / "versions.map");
  append(words, flags);
  std::filesystem::create_directories(NVFIND_OBJECTS);
  run_tool(words);
  std::filesystem::rename(unfinished, path);
  return path;
}

}  // namespace

std::string build_library(const LibrarySpec& spec) { return read_file(build(spec)); }

}  // namespace nvfind::test
