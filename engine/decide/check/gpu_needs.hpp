// What a program asks of a machine: the same rule as for a known one, put to each GPU of the catalog.
#pragma once

#include <nvfind/check.hpp>

#include "decide/check/gpu_faults.hpp"

namespace nvfind {

class GpuNeeds {
 public:
  /// The files in `may_open` do not count.
  void add(const Image& image, const std::set<std::size_t>& may_open);

  /// Nothing if no file tells.
  [[nodiscard]] std::optional<MachineNeeds> sum() const;

 private:
  struct Served {
    unsigned driver = 0;
    bool by_ptx = false;
  };
  /// Those that all the files so far serve.
  using Table = std::optional<std::map<Capability, Served>>;

  static void narrow(Table& table, Context& context, const GpuUser& user);

  Table general_;
  Table with_specialised_;
  bool has_general_code_ = false;
  std::set<std::string> seen_;
};

}  // namespace nvfind
