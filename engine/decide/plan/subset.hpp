#pragma once

#include <nvfind/plan.hpp>

#include "read/catalog/request.hpp"

namespace nvfind {

CudaVersion cuda_of(const File& file);
void set_cuda(File& file, const CudaVersion& cuda);

Requests requests_of(const Plan& plan);

/// The part of a plan that answers these requests, any of which may be a dependency in it. Throws
/// `not-found`.
Plan subset_of(const Plan& plan, const Requests& requests, const std::string& plan_name = {});

/// The plan without the files that are opened only for some work.
Plan without_late(Plan plan);

/// The machine that loads a saved plan has a driver of its own, which is left to its loader.
void leave_driver_to_loader(Plan& plan);

/// The first file of `before` for which `after` has another, and that other.
std::optional<std::pair<File, File>> first_moved(const Plan& before, const Plan& after);

}  // namespace nvfind
