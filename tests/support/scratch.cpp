#include "support/scratch.hpp"

#include <fstream>
#include <random>

#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "read/system/durable.hpp"
#include "read/system/files.hpp"
#include "read/system/input_file.hpp"

namespace nvfind::test {

namespace fs = std::filesystem;

namespace {

/// Tests write `/` between the parts on Windows too.
std::string tidy(const std::string& path) {
  return join_path(path.substr(0, root_length(path)), path.substr(root_length(path)));
}

}  // namespace

fs::path as_path(const std::string& path) {
  // Windows takes more than 260 characters only with this prefix, which std::filesystem does not add.
  const std::string whole = (has_drive(path) && path.size() > 200 ? R"(\\?\)" : "") + tidy(path);
  return std::u8string(whole.begin(), whole.end());
}

std::string as_text(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

Scratch::Scratch() {
  Files files;
  std::random_device random;
  path_ = join_path(files.real(files.enter(as_text(fs::temp_directory_path()))),
                    cat("nvfind-test-", random(), random()));
  durable::make_directories(path_, durable::Readers::all);
}

Scratch::~Scratch() {
  std::error_code ignored;
  // A test may have shut itself out of a directory.
  for (fs::recursive_directory_iterator entry(as_path(path_), ignored), end; entry != end;
       entry.increment(ignored)) {
    if (fs::is_directory(entry->symlink_status(ignored)))
      fs::permissions(*entry, fs::perms::owner_all, ignored);
  }
  disk::remove_quietly(path_);
}

std::string Scratch::operator/(const std::string& relative) const { return join_path(path_, relative); }

std::string read_file(const std::string& path) {
  const InputFile file(Files().enter(path));
  return file.read(0, file.size());
}

void make_directories(const std::string& path) {
  durable::make_directories(tidy(path), durable::Readers::all);
}

void write_file(const std::string& path, const std::string& bytes) {
  make_directories(parent_of(tidy(path)));
  std::ofstream file(as_path(path), std::ios::binary);
  if (!(file << bytes).flush()) throw std::runtime_error("cannot write " + path);
}

void copy_program(const std::string& path) {
  write_file(path, read_file(NVFIND_PROGRAM));
  fs::permissions(as_path(path), fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

std::string write_hermetic_layer(const std::string& directory) {
  for (const char* source : {"wsl", "loader-cache", "driver-directories", "toolkit-root", "system-include",
                             "hpc-sdk", "usr-local", "distribution", "system-python", "registry",
                             "program-files", "program-files-toolkit", "hosted-drivers", "nsight"}) {
    write_file(directory + "/search/sources/" + source + ".yaml", "disabled: true\n");
  }
  write_file(
      directory + "/search/rules.yaml",
      "extends: true\ndriver: {module: /no/such/file}\nversions: {dpkg_metadata: /no/such/directory}\n");
  write_file(directory + "/search/rules.gpus.yaml",
             "extends: true\ndevices: {bus: /no/such/directory, in_use: /no/such/directory}\n"
             "drivers: {board_release: /no/such/file}\n");
  return directory;
}

}  // namespace nvfind::test
