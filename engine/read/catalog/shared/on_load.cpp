// Only in a shared nvfind that is linked to a shared yaml-cpp.
#include "read/catalog/yaml_lifetime.hpp"

namespace {

[[gnu::constructor]] void on_load() { nvfind::make_yaml_statics_early(); }

}  // namespace
