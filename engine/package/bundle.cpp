// A bundle is written beside its destination under a hidden name, and one rename then puts it in place.
#include <set>
#include <system_error>

#include "base/path.hpp"
#include "json/saved_plan.hpp"
#include "package/bundle_contents.hpp"
#include "package/package.hpp"
#include "system/durable.hpp"
#include "system/input_file.hpp"

namespace nvfind {
namespace {

constexpr std::string_view manifest_name = "nvfind-bundle.json";

/// The first thing under `directory` that is not as the manifest says; empty if there is none.
std::string first_foreign(const std::string& directory, const std::string& folder,
                          const std::map<std::string, Stamp>& written) {
  DirectoryListing listing = disk::list(join_path(directory, folder));
  if (listing.problem) return join_path(directory, folder);
  std::ranges::sort(listing.names);
  for (const auto& name : listing.names) {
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
    const bool is_ours = known != written.end() && entry.type == FileType::regular &&
                         (relative == manifest_name ||
                          (entry.size == known->second.size && entry.modified == known->second.modified));
    if (!is_ours) return path;
  }
  return {};
}

/// It may be absent, empty, or a bundle that nobody has touched.
void require_replaceable(const std::string& directory) {
  const FileType type = disk::look(directory).type;
  if (type == FileType::missing) return;
  std::map<std::string, Stamp> written;
  for (Stamp& stamp : read_bundle_contents(join_path(directory, manifest_name))) written[stamp.path] = stamp;
  if (!written.empty()) written[std::string(manifest_name)] = {};
  const std::string foreign = type == FileType::directory ? first_foreign(directory, {}, written) : directory;
  if (foreign.empty()) return;
  throw Error(cause<Why::bundle_touched>(directory, foreign), "name a new directory, or remove this one");
}

class BundleWriter {
 public:
  BundleWriter(std::string directory, const BundleOptions& options)
      : directory_(std::move(directory)), options_(options) {}

  void write(const BundleContents& contents) {
    for (const BundledFile& file : contents.files) total_ += file.size;
    std::set<std::string> folders = {directory_};
    std::vector<Stamp> written;
    if (options_.progress) options_.progress(0, total_);
    durable::make_directories(directory_);
    for (const BundledFile& file : contents.files) {
      const std::string path = join_path(directory_, file.path);
      durable::make_directories(parent_of(path));
      for (std::string folder = parent_of(path); folders.insert(folder).second;) folder = parent_of(folder);
      copy(file, path);
      written.push_back({file.path, file.size, disk::look(path).modified});
    }
    durable::write_new(join_path(directory_, manifest_name), manifest_of(contents.plan, written));
    for (const auto& folder : folders) durable::sync_directory(folder);
  }

 private:
  void copy(const BundledFile& file, const std::string& path) {
    constexpr std::size_t piece = std::size_t{1} << 20U;
    const InputFile source(file.source);
    durable::NewFile output(path,
                            file.path.starts_with("bin/") || file.path.find(".so") != std::string::npos);
    for (std::uint64_t offset = 0; offset < file.size;) {
      const std::string bytes = source.read(offset, piece);
      if (bytes.empty() || source.size() != file.size) {
        throw Error(cause<Why::cannot_copy>(
            file.source, source.problem() ? source.problem() : cause<Why::changed_meanwhile>()));
      }
      output.write(bytes);
      offset += bytes.size();
      done_ += bytes.size();
      if (options_.progress) options_.progress(done_, total_);
    }
    output.finish();
  }

  std::string directory_;
  const BundleOptions& options_;
  std::uint64_t done_ = 0;
  std::uint64_t total_ = 0;
};

void put_in_place(const BundleContents& contents, const std::string& directory,
                  const BundleOptions& options) {
  durable::make_directories(parent_of(directory));
  const durable::DirectoryLock lock(parent_of(directory));
  // With the lock held, one that is there was left by a run that was killed.
  const std::string partial =
      join_path(parent_of(directory), cat(".", name_of(directory), ".nvfind-partial"));
  disk::remove_quietly(partial);
  try {
    BundleWriter(partial, options).write(contents);
    require_replaceable(directory);
    durable::replace_directory(directory, partial);
  } catch (...) {
    disk::remove_quietly(partial);
    throw;
  }
}

}  // namespace

Bundle bundle_plan(Files& files, const Plan& plan, const std::string& directory,
                   const BundleOptions& options) {
  if (directory.empty()) throw Error(cause<Why::bundle_unnamed>());
  const BundleContents contents = contents_of(files, plan);
  if (contents.files.empty()) throw Error(cause<Why::nothing_to_bundle>());
  Files host;
  Bundle bundle{host.real(host.enter(directory)), contents.files, contents.left_out, false, plan.warnings};
  require_replaceable(bundle.directory);
  if (is_inside(host.real(host.try_enter(".")), bundle.directory)) {
    throw Error(cause<Why::bundle_around_us>(bundle.directory),
                "name a new directory, or run it from outside");
  }
  if (options.dry_run) return bundle;
  try {
    put_in_place(contents, bundle.directory, options);
  } catch (const std::system_error& failure) {
    throw Error(cause<Why::bundle_unwritable>(failure.what(), bundle.directory));
  }
  bundle.written = true;
  return bundle;
}

}  // namespace nvfind
