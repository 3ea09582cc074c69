// Takes the steps of a fix, as its user would.
#pragma once

#include <nlohmann/json.hpp>

#include "support/command.hpp"
#include "support/installer.hpp"

namespace nvfind::test {

class Mender {
 public:
  /// `sysroot` is empty for this machine's own root.
  Mender(std::string sysroot, Platform target, const YAML::Node& files, Variables& variables)
      : sysroot_(std::move(sysroot)), target_(target), installer_(target, files), variables_(variables) {}

  /// Takes the step, or else the first of its alternatives that a test can take. False if there is none.
  bool take(const nlohmann::json& step);

 private:
  bool take_itself(const nlohmann::json& step);
  bool by_installer(const nlohmann::json& step);
  std::string home_for(const nlohmann::json& step, bool is_conda);

  std::string sysroot_;
  Platform target_;
  StandInInstaller installer_;
  Variables& variables_;
};

}  // namespace nvfind::test
