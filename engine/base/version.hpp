#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nvfind {

/// Numbers with dots between them. The text is kept because drivers have versions such as 535.104.05.
struct Version {
  std::string text;
  std::vector<unsigned> parts;

  /// The version that `text` starts with; empty if it starts with none.
  static Version leading(std::string_view text);
  /// Empty unless all of `text` is a version.
  static Version whole(std::string_view text);

  explicit operator bool() const { return !parts.empty(); }
};

/// The CUDA majors that something may belong to. Unknown is the set of all, so that it meets every other.
class Majors {
 public:
  static constexpr unsigned limit = 64;

  Majors() = default;
  static Majors none() { return Majors(0); }
  /// A number that is no plausible major gives unknown.
  static Majors only(unsigned major) {
    return major > 0 && major < limit ? Majors(Bits{1} << major) : Majors();
  }

  /// This one and all later ones.
  static Majors from(unsigned major) { return major < limit ? Majors(~Bits{0} << major) : none(); }

  Majors operator&(Majors other) const { return Majors(bits_ & other.bits_); }
  Majors operator|(Majors other) const { return Majors(bits_ | other.bits_); }
  Majors operator~() const { return Majors(~bits_); }
  bool operator==(const Majors&) const = default;

  [[nodiscard]] bool known() const { return *this != Majors(); }
  [[nodiscard]] bool meets(Majors other) const { return (bits_ & other.bits_) != 0; }
  [[nodiscard]] bool within(Majors other) const { return (*this & other) == *this; }
  [[nodiscard]] std::optional<unsigned> single() const;
  /// `limit` if there is none.
  [[nodiscard]] unsigned oldest() const;
  /// "12", or "12 or 13".
  [[nodiscard]] std::string text() const;

 private:
  using Bits = std::uint64_t;
  explicit Majors(Bits bits) : bits_(bits) {}
  Bits bits_ = ~Bits{0};
};

struct CudaVersion {
  Majors majors;
  std::optional<unsigned> minor;  ///< Set only with a single major.

  static CudaVersion from(const Version& version);

  /// Adds weaker evidence, unless it contradicts what is known.
  void refine(const CudaVersion& evidence);
  /// False only if the two are known to differ.
  [[nodiscard]] bool agrees_with(const CudaVersion& other) const;
  /// "12.4" or "12"; nothing while the major is open.
  [[nodiscard]] std::optional<std::string> text() const;
  /// As `text`, or else the possible majors.
  [[nodiscard]] std::string description() const { return text().value_or(majors.text()); }

  bool operator==(const CudaVersion&) const = default;
};

}  // namespace nvfind
