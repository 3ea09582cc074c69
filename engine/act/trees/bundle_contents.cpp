#include "act/trees/bundle_contents.hpp"

#include <nvfind/error.hpp>

#include "act/build/library_path.hpp"
#include "act/trees/growing_set.hpp"
#include "act/trees/stock_tree.hpp"
#include "base/path.hpp"
#include "decide/check/owners.hpp"

namespace nvfind {
namespace {

class ContentLister {
 public:
  ContentLister(Session& session, const Plan& plan, const Strings& omitted)
      : files_(session.context.files),
        catalog_(session.context.catalog),
        plan_(plan),
        omitted_(omitted),
        owners_(session.context) {
    for (const File& file : plan.files) {
      if (const auto subject = subject_of(catalog_, file); !stock_ && subject && !subject->part->uses.empty())
        stock_.emplace(session);
    }
  }

  BundleContents run() {
    Plan& inside = contents_.plan;
    inside.target = plan_.target;
    inside.missing_drivers = plan_.missing_drivers;
    std::map<std::size_t, std::size_t> places;
    for (const File& file : plan_.system_libraries) {
      if (file.driver) {
        contents_.left_out.push_back(file.path);
      } else {
        inside.system_libraries.push_back(add(file));
      }
    }
    for (std::size_t i = 0; i < plan_.files.size(); ++i) {
      const File& file = plan_.files[i];
      // A stub would be as harmful on the user's machine as another machine's driver.
      if (file.driver || file.stub) {
        contents_.left_out.push_back(file.path);
        if (file.driver && !file.request.empty()) add_once(inside.missing_drivers, file.name);
        continue;
      }
      if (has(omitted_, file.path)) continue;
      places[i] = inside.files.size();
      inside.files.push_back(add(file));
    }
    for (File& file : inside.files) {
      std::erase_if(file.needs, [&](std::size_t need) { return !places.contains(need); });
      for (std::size_t& need : file.needs) need = places[need];
      if (file.role == Role::requested)
        inside.results.push_back({file.name, file.kind, file.path, file.found_via, file.version, file.cuda});
    }
    if (stock_) contents_.files = stock_->finish(true);
    for (const File* file : added_) add_licences(*file);
    return std::move(contents_);
  }

 private:
  void add_licences(const File& file) {
    const auto subject = catalog_.subject_if_sound(Request{file.kind, file.name}.text());
    for (const auto& [package, path] :
         owners_.licences_of(files_.real(file.stamp.path), subject.value_or(Subject()))) {
      const std::string place = cat("licenses/", package, "/", name_of(path));
      if (!sources_.contains(place)) add_file(path, place);
    }
  }

  File add(const File& file) {
    added_.push_back(&file);
    const bool is_windows = target_.is_windows();
    const std::string libraries = is_windows ? "bin" : "lib";
    std::string folder = "lib";
    if (file.kind == Kind::library) folder = libraries;
    if (file.kind == Kind::program) folder = "bin";
    if (file.kind == Kind::static_library && is_windows)
      folder = target_.arch == Arch::aarch64 ? "lib/arm64" : "lib/x64";

    File inside = file;
    inside.found_via = "bundle";
    inside.loaded = false;
    if (!file.dll_directory.empty()) inside.dll_directory = libraries;
    if (stock_) {
      inside.path = inside.stamp.path = stock_->add(file);
      if (file.kind == Kind::headers)
        inside.stamp.path = join_path(inside.path, below(file.stamp.path, file.path));
    } else if (file.kind == Kind::headers) {
      add_headers(file);
      inside.path = "include";
      inside.stamp.path = join_path("include", below(file.stamp.path, file.path));
    } else {
      inside.path = inside.stamp.path =
          join_path(folder, file.kind == Kind::library ? asked_name(file) : name_of(file.stamp.path));
      add_file(file.path, inside.path);
      const auto subject = subject_of(catalog_, file);
      for (const auto& path : subject ? files_beside(files_, *subject->part, file.path) : Strings())
        files_.is_file(path) ? add_file(path, join_path(folder, name_of(path)))
                             : add_tree(path, join_path(folder, name_of(path)), {});
    }
    inside.stamp.modified = std::nullopt;  // Copying a bundle changes it.
    return inside;
  }

  void add_headers(const File& file) {
    if (has_system_headers(files_, file.path)) {
      throw Error(cause<Why::shared_headers>(file.request, file.path),
                  "leave that request out, or take it from a toolkit, a wheel or a conda environment");
    }
    add_tree(file.path, "include", {});
  }

  void add_tree(const std::string& directory, const std::string& folder, Strings above) {
    if (has(above, files_.real(directory))) return;  // A link that leads back up.
    above.push_back(files_.real(directory));
    DirectoryListing listing = files_.list(directory);
    if (listing.problem) throw Error(cause<Why::cannot_copy>(directory, listing.problem));
    std::ranges::sort(listing.names);
    for (const auto& name : listing.names) {
      const std::string path = join_path(directory, name);
      if (files_.is_directory(path)) add_tree(path, join_path(folder, name), above);
      if (files_.is_file(path)) add_file(path, join_path(folder, name));
    }
  }

  void add_file(const std::string& source, const std::string& path) {
    const auto [known, is_new] = sources_.emplace(path, source);
    const std::uint64_t size = files_.info(source).size;
    if (is_new) return contents_.files.push_back({files_.openable(source), path, size});
    if (files_.same_file(known->second, source)) return;
    if (size == files_.info(known->second).size &&
        files_.read(source, size) == files_.read(known->second, size))
      return;
    throw Error(cause<Why::two_for_one_path>(path, known->second, source), "make a bundle for each");
  }

  Files& files_;
  Catalog& catalog_;
  std::optional<StockTree> stock_;
  const Plan& plan_;
  const Strings& omitted_;
  FileOwners owners_;
  std::vector<const File*> added_;
  Platform target_ = Platform::parse(plan_.target).value_or(Platform::host());
  std::map<std::string, std::string> sources_;
  BundleContents contents_;
};

}  // namespace

BundleContents contents_of(Session& session, const Plan& plan, const Strings& omitted) {
  return ContentLister(session, plan, omitted).run();
}

}  // namespace nvfind
