#include "decide/fixes/option_words.hpp"

#include "read/system/disk.hpp"

namespace nvfind {

Strings search_words(const Options& options) {
  Strings words;
  if (!options.cuda.empty()) append(words, {"--cuda", options.cuda});
  for (const auto& gpu : options.gpus) append(words, {"--gpu", gpu});
  if (!options.driver.empty()) append(words, {"--driver", options.driver});
  const auto add_paths = [&](const char* option, const Strings& paths, bool is_of_this_machine) {
    for (const auto& path : paths) {
      if (!path.empty()) append(words, {option, is_of_this_machine ? disk::absolute(path) : path});
    }
  };
  add_paths("--catalog", options.catalogs, true);
  add_paths("--prefix", options.prefixes, options.sysroot.empty());
  add_paths("--site-packages", options.site_packages, options.sysroot.empty());
  if (options.allow_stubs) words.emplace_back("--allow-stubs");
  if (options.isolated) words.emplace_back("--isolated");
  return words;
}

}  // namespace nvfind
