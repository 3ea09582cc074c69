#include "read/catalog/ready_tree.hpp"

#include "read/catalog/embedded.hpp"

namespace nvfind {
namespace {

// A number is written 7 bits to a byte, the lowest first, and the top bit says that more follow.
constexpr unsigned more_follow = 0x80;

void pack_number(std::size_t number, std::string& out) {
  for (; number >= more_follow; number /= more_follow)
    out += static_cast<char>(number % more_follow + more_follow);
  out += static_cast<char>(number);
}

void pack_place(const Mark& mark, const std::string& text, std::string& out) {
  pack_number(static_cast<std::size_t>(mark.line), out);
  pack_number(static_cast<std::size_t>(mark.column), out);
  pack_number(text.size(), out);
  out += text;
}

class TreeUnpacker {
 public:
  TreeUnpacker(std::string_view bytes, const std::shared_ptr<const SourceFile>& file)
      : rest_(bytes), file_(file) {}

  NodePtr node() {
    auto made = std::make_shared<Node>();
    made->type = static_cast<Node::Type>(number());
    place(made->mark, made->text);
    made->fields.resize(number());
    for (Field& field : made->fields) {
      place(field.mark, field.key);
      field.value = node();
    }
    return made;
  }

 private:
  std::size_t number() {
    const std::size_t byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return byte < more_follow ? byte : byte - more_follow + (number() * more_follow);
  }

  void place(Mark& mark, std::string& text) {
    mark.file = file_;
    mark.line = static_cast<int>(number());
    mark.column = static_cast<int>(number());
    const std::size_t size = number();
    if (size > 0) text = rest_.substr(0, size);
    rest_.remove_prefix(size);
  }

  std::string_view rest_;
  const std::shared_ptr<const SourceFile>& file_;
};

}  // namespace

std::string pack_tree(const Node& node) {
  std::string out;
  pack_number(static_cast<std::size_t>(node.type), out);
  pack_place(node.mark, node.text, out);
  pack_number(node.fields.size(), out);
  for (const Field& field : node.fields) {
    pack_place(field.mark, field.key, out);
    out += pack_tree(*field.value);
  }
  return out;
}

// A tree depends only on the text and the type, so an update's unchanged files are served too.
NodePtr ready_document(const std::shared_ptr<const SourceFile>& file, Document type) {
  for (const EmbeddedFile& own : embedded_catalog()) {
    if (own.text_part.size != file->text.size() || own.tree_part.size == 0 || own.text() != file->text)
      continue;
    if (own.tree().front() == static_cast<char>(type)) return TreeUnpacker(own.tree().substr(1), file).node();
  }
  return nullptr;
}

}  // namespace nvfind
