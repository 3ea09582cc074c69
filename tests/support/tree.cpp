#include "support/tree.hpp"

#include <filesystem>

#include "base/path.hpp"
#include "support/fatbin.hpp"
#include "support/image.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

namespace fs = std::filesystem;

/// "a{1,2}" gives "a1" and "a2".
Strings expand_braces(const std::string& text) {
  const auto open = text.find('{');
  if (open == std::string::npos) return {text};
  const auto close = text.find('}', open);
  Strings all;
  for (const auto& choice : split(text.substr(open + 1, close - open - 1), ",")) {
    append(all, expand_braces(text.substr(0, open) + choice + text.substr(close + 1)));
  }
  return all;
}

void make_executable(const std::string& path) {
  fs::permissions(as_path(path), fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

std::string note_of(const std::string& text) {
  Image note;
  note.set(0, 19, 4);
  note.set(4, text.size() + 1, 4);
  note.set(8, 0, 4);
  note.bytes += "NVIDIA Corporation" + std::string(2, '\0') + text;
  note.add_zeros(8);
  return note.bytes;
}

class TreeBuilder {
 public:
  TreeBuilder(std::string top, Platform target, bool live)
      : top_(std::move(top)), target_(target), live_(live) {}

  void build(const std::string& path, const YAML::Node& node) const {
    const std::string word = node.IsScalar() ? replace_all(node.Scalar(), "$T", top_) : "";
    if (node.IsMap() && node["text"]) {
      write_file(path, replace_all(node["text"].as<std::string>(), "$T", top_));
    } else if (node.IsMap() || word == "lib") {
      write_file(path, binary(path, node.IsMap() ? node : YAML::Node(YAML::NodeType::Map)));
      if (node.IsMap() && node["program"]) make_executable(path);
      if (node.IsMap() && node["link"])
        make_link(join_path(parent_of(path), node["link"].as<std::string>()), name_of(path));
    } else if (word.starts_with("-> ")) {
      make_link(path, word.substr(3));
    } else if (word == "dir") {
      make_directories(path);
    } else if (word == "closed") {
      close_to_all(path);
    } else if (word == "fifo") {
      make_fifo(path);
    } else if (word == "program") {
      write_file(path, "#!/bin/sh\n");
      make_executable(path);
    } else if (word == "file" || word == "empty") {
      write_file(path, word == "file" ? "content\n" : "");
    } else {
      throw std::runtime_error("unknown kind of file: " + word);
    }
  }

 private:
  [[nodiscard]] std::string binary(const std::string& path, const YAML::Node& node) const {
    require_known_keys(node, {"soname", "needs", "runpath", "rpath", "exports", "imports", "opens", "code",
                              "machine", "cut", "link", "delayed", "file_version", "program",
                              "executable_stack", "pad", "strings", "gpu_code", "compat_note"});
    LibrarySpec spec{node["soname"].as<std::string>(node["link"].as<std::string>(name_of(path))),
                     strings_of(node["needs"]),
                     node["runpath"].as<std::string>(""),
                     node["rpath"].as<std::string>(""),
                     strings_of(node["exports"]),
                     {},
                     strings_of(node["opens"]),
                     node["code"].as<std::string>("")};
    spec.executable_stack = node["executable_stack"].as<bool>(false);
    if (node["program"].as<bool>(false)) {
      spec.soname.clear();
      spec.code = "int main(void) { return 0; }";
      spec.is_program = true;
    }
    for (const auto& text : strings_of(node["strings"]))
      spec.code += cat("\nconst char* text_", spec.code.size(), " = \"", text, "\";");
    const std::string gpu_code = fatbin_of(strings_of(node["gpu_code"]));
    if (!gpu_code.empty()) spec.code += section_in_c(".nv_fatbin", gpu_code);
    if (node["compat_note"])
      spec.code +=
          section_in_c(".note.cuda.fwd_compatibility", note_of(node["compat_note"].as<std::string>()));
    for (const auto& import : node["imports"])
      spec.imports[import.first.as<std::string>()] = strings_of(import.second);
    auto machine = node["machine"].as<std::string>(std::string(target_.arch_name()));
    if (machine == "foreign") machine = target_.arch == Arch::aarch64 ? "x86_64" : "aarch64";
    const bool is_program = lower(path).ends_with(".exe");
    std::string bytes =
        is_program || is_dll_name(spec.soname) || is_dll_name(path)
            ? build_dll({spec, machine, strings_of(node["delayed"]), node["file_version"].as<std::string>(""),
                         is_program || spec.soname.ends_with(".exe"), live_, gpu_code})
            : as_machine(build_library(spec), machine);
    bytes.resize(node["pad"].as<std::size_t>(bytes.size()));
    return bytes.substr(0, node["cut"].as<std::size_t>(bytes.size()));
  }

  std::string top_;
  Platform target_;
  bool live_;
};

}  // namespace

Strings strings_of(const YAML::Node& node) {
  if (!node) return {};
  return node.IsScalar() ? Strings{node.Scalar()} : node.as<Strings>();
}

void require_known_keys(const YAML::Node& node, const Strings& known) {
  for (const auto& field : node) {
    if (!has(known, field.first.Scalar()))
      throw std::runtime_error("unknown key in a layout: " + field.first.Scalar());
  }
}

void build_tree(const YAML::Node& files, const std::string& top, Platform target, bool live) {
  const TreeBuilder builder(top, target, live);
  for (const auto& file : files) {
    for (const auto& path : expand_braces(file.first.Scalar()))
      builder.build(join_path(top, path.substr(1)), file.second);
  }
}

}  // namespace nvfind::test
