#include "read/system/attributes.hpp"
#include "read/system/win32.hpp"

namespace nvfind::durable {

bool copy_attributes(const std::string& model, const std::string& path) {
  constexpr SECURITY_INFORMATION parts =
      OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;
  const auto security_of = [](const std::string& file) {
    DWORD size = 0;
    GetFileSecurityW(win32::long_path(file).c_str(), parts, nullptr, 0, &size);
    std::vector<char> bytes(size);
    if (GetFileSecurityW(win32::long_path(file).c_str(), parts, bytes.data(), size, &size) == 0)
      bytes.clear();
    return bytes;
  };
  std::vector<char> wanted = security_of(model);
  return !wanted.empty() && (wanted == security_of(path) ||
                             SetFileSecurityW(win32::long_path(path).c_str(), parts, wanted.data()) != 0);
}

}  // namespace nvfind::durable
