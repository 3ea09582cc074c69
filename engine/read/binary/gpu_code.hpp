// Reads which GPU code a binary carries. Only the headers are read, and nothing is unpacked.
//
// NVIDIA does not document the format. A section holds containers end to end; a container has a header of 16
// bytes, and then one entry for each target, each with a header and a payload.
#pragma once

#include <functional>
#include <set>

#include "read/binary/bytes.hpp"

namespace nvfind {

/// One form of the code.
struct GpuImage {
  enum class Form { cubin, ptx, unknown };

  Form form = Form::unknown;
  unsigned target = 0;  ///< 90 for sm_90.
  char flavour = 0;     ///< 'a' for just that GPU, or 'f' for its family.
  unsigned isa = 0;     ///< For PTX; 84 is version 8.4.
  bool is_zstd = false;

  /// "sm_90a", or "compute_90".
  [[nodiscard]] std::string name() const;
  auto operator<=>(const GpuImage&) const = default;
};

/// Empty if no code is seen, which does not prove that there is none.
using GpuCode = std::set<GpuImage>;

/// From a target on, the size below which a cubin has no kernel.
using EmptySizes = std::map<unsigned, unsigned>;

using EnoughCode = std::function<bool(const GpuCode&)>;

/// Containers whose cubins all lack a kernel are left out. It stops once `is_enough` says so. Throws
/// `Malformed`.
GpuCode read_gpu_code(const ByteSource& source, const EmptySizes& empty_below,
                      const EnoughCode& is_enough = {});

}  // namespace nvfind
