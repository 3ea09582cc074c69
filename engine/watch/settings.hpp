// What the audit module is told, in one variable that every child inherits. audit/state.h is the other side.
#pragma once

#include <nvfind/options.hpp>

#include "base/text.hpp"

namespace nvfind {

inline constexpr const char* audit_variable = "_NVFIND_AUDIT";

class AuditSettings {
 public:
  /// Each setting is a line that starts with its letter.
  enum Key : char {
    name_start = 'N',     ///< A name that starts so may be the catalog's.
    engine = 'H',         ///< The command that answers, if libraries are supplied on demand.
    option = 'O',         ///< For that command, as NAME=VALUE.
    enforced_name = 'E',  ///< The next `enforced_file` is given for it.
    enforced_file = 'F',
    trace_log = 'T',
    users_reserve = 'R',  ///< The static TLS that is left to dlopen.
    restart = 'Z',        ///< The module's own.
  };

  explicit AuditSettings(std::string_view text);

  [[nodiscard]] Strings all(Key key) const;
  void add(Key key, const std::string& value) { lines_.push_back(static_cast<char>(key) + value); }
  void remove(Key key);
  /// Adds those of another, after its own.
  void inherit(const AuditSettings& outer) { append(lines_, outer.lines_); }
  [[nodiscard]] std::string text() const;

  /// Paths are made absolute, since a child may have another working directory.
  void set_options(const Options& options, bool quiet);
  [[nodiscard]] Options options() const;
  [[nodiscard]] bool is_quiet() const { return has(all(option), "quiet="); }

 private:
  Strings lines_;
};

}  // namespace nvfind
