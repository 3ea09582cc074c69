// The CUDA major that the user's surroundings are for.
#pragma once

#include "read/search/context.hpp"

namespace nvfind {

struct Lead {
  Majors cuda{};  ///< Unknown if nothing tells.
  Cause why{};
};

/// That of the active environment's packages, of its conda records, of its wheels, or of a loaded module.
Lead lead_of(Context& context);

/// False if names alone show that the lead, if there is one, meets these majors. It opens no record.
bool may_lead_elsewhere(Context& context, Majors majors);

/// What a site's packages were built for, or else the major of most of NVIDIA's wheels in it.
Majors majors_of_site(Context& context, const std::string& site);

}  // namespace nvfind
