// The shapes that entries and search files share.
#pragma once

#include <initializer_list>

#include "read/catalog/shape.hpp"

namespace nvfind::format {

Shape text(std::string_view name, std::string_view expected, bool (*accepts)(std::string_view),
           std::string_view regex);
Shape choice(std::string_view name, std::string_view expected, std::vector<std::string_view> choices);
Shape list_of(const Shape& item);
Shape table_of(const Shape& key, const Shape& item);
Shape record(std::string_view name, std::vector<Key> keys, std::string_view shorthand = {});
/// A list for all platforms, or a map from platforms to lists; `more` are further keys of that map.
Shape by_platform(std::string_view name, const Shape& list, const std::vector<Key>& more = {});

struct Parts {
  Parts();
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() = default;

  /// A whole file: `keys`, after those that every file may have.
  [[nodiscard]] Shape document(std::vector<Key> keys) const;
  /// One key for each kind of request.
  [[nodiscard]] static std::vector<Key> kind_keys(const Shape& value, std::string_view description);

  Shape flag, prose, number, major, name, file_name, relative_path, root;
  Shape number_to_fill, major_onward, majors_onward;
  Shape majors, names, file_names, relative_paths, roots, scoped_roots;
  Shape directory, directories, scoped_directories, trees;
  Shape kind, subject, subjects, parts_compared, relation, relations;
};

const Parts& parts();
const Shape& entry_shape();
std::vector<Key> program_keys();
std::vector<Key> gpu_keys();
std::vector<Key> machine_keys();

}  // namespace nvfind::format
