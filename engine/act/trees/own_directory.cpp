#include "act/trees/own_directory.hpp"

#include <set>
#include <system_error>

#include "act/trees/staging.hpp"
#include "base/path.hpp"
#include "read/system/durable.hpp"
#include "read/system/files.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

bool is_as_written(const disk::Entry& entry, const Written& written) {
  if (!written.link.empty()) return entry.link == written.link;
  return entry.type == FileType::regular && entry.size == written.stamp.size &&
         entry.modified == written.stamp.modified;
}

/// The first thing under `directory` that is not as the manifest says; empty if there is none.
std::string first_foreign(const std::string& directory, const std::string& folder,
                          const std::map<std::string, Written>& written) {
  DirectoryListing listing = disk::list(join_path(directory, folder));
  if (listing.problem) return join_path(directory, folder);
  std::ranges::sort(listing.names);
  for (const auto& name : listing.names) {
    if (folder.empty() && is_housekeeping(name)) continue;
    const std::string relative = folder.empty() ? name : join_path(folder, name);
    std::string path = join_path(directory, relative);
    const disk::Entry entry = disk::look(path);
    const auto next = written.lower_bound(relative + "/");
    if (entry.type == FileType::directory && next != written.end() &&
        next->first.starts_with(relative + "/")) {
      if (std::string foreign = first_foreign(directory, relative, written); !foreign.empty()) return foreign;
      continue;
    }
    const auto known = written.find(relative);
    if (known == written.end() || !is_as_written(entry, known->second)) return path;
  }
  return {};
}

class DirectoryWriter {
 public:
  /// Makes the first report, so that the caller can get ready before there is anything to clean up.
  DirectoryWriter(const DirectoryContents& contents, const BundleOptions& options)
      : contents_(contents), options_(options) {
    for (const BundledFile& file : contents.files) total_ += file.link.empty() ? file.size : 0;
    report();
  }

  std::vector<Written> write(const std::string& directory) {
    directory_ = directory;
    folders_ = {directory};
    for (const BundledFile& file : contents_.files) {
      if (file.link.empty() || !durable::make_link(place_for(file.path), file.link)) {
        copy(file.source, file.path, file.link.empty() ? std::optional(file.size) : std::nullopt);
      } else {
        note(file.path);
      }
    }
    for (const auto& [path, text] : contents_.texts) {
      durable::write_new(place_for(path), text);
      note(path);
    }
    for (const auto& [path, text] : contents_.scripts) {
      const durable::NewFile file(place_for(path), true);
      file.write(text);
      file.finish();
      note(path);
    }
    return std::move(written_);
  }

  void sync() const {
    for (const auto& folder : folders_) durable::sync_directory(folder);
  }

 private:
  void report() const {
    if (options_.progress) options_.progress(std::min(done_, total_), total_);
  }

  std::string place_for(const std::string& relative) {
    std::string path = join_path(directory_, relative);
    if (!folders_.contains(parent_of(path))) durable::make_directories(parent_of(path));
    for (std::string folder = parent_of(path); folders_.insert(folder).second;) folder = parent_of(folder);
    return path;
  }

  void note(const std::string& relative) {
    const disk::Entry entry = disk::look(join_path(directory_, relative));
    written_.push_back({{relative, entry.size, entry.modified}, entry.link});
  }

  /// With no `size`, it stands in for a link, which may be to a directory or to nothing of this machine's.
  void copy(const std::string& from, const std::string& relative, std::optional<std::uint64_t> size) {
    constexpr std::size_t piece = std::size_t{1} << 20U;
    const disk::Entry entry = disk::look_through(from);
    if (!size && entry.type != FileType::regular) {
      for (const auto& name : from.empty() ? Strings() : disk::list(from).names)
        copy(join_path(from, name), join_path(relative, name), {});
      return;
    }
    const InputFile source(from);
    {
      const durable::NewFile output(place_for(relative),
                                    entry.executable || name_of(relative).find(".so") != std::string::npos);
      for (std::uint64_t offset = 0; offset < size.value_or(entry.size);) {
        const std::string bytes = source.read(offset, piece);
        if (bytes.empty() || source.size() != size.value_or(entry.size))
          throw Error(cause<Why::cannot_copy>(
              from, source.problem() ? source.problem() : cause<Why::changed_meanwhile>()));
        output.write(bytes);
        offset += bytes.size();
        done_ += bytes.size();
        report();
      }
      output.finish();
    }
    note(relative);
  }

  const DirectoryContents& contents_;
  const BundleOptions& options_;
  std::string directory_;
  std::set<std::string> folders_;
  std::vector<Written> written_;
  std::uint64_t done_ = 0;
  std::uint64_t total_ = 0;
};

[[noreturn]] void refuse_unwritable(const std::system_error& failure, const std::string& directory) {
  const bool exists = disk::look(directory).type == FileType::directory;
  throw Error(cause<Why::bundle_unwritable>(failure.what(), directory),
              step::let_write(failure.code(), exists ? directory : parent_of(directory)));
}

}  // namespace

OwnDirectory::OwnDirectory(const std::string& given, std::string_view manifest_name) {
  Files host;
  path_ = host.real(host.enter(given));
  manifest_path_ = join_path(path_, manifest_name);
}

bool OwnDirectory::is_whole(const Manifest& manifest) const {
  return std::ranges::all_of(manifest.contents, [&](const Written& file) {
    return is_as_written(disk::look(join_path(path_, file.stamp.path)), file);
  });
}

void OwnDirectory::require_untouched() const {
  const FileType type = disk::look(path_).type;
  if (type == FileType::missing) return;
  std::map<std::string, Written> written;
  for (const Written& file : manifest().contents) written[file.stamp.path] = file;
  if (const disk::Entry own = disk::look(manifest_path_); !written.empty())
    written[name_of(manifest_path_)] = {{{}, own.size, own.modified}, {}};
  const std::string foreign = type == FileType::directory ? first_foreign(path_, {}, written) : path_;
  if (!foreign.empty())
    throw Error(cause<Why::bundle_touched>(path_, foreign), "name a new directory, or remove this one");
}

void OwnDirectory::require_replaceable() const {
  Files host;
  try {
    // Another run may be replacing it at this moment.
    std::optional<PlaceLock> lock;
    if (host.is_directory(path_)) lock.emplace(path_);
    require_untouched();
  } catch (const std::system_error& failure) {
    refuse_unwritable(failure, path_);
  }
  if (is_inside(host.real(host.try_enter(".")), path_))
    throw Error(cause<Why::bundle_around_us>(path_), "name a new directory, or run it from outside");
}

bool OwnDirectory::replace(const DirectoryContents& contents,
                           const std::function<std::string(const std::vector<Written>&)>& manifest_for,
                           const BundleOptions& options, const std::function<bool()>& is_done) const {
  try {
    durable::make_directories(parent_of(path_));
    const PlaceLock lock(path_);
    if (is_done && is_done()) return false;
    DirectoryWriter writer(contents, options);
    const Staging staging(path_, lock);
    const std::string manifest_name = name_of(manifest_path_);
    durable::write_new(join_path(staging.path(), manifest_name), manifest_for(writer.write(staging.path())));
    writer.sync();
    require_untouched();
    staging.put_in_place(manifest_name);
  } catch (const std::system_error& failure) {
    refuse_unwritable(failure, path_);
  }
  return true;
}

}  // namespace nvfind
