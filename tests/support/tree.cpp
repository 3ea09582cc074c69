#include "support/tree.hpp"

#include <sys/stat.h>

#include <filesystem>

#include "base/path.hpp"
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

std::string library_bytes(const std::string& path, const YAML::Node& node) {
  require_known_keys(node, {"soname", "needs", "runpath", "rpath", "exports", "imports", "opens", "code",
                            "machine", "cut", "link"});
  LibrarySpec spec{node["soname"].as<std::string>(node["link"].as<std::string>(name_of(path))),
                   strings_of(node["needs"]),
                   node["runpath"].as<std::string>(""),
                   node["rpath"].as<std::string>(""),
                   strings_of(node["exports"]),
                   {},
                   strings_of(node["opens"]),
                   node["code"].as<std::string>("")};
  for (const auto& import : node["imports"])
    spec.imports[import.first.as<std::string>()] = strings_of(import.second);
  std::string bytes = build_library(spec);
  if (node["machine"]) bytes = as_machine(bytes, node["machine"].as<std::string>());
  return bytes.substr(0, node["cut"].as<std::size_t>(bytes.size()));
}

void build_one(const std::string& path, const YAML::Node& node, const std::string& top) {
  const std::string word = node.IsScalar() ? replace_all(node.Scalar(), "$T", top) : "";
  if (node.IsMap() && node["text"]) {
    write_file(path, replace_all(node["text"].as<std::string>(), "$T", top));
  } else if (node.IsMap() || word == "lib") {
    write_file(path, library_bytes(path, node.IsMap() ? node : YAML::Node(YAML::NodeType::Map)));
    if (node.IsMap() && node["link"])
      make_link(join_path(parent_of(path), node["link"].as<std::string>()), name_of(path));
  } else if (word.starts_with("-> ")) {
    make_link(path, word.substr(3));
  } else if (word == "dir") {
    fs::create_directories(path);
  } else if (word == "closed") {
    fs::permissions(path, fs::perms::none);
  } else if (word == "fifo") {
    fs::create_directories(parent_of(path));
    mkfifo(path.c_str(), 0644);
  } else if (word == "program") {
    write_file(path, "#!/bin/sh\n");
    fs::permissions(path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
  } else if (word == "file" || word == "empty") {
    write_file(path, word == "file" ? "content\n" : "");
  } else {
    throw std::runtime_error("unknown kind of file: " + word);
  }
}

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

void build_tree(const YAML::Node& files, const std::string& top) {
  for (const auto& file : files) {
    for (const auto& path : expand_braces(file.first.Scalar())) build_one(top + path, file.second, top);
  }
}

}  // namespace nvfind::test
