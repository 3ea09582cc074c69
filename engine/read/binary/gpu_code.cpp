#include "read/binary/gpu_code.hpp"

#include "read/binary/elf.hpp"
#include "read/binary/pe_image.hpp"

namespace nvfind {
namespace {

constexpr std::uint32_t container_magic = 0xBA55ED50;
constexpr std::size_t container_header = 16;
constexpr std::size_t entry_header = 64;
constexpr std::size_t most_headers = 1'000'000;

/// Each header is far from the last, so whole blocks would be read in vain.
class Header {
 public:
  Header(const ByteSource& source, std::uint64_t offset, std::uint64_t end, std::size_t size)
      : bytes_(end - offset >= size ? source.read(offset, size) : "") {
    if (bytes_.size() < size) throw Malformed(cause<Why::out_of_bounds>("header of GPU code", "its section"));
  }

  [[nodiscard]] std::uint64_t number(std::size_t at, std::size_t width) const {
    std::uint64_t value = 0;
    while (width-- > 0) value = value << 8U | static_cast<unsigned char>(bytes_[at + width]);
    return value;
  }
  [[nodiscard]] unsigned small(std::size_t at, std::size_t width) const {
    return static_cast<unsigned>(number(at, width));
  }

 private:
  std::string bytes_;
};

class GpuCodeReader {
 public:
  GpuCodeReader(const ByteSource& source, const EmptySizes& empty_below, const EnoughCode& is_enough)
      : source_(source), empty_below_(empty_below), is_enough_(is_enough) {}

  void read_section(Extent section) {
    constexpr std::size_t alignment = 8;
    const std::uint64_t end = section.offset + section.size;
    for (std::uint64_t at = section.offset; !is_done_ && end - at >= container_header;) {
      const Header header = next(at, end, container_header);
      if (header.number(0, alignment) == 0) {
        at += alignment;
        continue;
      }
      if (header.number(0, 4) != container_magic)
        throw Malformed(cause<Why::malformed>("container of GPU code"));
      const std::uint64_t first = skip(at, header.number(6, 2), container_header, end);
      at = skip(first, header.number(8, 8), 0, end);
      read_container(first, at);
    }
  }

  GpuCode code;

 private:
  Header next(std::uint64_t at, std::uint64_t end, std::size_t size) {
    if (++headers_ > most_headers) throw Malformed(cause<Why::malformed>("table of GPU code"));
    return {source_, at, end, size};
  }

  static std::uint64_t skip(std::uint64_t at, std::uint64_t size, std::size_t least, std::uint64_t end) {
    if (size < least || size > end - at)
      throw Malformed(cause<Why::out_of_bounds>("part of GPU code", "its section"));
    return at + size;
  }

  static GpuImage image_of(const Header& entry) {
    constexpr std::uint64_t zstd = 0x8000;
    constexpr std::uint64_t exact = 0x100000;
    constexpr std::uint64_t family = 0x200000;
    const std::uint64_t flags = entry.number(40, 8);
    GpuImage image{.target = entry.small(28, 4), .is_zstd = (flags & zstd) != 0};
    if ((flags & (exact | family)) != 0) image.flavour = (flags & exact) != 0 ? 'a' : 'f';
    if (entry.number(0, 2) == 2) image.form = GpuImage::Form::cubin;
    if (entry.number(0, 2) == 1) {
      image.form = GpuImage::Form::ptx;
      image.isa = entry.small(26, 2) * 10 + entry.small(24, 2);
    }
    return image;
  }

  [[nodiscard]] bool has_kernel(const Header& entry, unsigned target) const {
    const std::uint64_t unpacked = entry.number(56, 8);
    const auto after = empty_below_.upper_bound(target);
    return after == empty_below_.begin() ||
           (unpacked != 0 ? unpacked : entry.number(8, 8)) >= std::prev(after)->second;
  }

  void read_container(std::uint64_t at, std::uint64_t end) {
    constexpr unsigned for_link_time = 8;  // The driver does nothing with it.
    GpuCode own;
    bool has_cubins = false;
    bool has_kernels = false;
    while (at < end) {
      const Header entry = next(at, end, entry_header);
      at = skip(skip(at, entry.number(4, 4), entry_header, end), entry.number(8, 8), 0, end);
      if (entry.number(0, 2) == for_link_time) continue;
      const GpuImage image = *own.insert(image_of(entry)).first;
      if (image.form != GpuImage::Form::cubin) continue;
      has_cubins = true;
      has_kernels = has_kernels || has_kernel(entry, image.target);
    }
    if (has_cubins && !has_kernels) return;
    const std::size_t before = code.size();
    code.merge(own);
    is_done_ = code.size() > before && is_enough_ && is_enough_(code);
  }

  const ByteSource& source_;
  const EmptySizes& empty_below_;
  const EnoughCode& is_enough_;
  std::size_t headers_ = 0;
  bool is_done_ = false;
};

}  // namespace

std::string GpuImage::name() const {
  return cat(form == Form::ptx ? "compute_" : "sm_", target, flavour != 0 ? std::string(1, flavour) : "");
}

GpuCode read_gpu_code(const ByteSource& source, const EmptySizes& empty_below, const EnoughCode& is_enough) {
  ByteReader bytes(source);
  const bool is_elf = starts_as_elf(source);
  GpuCodeReader reader(source, empty_below, is_enough);
  // After a link of relocatable code, the PTX is only in the second. PE cuts a name to 8 bytes.
  for (const std::string_view name : {".nv_fatbin", "__nv_relfatbin"}) {
    const auto section = is_elf ? read_elf_section(source, name) : PeImage(bytes).section(name.substr(0, 8));
    if (section) reader.read_section(*section);
  }
  return std::move(reader.code);
}

}  // namespace nvfind
