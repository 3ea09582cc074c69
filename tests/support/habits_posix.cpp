#include "support/habits.hpp"

#include "base/path.hpp"

namespace nvfind::test {
namespace {

std::string habits_code() { return read_file(NVFIND_SOURCE "/tests/probe/habits.c"); }

void open_to_all(const std::string& path) { std::filesystem::permissions(path, std::filesystem::perms::all); }

}  // namespace

std::string static_tls_code(std::size_t size, std::size_t alignment) {
  return cat("static __thread char block[", size, "] __attribute__((aligned(", alignment,
             "), tls_model(\"initial-exec\")));\nchar* touch(void) { return block; }\n");
}

Habits::Habits() {
  library("found", {"libjit.so.12"});
  library("kit/lib", {"libnet.so.12"});
  open_to_all(program({.soname = {}, .code = habits_code()}, "habits"));
  add_linked("tls", static_tls_code(8192));
  open_to_all(scratch.path());
  // A copy of nvfind that any user can reach, and that a script may remove.
  copy_program(scratch / "own/bin/nvfind");
  std::filesystem::create_directories(scratch / "own/share/nvfind/catalog");
  std::filesystem::copy(NVFIND_SOURCE "/catalog", scratch / "own/share/nvfind/catalog",
                        std::filesystem::copy_options::recursive);
  const std::string module = "lib/nvfind/libnvfind-audit.so";
  write_file(scratch / "own/" + module, read_file(join_path(parent_of(parent_of(NVFIND_PROGRAM)), module)));
  variables.erase("LOAD_LOG");
  variables["LD_LIBRARY_PATH"] = scratch / "found";
  variables["PATH"] = scratch / "bin:/usr/bin:/bin:/usr/sbin";
  variables["TMPDIR"] = scratch / "work/tmp";
  variables["TOP"] = scratch.path();
}

void Habits::add_linked(const std::string& name, const std::string& code, const std::string& own_code) const {
  const std::string soname = cat("lib", name, ".so");
  library("found", {.soname = soname, .code = code});
  const std::string source = scratch / name + ".c";
  write_file(source, habits_code() + own_code);
  run_tool({NVFIND_CC, "-D_GNU_SOURCE", "-o", scratch / "bin/habits-" + name, source, "-Wl,--no-as-needed",
            scratch / "found/" + soname, "-ldl", "-pthread"});
}

Observed Habits::observe(const std::string& script, const std::string& words) const {
  namespace fs = std::filesystem;
  const std::string work = scratch / "work";
  const std::string report = scratch / "report";
  fs::remove_all(work);
  fs::remove(report);
  fs::create_directories(work + "/tmp");
  for (const auto& folder : {work, work + "/tmp"}) open_to_all(folder);
  const std::string watch =
      cat(scratch / "own/bin/nvfind ", words, words == "trace" ? " --output " + report : "", " --");
  const Finished finished =
      run({{"sh", "-c", replace_all(script, "WATCH", words.empty() ? "" : watch)}, variables, work});
  Observed seen{finished.code, finished.out, {}, {}, {}};
  for (const auto& line : split(finished.err, "\n"))
    (line.starts_with("nvfind: ") || line.starts_with("  fix: ") ? seen.said : seen.err) += line + "\n";
  seen.said += read_file(report);
  for (const auto& entry : fs::recursive_directory_iterator(work))
    seen.files[below(entry.path().string(), work)] = entry.is_regular_file() ? read_file(entry.path()) : "";
  return seen;
}

}  // namespace nvfind::test
