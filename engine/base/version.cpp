#include "base/version.hpp"

#include <bit>
#include <charconv>

#include "base/text.hpp"

namespace nvfind {

Version Version::leading(std::string_view text) {
  Version version;
  const char* const end = text.data() + text.size();
  const char* next = text.data();
  while (true) {
    unsigned part = 0;
    const auto [stop, failure] = std::from_chars(next, end, part);
    if (failure != std::errc()) break;
    version.parts.push_back(part);
    version.text = text.substr(0, text.size() - static_cast<std::size_t>(end - stop));
    if (stop == end || *stop != '.') break;
    next = stop + 1;
  }
  return version;
}

Version Version::whole(std::string_view text) {
  Version version = leading(text);
  return version.text == text ? version : Version();
}

std::optional<unsigned> Majors::single() const {
  if (!std::has_single_bit(bits_)) return std::nullopt;
  return static_cast<unsigned>(std::countr_zero(bits_));
}

unsigned Majors::oldest() const { return static_cast<unsigned>(std::countr_zero(bits_)); }

std::string Majors::text() const {
  if (!known()) return "unknown";
  Strings numbers;
  for (unsigned major = 1; major < limit; ++major) {
    if (meets(only(major))) numbers.push_back(cat(major));
  }
  return join(numbers, " or ");
}

CudaVersion CudaVersion::from(const Version& version) {
  CudaVersion cuda;
  if (version) cuda.majors = Majors::only(version.parts[0]);
  if (cuda.majors.known() && version.parts.size() > 1) cuda.minor = version.parts[1];
  return cuda;
}

void CudaVersion::refine(const CudaVersion& evidence) {
  if (!majors.meets(evidence.majors)) return;
  majors = majors & evidence.majors;
  if (!minor) minor = evidence.minor;
}

bool CudaVersion::agrees_with(const CudaVersion& other) const {
  return majors.meets(other.majors) && (!minor || !other.minor || minor == other.minor);
}

std::optional<std::string> CudaVersion::text() const {
  const auto major = majors.single();
  if (!major) return std::nullopt;
  return minor ? cat(*major, ".", *minor) : cat(*major);
}

}  // namespace nvfind
