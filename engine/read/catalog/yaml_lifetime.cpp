#include "read/catalog/yaml_lifetime.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "read/catalog/yaml.hpp"

// A static yaml-cpp calls this in place of __cxa_atexit.
extern "C" int nvfindKeepStatic(void (* /*destroy*/)(void*), void* /*object*/, void* /*module*/) { return 0; }

namespace nvfind {
namespace {

using namespace std::chrono_literals;

std::atomic<int> yaml_users = 0;
std::atomic<bool> yaml_is_gone = false;

/// It has each kind of token, and each token has statics of its own.
constexpr std::string_view every_token = R"(%YAML 1.2
---
# comment
plain: |2-
    text
? &anchor !tag key
: - *anchor
  - !<tag:x> 'it''s'
  - "a\tb\
    c"
  - {a: [b, c], "d":e}
  - |-
    text
  - >+
    text
...
)";

/// Made after the statics, and so destroyed just before them.
struct LastYamlUse {
  LastYamlUse() = default;
  LastYamlUse(const LastYamlUse&) = delete;
  LastYamlUse& operator=(const LastYamlUse&) = delete;
  ~LastYamlUse() {
    yaml_is_gone = true;
    // Not for ever: after a fork, the count may be of threads that the child does not have.
    for (int i = 0; i < 1000 && yaml_users > 0; ++i) std::this_thread::sleep_for(1ms);
  }
};

}  // namespace

YamlUse::YamlUse() {
  ++yaml_users;
  if (!yaml_is_gone) return;
  --yaml_users;
  // A thread that has outlived main ends here with the process, and need not hear of it.
  std::this_thread::sleep_for(1s);
  throw Error(cause<Why::process_ending>());
}

YamlUse::~YamlUse() { --yaml_users; }

void make_yaml_statics_early() {
  CatalogProblems ignored;
  if (const NodePtr node =
          parse_yaml(std::make_shared<SourceFile>(SourceFile{"", std::string(every_token)}), ignored))
    write_yaml(*node);
  static const LastYamlUse last;
}

}  // namespace nvfind
