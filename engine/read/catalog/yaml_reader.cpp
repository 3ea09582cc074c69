// Builds the tree from the parser's events: yaml-cpp's own tree hides duplicate keys, and has no bound on
// what aliases expand to.
#include <yaml-cpp/anchor.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <set>
#include <sstream>

#include "read/catalog/yaml.hpp"
#include "read/catalog/yaml_lifetime.hpp"

namespace nvfind {
namespace {

constexpr std::size_t most_nodes = 100'000;
constexpr std::size_t most_nesting = 32;
constexpr std::size_t most_text = 16 * most_catalog_bytes;
constexpr std::string_view windows_path_hint =
    "in double quotes a backslash starts an escape; put a Windows path in single quotes";

/// What a subtree weighs with its aliases expanded.
struct Weight {
  std::size_t nodes = 1;
  std::size_t text = 0;
  std::size_t depth = 0;
};

struct Built {
  NodePtr node;
  Weight weight;
};

/// Whether a double-quoted Windows path was read without an error, as "C:\temp" and "C:\Program Files" are.
bool is_mangled_path(std::string_view text) {
  const bool control = std::ranges::any_of(text, [](char c) { return is_control(c) && c != '\n'; });
  const bool after_drive = text.size() > 2 && text[1] == ':' && (text[2] == '\n' || (text[2] & 0x80) != 0);
  return control || after_drive || text.find("\u2028") != std::string::npos ||
         text.find("\u2029") != std::string::npos;
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::shared_ptr<const SourceFile> file, CatalogProblems& problems)
      : file_(std::move(file)), problems_(problems) {}

  [[nodiscard]] NodePtr root() const { return root_ ? root_ : make(Node::Type::null, {}); }
  [[nodiscard]] Mark mark_of(const YAML::Mark& mark) const {
    return {file_, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1};
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchors_.clear(); }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add_leaf({make(Node::Type::null, mark), {}}, mark, anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    auto node = make(Node::Type::scalar, mark);
    node->text = value;
    const bool quoted = tag == "!";
    if (quoted && is_mangled_path(value))
      problems_.push_back(problem_at(node->mark, std::string(windows_path_hint)));
    if (value.starts_with("\u00a0") || value.ends_with("\u00a0")) {
      problems_.push_back(problem_at(node->mark, "this value starts or ends with a no-break space"));
    }
    if (quoted && (value.ends_with(' ') || value.ends_with('\n'))) require_closed(mark);
    add_leaf({node, {1, value.size(), 0}}, mark, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end())
      throw YAML::ParserException(mark, "an alias refers to the node that holds it");
    add_leaf(found->second, mark, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Type::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Node::Type::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    std::shared_ptr<Node> node;
    YAML::anchor_t anchor;
    Weight weight{1, 0, 1};
    NodePtr key{};
    std::set<std::string> keys{};
    std::vector<NodePtr> bases{};  // From `<<`.
  };

  [[nodiscard]] std::shared_ptr<Node> make(Node::Type type, const YAML::Mark& mark) const {
    return std::make_shared<Node>(Node{type, mark_of(mark), {}, {}});
  }

  /// yaml-cpp lets a quote that is never closed swallow the rest of the file, with the last line end in it.
  void require_closed(const YAML::Mark& mark) {
    if (++quotes_checked_ > most_problems) return;
    const std::string line = problem_at(mark_of(mark), {}).text;
    const std::string rest = line.substr(std::min(line.size(), static_cast<std::size_t>(mark.column)));
    const bool opens = rest.starts_with('"') || rest.starts_with('\'');
    if (opens && !has(replace_all(rest.substr(1), "\\\"", ""), rest[0]))
      throw YAML::ParserException(mark, "this quote is never closed");
  }

  void weigh(const Weight& weight, const YAML::Mark& mark) {
    if (problems_.size() > limit_) throw YAML::ParserException(mark, "too many problems to go on");
    total_.nodes += weight.nodes;
    total_.text += weight.text;
    if (total_.nodes > most_nodes)
      throw YAML::ParserException(mark, "more than 100,000 nodes with aliases expanded");
    if (total_.text > most_text)
      throw YAML::ParserException(mark, "more than 16 MiB of text with aliases expanded");
    if (open_.size() + weight.depth > most_nesting)
      throw YAML::ParserException(mark, "nesting deeper than 32");
  }

  void add_leaf(const Built& built, const YAML::Mark& mark, YAML::anchor_t anchor) {
    weigh(built.weight, mark);
    attach(built, anchor);
  }

  void open(Node::Type type, const YAML::Mark& mark, YAML::anchor_t anchor) {
    Open opened{make(type, mark), anchor};
    weigh(opened.weight, mark);
    open_.push_back(std::move(opened));
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    for (const NodePtr& base : done.bases) {
      for (const Field& field : base->fields) {
        if (done.keys.insert(field.key).second) done.node->fields.push_back(field);
      }
    }
    attach({done.node, done.weight}, done.anchor);
  }

  void attach(const Built& built, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchors_[anchor] = built;
    if (open_.empty()) return set_root(built.node);
    Open& parent = open_.back();
    parent.weight = {parent.weight.nodes + built.weight.nodes, parent.weight.text + built.weight.text,
                     std::max(parent.weight.depth, built.weight.depth + 1)};
    if (parent.node->type == Node::Type::list) {
      parent.node->fields.push_back({{}, built.node->mark, built.node});
    } else if (!parent.key) {
      parent.key = built.node;
    } else {
      add_field(parent, *std::exchange(parent.key, nullptr), built.node);
    }
  }

  void set_root(const NodePtr& node) {
    if (!*node) return;
    if (root_) problems_.push_back(problem_at(node->mark, "a second document starts here; a file holds one"));
    if (!root_) root_ = node;
  }

  void add_field(Open& map, const Node& key, const NodePtr& value) {
    if (key.type != Node::Type::scalar) {
      problems_.push_back(problem_at(key.mark, "a key must be a plain name"));
    } else if (key.text == "<<") {
      add_bases(map, value);
    } else if (!map.keys.insert(key.text).second) {
      problems_.push_back(problem_at(key.mark, cat("duplicate key '", key.text, "'")));
    } else {
      map.node->fields.push_back({key.text, key.mark, value});
    }
  }

  void add_bases(Open& map, const NodePtr& value) {
    if (value->type == Node::Type::map) {
      map.bases.push_back(value);
    } else if (value->type == Node::Type::list) {
      for (const Field& item : value->fields) add_bases(map, item.value);
    } else {
      problems_.push_back(problem_at(value->mark, "'<<' takes a map"));
    }
  }

  std::shared_ptr<const SourceFile> file_;
  CatalogProblems& problems_;
  std::size_t limit_ = problems_.size() + most_problems;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Built> anchors_;
  Weight total_{0, 0, 0};
  NodePtr root_;
  std::size_t quotes_checked_ = 0;
};

/// yaml-cpp says what it tripped over; this says what the writer did.
std::string likely_cause(const CatalogProblem& problem) {
  const auto in = [](const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
  };
  if (in(problem.message, "escape") || in(problem.message, "hex number") || in(problem.text, "\\\"")) {
    return std::string(windows_path_hint);
  }
  if (in(problem.text, "version: >")) return "put a range in quotes";
  if (in(problem.text, " %") || in(problem.text, "[%"))
    return "put a root that starts with %VAR% in single quotes";
  if (in(problem.text, "${")) return "inside [...] or {...}, put ${VAR} in quotes, or write $VAR";
  if (in(problem.message, "anchor")) return "put a pattern that starts with * in quotes";
  if (problem.text.find(": ") != problem.text.rfind(": ") && !in(problem.text, "{"))
    return "put text that holds ': ' in quotes";
  return {};
}

}  // namespace

NodePtr parse_yaml(const std::shared_ptr<const SourceFile>& file, CatalogProblems& problems) {
  const YamlUse use;
  TreeBuilder builder(file, problems);
  try {
    std::istringstream stream(file->text);
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
    return builder.root();
  } catch (const YAML::Exception& failure) {
    CatalogProblem problem = problem_at(builder.mark_of(failure.mark), failure.msg);
    if (const auto cause = likely_cause(problem); !cause.empty()) problem.message += "; " + cause;
    problems.push_back(problem);
    return nullptr;
  }
}

}  // namespace nvfind
