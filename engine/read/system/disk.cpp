#include "read/system/disk.hpp"

#include <boost/filesystem/operations.hpp>

#include "read/system/disk_path.hpp"

namespace nvfind::disk {

bool same_file(const std::string& a, const std::string& b) {
  boost::system::error_code failure;
  return boost::filesystem::equivalent(native(a), native(b), failure);
}

void remove_quietly(const std::string& path) {
  boost::system::error_code ignored;
  boost::filesystem::remove_all(native(path), ignored);
}

}  // namespace nvfind::disk
