#include <nvfind/nvfind.hpp>

#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"

namespace nvfind::test {

TEST_CASE("a bundle has the whole plan but the driver, and works when it is moved") {
  const Kit kit;
  const Strings words = {"bundle", "cublas", "nvrtc", "headers:nvrtc", "--to", kit.scratch / "new/out é"};
  Strings dry = words;
  dry.emplace_back("--dry-run");
  CHECK_CONTAINS(kit.nvfind(dry).out, "would write");
  CHECK(disk::look(kit.scratch / "new").type == FileType::missing);

  const Finished made = kit.nvfind(words);
  CHECK(made.err.empty());
  CHECK_CONTAINS(made.out, "left out");
  CHECK(disk::list(kit.scratch / "new").names == Strings{"out é"});
  const std::string moved = kit.scratch / "moved";
  std::filesystem::rename(as_path(kit.scratch / "new/out é"), as_path(moved));
  const std::string libraries = join_path(moved, name_of(parent_of(kit.nvrtc)));
  CHECK(disk::list(libraries).names.size() == 4);
  CHECK(read_file(moved + "/include/crt/more.h") == "// more\n");
  CHECK(read_file(moved + "/nvfind-bundle.json").find(name_of(kit.scratch.path())) == std::string::npos);

  disk::remove_quietly(kit.root);
  const std::string expected =
      cat(join_path(libraries, name_of(kit.nvrtc)), "\n", join_path(moved, "include"), "\n");
  CHECK(run_nvfind({"load", "nvrtc", "headers:nvrtc", "--prefix", moved}).out == expected);
  CHECK(run_nvfind({"load", "nvrtc", "headers:nvrtc", "--plan", moved + "/nvfind-bundle.json"}).out ==
        expected);
}

TEST_CASE("a bundle replaces only what it wrote") {
  const Kit kit;
  const std::string out = kit.scratch / "out";
  make_directories(out);
  REQUIRE(kit.nvfind({"bundle", "nvrtc", "headers:nvrtc", "--to", out}).code == 0);
  REQUIRE(kit.nvfind({"bundle", "cublasLt", "--to", out}).code == 0);
  const std::string library = join_path(out, below(kit.cublas_lt, kit.root));
  CHECK(has(disk::list(parent_of(library)).names, name_of(library)));
  CHECK(disk::list(join_path(out, "include")).names.empty());

  const auto check_kept = [&](const std::string& path, const std::string& destination) {
    write_file(path, "mine");
    const Finished refused = kit.nvfind({"bundle", "nvrtc", "--to", destination});
    CHECK(refused.code == 2);
    CHECK_CONTAINS(refused.err, path + " was not written by nvfind");
    CHECK(read_file(path) == "mine");
    disk::remove_quietly(path);
  };
  check_kept(join_path(parent_of(library), "notes.txt"), out);
  check_kept(library, out);
  check_kept(kit.scratch / "other/nvfind-bundle.json", kit.scratch / "other");
  check_kept(kit.scratch / "file", kit.scratch / "file");
  CHECK_CONTAINS(kit.nvfind({"bundle", "cuda", "--to", kit.scratch / "driver"}).err, "never shipped");
  write_file(kit.root + "/include/stdio.h", "\n");
  CHECK_CONTAINS(kit.nvfind({"bundle", "headers:nvrtc", "--to", kit.scratch / "all"}).err,
                 "the system's own headers");
}

TEST_CASE("a bundle reports its progress, and one that is called off leaves nothing") {
  const Kit kit;
  Options options;
  options.environment = kit.variables;
  std::uint64_t left = 1;
  const Resolver resolver(options);
  CHECK(resolver
            .bundle({"nvrtc"}, kit.scratch / "a/out",
                    {false, [&](std::uint64_t done, std::uint64_t total) { left = total - done; }})
            .written);
  CHECK(left == 0);
  const auto call_off = [](std::uint64_t /*done*/, std::uint64_t /*total*/) {
    throw std::range_error("enough");
  };
  CHECK_THROWS_AS(resolver.bundle({"nvrtc"}, kit.scratch / "b/out", {false, call_off}), std::range_error);
  CHECK(disk::list(kit.scratch / "b").names.empty());
}

}  // namespace nvfind::test
