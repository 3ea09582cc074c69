#include "base/platform.hpp"

#include "base/text.hpp"

namespace nvfind {

static_assert(sizeof(void*) == 8, "NVIDIA's libraries are for 64-bit processes only");

Platform Platform::host() {
#if defined(__linux__) && defined(__x86_64__)
  return {Os::gnu_linux, Arch::x86_64};
#elif defined(__linux__) && defined(__aarch64__)
  return {Os::gnu_linux, Arch::aarch64};
#elif defined(_WIN32) && (defined(_M_X64) || defined(__x86_64__))
  return {Os::windows, Arch::x86_64};
#elif defined(_WIN32) && (defined(_M_ARM64) || defined(__aarch64__))
  return {Os::windows, Arch::aarch64};
#else
#error "nvfind builds for Linux and Windows, on x86_64 and aarch64"
#endif
}

std::vector<Platform> Platform::all() {
  return {{Os::gnu_linux, Arch::x86_64},
          {Os::gnu_linux, Arch::aarch64},
          {Os::windows, Arch::x86_64},
          {Os::windows, Arch::aarch64}};
}

std::optional<Platform> Platform::parse(std::string_view name) {
  for (const Platform platform : all()) {
    if (platform.name() == name) return platform;
  }
  return std::nullopt;
}

std::string Platform::name() const { return cat(os_name(), "-", arch_name()); }

std::string Platform::multiarch() const { return cat(arch_name(), "-linux-gnu"); }

Strings Platform::split_list(std::string_view value) const {
  if (!is_windows()) return split(value, ":");
  // An element that holds a semicolon is written in double quotes.
  Strings elements(1);
  bool quoted = false;
  for (const char c : value) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c == ';' && !quoted) {
      elements.emplace_back();
    } else {
      elements.back() += c;
    }
  }
  std::erase(elements, "");
  return elements;
}

PathList PathList::run_path() {
  return {"a run path", {":", "$ORIGIN", "$LIB", "$PLATFORM", "${ORIGIN}", "${LIB}", "${PLATFORM}"}};
}

PathList PathList::variable(const std::string& name, Platform platform) {
  if (!name.starts_with("LD_")) return {name, {std::string(platform.list_separator())}};
  PathList list{name, run_path().marks};
  list.marks.emplace_back(name == "LD_PRELOAD" ? " " : ";");
  return list;
}

std::string PathList::mark_in(std::string_view directory) const {
  const auto found = std::ranges::find_if(
      marks, [&](const std::string& mark) { return directory.find(mark) != std::string_view::npos; });
  return found == marks.end() ? "" : *found;
}

bool Platform::in_scope(std::string_view scope) const {
  return scope == "all" || scope == os_name() || scope == name();
}

}  // namespace nvfind
