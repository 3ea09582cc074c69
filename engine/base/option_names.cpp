#include "base/option_names.hpp"

#include <array>

namespace nvfind {

std::string option_name(Caller caller, Option option) {
  constexpr std::array<std::array<std::string_view, 5>, 5> names = {{
      {"Options::prefixes", "--prefix", "NVFIND_OPTION_PREFIX", "prefixes=", "NVFIND_PREFIX"},
      {"Options::cuda", "--cuda", "NVFIND_OPTION_CUDA", "cuda=", "NVFIND_CUDA"},
      {"Options::allow_stubs", "--allow-stubs", "NVFIND_FLAG_ALLOW_STUBS", "allow_stubs=True", ""},
      {"Options::gpus", "--gpu", "NVFIND_OPTION_GPU", "gpus=", "NVFIND_GPU"},
      {"Options::driver", "--driver", "NVFIND_OPTION_DRIVER", "driver=", "NVFIND_DRIVER"},
  }};
  return std::string(names.at(static_cast<std::size_t>(option)).at(static_cast<std::size_t>(caller)));
}

std::string option_setting(Caller caller, Option option, const std::string& value) {
  const std::string name = option_name(caller, option);
  if (caller == Caller::command || caller == Caller::variables)
    return cat(name, caller == Caller::command ? " " : "=", value);
  return cat(name, caller == Caller::python ? "\"" : " set to \"", value, "\"");
}

}  // namespace nvfind
