// yaml-cpp's scanner has function statics, which `exit` would destroy before the handlers and the threads
// that still call us. The build takes their destructors out of a static yaml-cpp. A shared one keeps them, so
// they are made early, which has them destroyed late.
#pragma once

namespace nvfind {

/// Held while yaml-cpp runs. Throws `bad-catalog` if its statics are gone.
class YamlUse {
 public:
  YamlUse();
  YamlUse(const YamlUse&) = delete;
  YamlUse& operator=(const YamlUse&) = delete;
  ~YamlUse();
};

/// For a shared yaml-cpp, to be called as nvfind is loaded.
void make_yaml_statics_early();

}  // namespace nvfind
