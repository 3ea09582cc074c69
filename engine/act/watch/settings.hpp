// What the audit module is told. act/audit/protocol.h has the letters and the format.
#pragma once

#include <nvfind/packaging.hpp>

#include "act/audit/protocol.h"
#include "read/search/context.hpp"

namespace nvfind {

class AuditSettings {
 public:
  explicit AuditSettings(std::string_view text = {});

  [[nodiscard]] Strings all(AuditSetting key) const;
  void add(AuditSetting key, const std::string& value) { items_.push_back(static_cast<char>(key) + value); }
  void remove(AuditSetting key);
  /// Adds those of another, after its own.
  void inherit(const AuditSettings& outer) { append(items_, outer.items_); }
  [[nodiscard]] std::string text() const;

  /// Paths are made absolute, since a child may have another working directory.
  void set_options(const Options& options, bool quiet);
  [[nodiscard]] Options options() const;
  [[nodiscard]] bool is_quiet() const { return has(all(setting_option), "quiet="); }

 private:
  Strings items_;
};

/// The command with the module, which gets these settings and the catalog's names.
Launch launch_watched(Context& context, const Strings& command, AuditSettings settings);

}  // namespace nvfind
