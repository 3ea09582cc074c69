#pragma once

#include "read/search/context.hpp"

namespace nvfind {

struct PythonHome {
  Strings sites;       ///< Those that exist.
  std::string python;  ///< A pattern for the folder that is named after its version.
};

/// The keys of a pyvenv.cfg, in lower case.
using VenvConfig = std::map<std::string, std::string>;

/// Where Python keeps its packages on one OS.
class PythonScheme {
 public:
  PythonScheme() = default;
  PythonScheme(const PythonScheme&) = delete;
  PythonScheme& operator=(const PythonScheme&) = delete;
  virtual ~PythonScheme() = default;

  /// `version` is empty if it is not known.
  virtual PythonHome environment(const std::string& prefix, const Version& version) = 0;
  /// The sites of the Python that the virtual environment at `prefix` was made from.
  virtual Strings base(const std::string& prefix, VenvConfig config, const std::string& python) = 0;
  /// For an empty `python`, those of every version, the newest first.
  virtual Strings user(const std::string& python) = 0;
  /// The directory of the Python that PATH gives, past pyenv's shims; empty if there is none.
  virtual std::string directory_on_path() = 0;
  /// For a Python that is no virtual environment's.
  virtual PythonHome installed_at(const std::string& directory) = 0;
};

std::unique_ptr<PythonScheme> make_posix_scheme(Context& context);
std::unique_ptr<PythonScheme> make_windows_scheme(Context& context);

}  // namespace nvfind
