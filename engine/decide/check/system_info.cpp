#include "decide/check/system_info.hpp"

namespace nvfind {
namespace {

constexpr std::size_t longest_release_note = 4096;

}  // namespace

std::string os_release(Files& files, const std::string& key) {
  for (const char* path : {"/etc/os-release", "/usr/lib/os-release"}) {
    for (const auto& line : split(files.read(files.enter(path), longest_release_note).value_or(""), "\r\n")) {
      if (line.starts_with(key + "=")) return std::string(trim(line.substr(key.size() + 1), "\"' "));
    }
  }
  return {};
}

SystemInfo describe_system(const Context& context) {
  const auto known = [](std::string_view text) {
    return text.empty() ? std::nullopt : std::optional<std::string>(text);
  };
  Files& files = context.files;
  const Platform platform = context.target.platform;
  SystemInfo system{NVFIND_VERSION,     platform.name(), {}, {}, {}, context.environment.home(),
                    known(files.root())};
  if (platform.is_windows() || (platform != Platform::host() && !files.has_sysroot())) return system;
  system.os = known(os_release(files, "PRETTY_NAME"));
  system.kernel =
      known(trim(files.read(files.enter("/proc/sys/kernel/osrelease"), longest_release_note).value_or("")));
  system.glibc = known(context.machine.glibc().text);
  return system;
}

std::string without_uuids(const std::string& list) {
  std::string text = list;
  for (const std::string_view kind : {"GPU-", "MIG-"}) {
    for (auto at = text.find(kind); at != std::string::npos; at = text.find(kind, at + 1)) {
      const std::size_t start = at + kind.size();
      if (at == 0 || has(std::string_view(", \"'"), text[at - 1]))
        text.replace(start, text.find(',', start) - start, "...");
    }
  }
  return text;
}

}  // namespace nvfind
