#pragma once

#include <string>

namespace nvfind::test {

/// A new directory, removed with all in it at the end of the scope.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::string& path() const { return path_; }
  std::string operator/(const std::string& relative) const { return path_ + "/" + relative; }

 private:
  std::string path_;
};

std::string read_file(const std::string& path);

/// These make the directories above `path`.
void write_file(const std::string& path, const std::string& bytes);
void make_link(const std::string& path, const std::string& target);

/// Writes a catalog layer that drops the sources which look at this machine's own directories.
std::string write_hermetic_layer(const std::string& directory);

}  // namespace nvfind::test
