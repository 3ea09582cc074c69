#include "command_table.hpp"

#include <array>

namespace nvfind::cli {
namespace {

constexpr const char* failing = "When a program fails";
constexpr const char* building = "When a build needs CUDA";
constexpr const char* finding = "When your code needs a library";
constexpr const char* shipping = "When you ship a program";

constexpr std::array<SearchCommand, 15> table = {{
    {"check", run_check, failing,
     "Foretell which of NVIDIA's libraries a program will get, and whether they fit",
     "  nvfind check ./app\n"
     "  nvfind check torch\n"
     "  nvfind check dist/acme.whl\n"
     "  nvfind check --pid 4242"},
    {"trace", run_trace, failing, "Run a command as it is, and report which libraries it asked for and got",
     "  nvfind trace -- python train.py\n"
     "  nvfind trace --json --output report.json -- ./app"},
    {"run", run_run, failing, "Start a program, and supply the libraries that it would miss",
     "  nvfind run -- python train.py --epochs 3\n"
     "  nvfind run cudnn nccl -- ./train\n"
     "  nvfind run --enforce nccl --prefix ~/nccl -- python train.py\n"
     "  nvfind run --toolkit -- cmake -S . -B build"},
    {"doctor", run_doctor, failing, "Show the driver, the installations and their problems, each with a fix",
     "  nvfind doctor\n"
     "  nvfind doctor --fix > fix.sh\n"
     "  nvfind doctor --compare other-machine.json"},
    {"toolkit", run_toolkit, building, "Make one toolkit directory out of whatever is installed",
     "  eval \"$(nvfind toolkit --to ~/cuda --env)\"\n"
     "  nvfind toolkit 'cudnn>=9' nccl --cuda 12 --to ./cuda --copy"},
    {"flags", run_flags, building, "Print the compiler's and the linker's flags",
     "  cc app.c $(nvfind flags --cflags --libs nvrtc)"},
    {"env", run_env, building, "Print the variables that give a program these files",
     "  eval \"$(nvfind env cudnn nccl)\""},
    {"lazy", run_lazy, finding, "Write the code that lets a program start without these libraries",
     "  nvfind lazy cublas cudart --to gen"},
    {"find", run_find, finding, "Print one path for each request",
     "  nvfind find nvrtc headers:cudart\n"
     "  nvfind find 'cudnn>=9.3' --cuda 12\n"
     "  nvfind find program:ptxas --json"},
    {"plan", run_plan, finding, "Print every file needed, in an order in which loading them works",
     "  nvfind plan cusolver\n"
     "  nvfind plan cudnn nccl --output plan.json"},
    {"load", run_load, finding, "Load the libraries for real, and print one path for each request",
     "  nvfind load cublas cusolver cudnn nccl nvrtc"},
    {"explain", run_explain, finding, "Show each place, and why each file was taken or refused",
     "  nvfind explain cudnn"},
    {"list", run_list, finding, "Show each known name: found or not, version, source and path",
     "  nvfind list\n"
     "  nvfind list --sysroot /mnt/image --json\n"
     "  nvfind list --all --under /opt --format cyclonedx"},
    {"scan", run_scan, shipping, "Tell which components these libraries and programs need",
     "  nvfind scan build/\n"
     "  auditwheel repair $(nvfind scan build/ --format auditwheel) app.whl"},
    {"bundle", run_bundle, shipping, "Copy the files into a directory that can be moved, without the driver",
     "  nvfind bundle nvrtc cudnn --to dist/cuda\n"
     "  nvfind bundle --for ./app --to dist/cuda"},
}};

}  // namespace

std::span<const SearchCommand> search_commands() { return table; }

}  // namespace nvfind::cli
