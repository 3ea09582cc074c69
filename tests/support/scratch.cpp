#include "support/scratch.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace nvfind::test {

namespace fs = std::filesystem;

Scratch::Scratch() : path_(fs::canonical(fs::temp_directory_path()) / "nvfind-test-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
  fs::permissions(
      path_, fs::perms::others_read | fs::perms::others_exec | fs::perms::group_read | fs::perms::group_exec,
      fs::perm_options::add);
}

Scratch::~Scratch() {
  std::error_code ignored;
  // A test may have shut itself out of a directory.
  for (fs::recursive_directory_iterator entry(path_, ignored), end; entry != end; entry.increment(ignored)) {
    if (fs::is_directory(entry->symlink_status(ignored)))
      fs::permissions(*entry, fs::perms::owner_all, ignored);
  }
  fs::remove_all(path_, ignored);
}

std::string read_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

void write_file(const std::string& path, const std::string& bytes) {
  fs::create_directories(fs::path(path).parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes).flush()) throw std::runtime_error("cannot write " + path);
}

void make_link(const std::string& path, const std::string& target) {
  fs::create_directories(fs::path(path).parent_path());
  fs::create_symlink(target, path);
}

std::string write_hermetic_layer(const std::string& directory) {
  for (const char* source : {"wsl", "loader-cache", "driver-directories", "toolkit-root", "system-include",
                             "hpc-sdk", "usr-local", "distribution", "system-python"}) {
    write_file(directory + "/search/sources/" + source + ".yaml", "disabled: true\n");
  }
  write_file(directory + "/search/rules.yaml", "extends: true\ndriver: {module: /no/such/file}\n");
  return directory;
}

}  // namespace nvfind::test
