- name: toolkits 11 to 13.4 keep their files in different folders
  target: windows-x86_64
  files:
    /v11.8/bin/{cudart64_110.dll,nvcc.exe}: lib
    /v11.8/nvvm/bin/nvvm64_40_0.dll: lib
    /v11.8/extras/CUPTI/lib64/cupti64_2022.3.0.dll: lib
    /v13.0/bin/x64/cudart64_13.dll: lib
    /v13.0/nvvm/bin/x64/nvvm64_40_0.dll: lib
    /v13.0/extras/CUPTI/lib64/cupti64_2025.3.1.dll: lib
    /v13.4/{bin/x64/cudart64_13.dll,nvvm/bin/x64/nvvm64_40_0.dll,extras/CUPTI/lib/x64/cupti64_13.dll}: lib
    /v13.4/{bin/arm64/cudart64_13.dll,nvvm/bin/nvvm64_40_0.dll,extras/CUPTI/lib/arm64/cupti64_13.dll,bin/arm64/cudla.dll}: {machine: aarch64}
    /v13.4/bin/nvcc.exe: lib
    /v13.4/{lib/x64/cudadevrt.lib,lib/arm64/cudadevrt.lib,include/cuda_runtime.h,include/cccl/cuda/std/version,nvvm/libdevice/libdevice.10.bc}: file
  runs:
    - run: find cudart nvvm cupti nvcc
      env: {CUDA_PATH: 'C:\v11.8'}
      paths: [/v11.8/bin/cudart64_110.dll, /v11.8/nvvm/bin/nvvm64_40_0.dll, /v11.8/extras/CUPTI/lib64/cupti64_2022.3.0.dll, /v11.8/bin/nvcc.exe]
      via: [CUDA_PATH, CUDA_PATH, CUDA_PATH, CUDA_PATH]
    - run: find cudart nvvm cupti
      env: {CUDA_PATH: 'C:\v13.0\'}
      paths: [/v13.0/bin/x64/cudart64_13.dll, /v13.0/nvvm/bin/x64/nvvm64_40_0.dll, /v13.0/extras/CUPTI/lib64/cupti64_2025.3.1.dll]
    - run: find cudart nvvm cupti cudadevrt headers:cudart cccl device
      env: {CUDA_PATH: 'C:/v13.4'}
      paths:
        - /v13.4/bin/x64/cudart64_13.dll
        - /v13.4/nvvm/bin/x64/nvvm64_40_0.dll
        - /v13.4/extras/CUPTI/lib/x64/cupti64_13.dll
        - /v13.4/lib/x64/cudadevrt.lib
        - /v13.4/include
        - /v13.4/include/cccl
        - /v13.4/nvvm/libdevice/libdevice.10.bc
    - run: find cudart nvvm cupti cudadevrt cudla nvcc --target windows-aarch64
      env: {CUDA_PATH: 'C:\v13.4'}
      paths:
        - /v13.4/bin/arm64/cudart64_13.dll
        - /v13.4/nvvm/bin/nvvm64_40_0.dll
        - /v13.4/extras/CUPTI/lib/arm64/cupti64_13.dll
        - /v13.4/lib/arm64/cudadevrt.lib
        - /v13.4/bin/arm64/cudla.dll
        - /v13.4/bin/nvcc.exe
    - {run: find cudla, error: not-available}
    - {run: find nccl, error: not-available, causes: not-available target=windows-x86_64}
    - {run: load cudart --target windows-aarch64, error: usage, causes: not-native target=windows-aarch64}

- name: CUDA_PATH, then the variables of each version, then Program Files, each newest first
  target: windows-x86_64
  files:
    /Program Files/NVIDIA GPU Computing Toolkit/CUDA/{v12.9,v12.10}/bin/cudart64_12.dll: lib
    /Program Files/NVIDIA GPU Computing Toolkit/CUDA/v11.8/bin/cudart64_110.dll: lib
    /Programme/NVIDIA GPU Computing Toolkit/CUDA/v12.1/bin/cudart64_12.dll: lib
    /{nine,ten,main}/bin/cudart64_12.dll: lib
  runs:
    - {run: find cudart, paths: /Program Files/NVIDIA GPU Computing Toolkit/CUDA/v12.10/bin/cudart64_12.dll, via: ProgramFiles, cuda: "12.10"}
    - {run: find cudart --cuda 11, paths: /Program Files/NVIDIA GPU Computing Toolkit/CUDA/v11.8/bin/cudart64_110.dll}
    - {run: find cudart, env: {ProgramW6432: 'C:\Programme', ProgramFiles: 'C:\Programme'}, cuda: "12.1"}
    - {run: find cudart, env: {CUDA_PATH_V12_9: 'C:\nine', Cuda_Path_V12_10: 'D:\ten'}, paths: /ten/bin/cudart64_12.dll, via: CUDA_PATH_V12_10}
    - {run: find cudart, env: {CUDA_PATH_V12_10: 'C:\ten', CUDA_PATH: 'C:\main'}, paths: /main/bin/cudart64_12.dll}
    - {run: doctor, env: {ProgramFiles: 'C:\Programme', CUDA_PATH_V12_9: 'C:\nine'}, problems: []}

- name: names of files, folders and variables match in any letter case
  target: windows-x86_64
  files:
    /Toolkit/BIN/{CUBLAS64_12.DLL}: {needs: CUBLASLT64_12.dll}
    /Toolkit/BIN/cublaslt64_12.dll: lib
    /Toolkit/BIN/NVCC.EXE: lib
    /Toolkit/Include/CUDA_Runtime.H: file
    /Toolkit/Version.JSON: {text: '{"cuda": {"version": "12.6.0"}}'}
  env: {cuda_path: 'c:\TOOLKIT'}
  runs:
    - run: plan cublas nvcc headers:cudart
      plan: [/Toolkit/BIN/cublaslt64_12.dll, /Toolkit/BIN/CUBLAS64_12.DLL, /Toolkit/BIN/NVCC.EXE, /Toolkit/Include]
      cuda: ["12.6", "12.6", "12.6"]
    - {run: find cublas, env: {NVFIND_PIN_CUBLAS: 'C:\toolkit\bin\..\bin\cublas64_12.dll'}, paths: /Toolkit/BIN/CUBLAS64_12.DLL}

- name: the loader's order is System32, then PATH, which semicolons separate
  target: windows-x86_64
  files:
    /Windows/System32/{kernel32.dll,nvcuda.dll,nvidia-smi.exe,curand64_10.dll}: lib
    /{first,second;half,here}/{cudart64_12.dll,curand64_10.dll,nvcuda.dll}: lib
    /Program Files/NVIDIA Corporation/NVSMI/nvml.dll: lib
    /tk/bin/{cudart64_13.dll,nvcc.exe}: lib
    /tk/include/cuda_runtime.h: file
  runs:
    - run: find cuda curand cudart nvml nvidia-smi
      env: {Path: 'C:\none;;C:\first;C:\here'}
      paths: [/Windows/System32/nvcuda.dll, /Windows/System32/curand64_10.dll, /first/cudart64_12.dll, /Program Files/NVIDIA Corporation/NVSMI/nvml.dll, /Windows/System32/nvidia-smi.exe]
    - {run: find cudart, env: {PATH: '"C:\second;half";C:\first'}, paths: /second;half/cudart64_12.dll, via: system-search}
    - {run: find cudart, env: {PATH: '.;;'}, cwd: /here, error: not-found}
    - {run: find headers:cudart, env: {PATH: 'C:\tk\bin'}, paths: /tk/include, via: system-ctk-root}
    - {run: find cudart, env: {NVFIND_PREFIX: 'C:\tk;C:\first'}, paths: /tk/bin/cudart64_13.dll, via: prefix}

- name: conda keeps the files under Library, and its records beside it
  target: windows-x86_64
  files:
    /env/conda-meta/{cuda-version-12.4-h0_3.json,cuda-cudart-12.4.127-h0_0.json}: file
    /env/Library/{bin/cudart64_12.dll,bin/ptxas.exe,nvvm/bin/nvvm64_40_0.dll}: lib
    /env/Library/{lib/cudadevrt.lib,include/targets/x64/cuda/std/version,nvvm/libdevice/libdevice.10.bc}: file
    /host/Library/bin/cudart64_12.dll: lib
  env: {CONDA_PREFIX: 'C:\env'}
  runs:
    - {run: find cudart, paths: /env/Library/bin/cudart64_12.dll, via: conda, version: 12.4.127, cuda: "12.4"}
    - run: find nvvm ptxas cudadevrt cccl device
      paths:
        - /env/Library/nvvm/bin/nvvm64_40_0.dll
        - /env/Library/bin/ptxas.exe
        - /env/Library/lib/cudadevrt.lib
        - /env/Library/include/targets/x64
        - /env/Library/nvvm/libdevice/libdevice.10.bc
    - {run: find cudart ptxas, env: {BUILD_PREFIX: 'C:\env', PREFIX: 'C:\host'}, paths: [/host/Library/bin/cudart64_12.dll, /env/Library/bin/ptxas.exe]}

- name: wheels in a venv, the user site, the base Python and conda
  target: windows-x86_64
  files:
    /venv/pyvenv.cfg: {text: "home = C:\\Python312\r\ninclude-system-site-packages = true\r\nversion = 3.12.4\r\n"}
    /closed/pyvenv.cfg: {text: "home = C:\\Python312\r\ninclude-system-site-packages = false\r\n"}
    /venv/Lib/site-packages/nvidia/cuda_runtime/bin/cudart64_12.dll: lib
    /venv/Lib/site-packages/nvidia_cuda_runtime_cu12-12.6.77.dist-info: dir
    /Roaming/Python/{Python312,Python313}/site-packages/nvidia/{cuda_runtime/bin/cudart64_12.dll,curand/bin/curand64_10.dll}: lib
    /Python312/Lib/site-packages/nvidia/{curand/bin/curand64_10.dll,cufft/bin/cufft64_11.dll}: lib
    /Python312/{python.exe,python3.dll,python312.dll}: lib
  env: {APPDATA: 'C:\Roaming'}
  runs:
    - run: find cudart curand cufft
      env: {VIRTUAL_ENV: 'C:\venv'}
      paths:
        - /venv/Lib/site-packages/nvidia/cuda_runtime/bin/cudart64_12.dll
        - /Roaming/Python/Python312/site-packages/nvidia/curand/bin/curand64_10.dll
        - /Python312/Lib/site-packages/nvidia/cufft/bin/cufft64_11.dll
      version: [12.6.77, unknown, unknown]
    - {run: find curand, env: {VIRTUAL_ENV: 'C:\closed'}, error: not-found}
    - {run: find curand, env: {CONDA_PREFIX: 'C:\Python312'}, paths: /Roaming/Python/Python312/site-packages/nvidia/curand/bin/curand64_10.dll}
    - {run: find curand, paths: /Roaming/Python/Python313/site-packages/nvidia/curand/bin/curand64_10.dll}
    - run: find curand cufft
      env: {PATH: 'C:\Python312'}
      paths: [/Roaming/Python/Python312/site-packages/nvidia/curand/bin/curand64_10.dll, /Python312/Lib/site-packages/nvidia/cufft/bin/cufft64_11.dll]
    - {run: find cufft, env: {PYTHONPATH: 'C:\none;C:\Python312\Lib\site-packages'}, via: site-packages}

- name: cuDNN's installer has a folder for each CUDA major
  target: windows-x86_64
  files:
    /Program Files/NVIDIA/CUDNN/v9.7/bin/{11.8,12.8}/cudnn{64_9,_graph64_9,_ops64_9,_cnn64_9,_adv64_9,_heuristic64_9,_engines_precompiled64_9,_engines_runtime_compiled64_9}.dll: lib
    /Program Files/NVIDIA/CUDNN/v9.7/include/{11.8,12.8}/cudnn.h: file
    /new/NVIDIA/CUDNN/{v9.9/bin/x64,v9.10/bin/12.9/x64}/cudnn{64_9,_graph64_9,_ops64_9,_cnn64_9,_adv64_9,_heuristic64_9,_engines_precompiled64_9,_engines_runtime_compiled64_9}.dll: lib
    /v11/bin/cublasLt64_11.dll: lib
    /v12/bin/cublasLt64_12.dll: lib
  env: {CUDA_PATH_V11_8: 'C:\v11', CUDA_PATH_V12_4: 'C:\v12'}
  runs:
    - run: find cudnn headers:cudnn
      paths: [/Program Files/NVIDIA/CUDNN/v9.7/bin/12.8/cudnn64_9.dll, /Program Files/NVIDIA/CUDNN/v9.7/include/12.8]
      via: [ProgramFiles, supported_install_dir]
      cuda: ["12", "12"]
    - run: find cudnn headers:cudnn --cuda 11
      paths: [/Program Files/NVIDIA/CUDNN/v9.7/bin/11.8/cudnn64_9.dll, /Program Files/NVIDIA/CUDNN/v9.7/include/11.8]
    - {run: find cudnn --cuda 12.4, paths: /Program Files/NVIDIA/CUDNN/v9.7/bin/12.8/cudnn64_9.dll}
    - {run: find cublasLt cudnn, env: {CUDA_PATH: 'C:\v11'}, paths: [/v11/bin/cublasLt64_11.dll, /Program Files/NVIDIA/CUDNN/v9.7/bin/11.8/cudnn64_9.dll]}
    - {run: find cudnn, env: {CUDA_PATH_V12_4: ''}, paths: /Program Files/NVIDIA/CUDNN/v9.7/bin/11.8/cudnn64_9.dll}
    - {run: find cudnn --cuda 11, env: {CUDNN_PATH: 'C:\Program Files\NVIDIA\CUDNN\v9.7'}, via: CUDNN_PATH, cuda: "11"}
    - {run: find cudnn --cuda 11, env: {PATH: 'C:\Program Files\NVIDIA\CUDNN\v9.7\bin\12.8'}, via: ProgramFiles, cuda: "11"}
    - {run: find cudnn, env: {ProgramFiles: 'C:\new'}, paths: /new/NVIDIA/CUDNN/v9.10/bin/12.9/x64/cudnn64_9.dll}

- name: libraries follow the process, not the machine
  target: windows-x86_64
  files:
    /sp/nvidia/cu13/bin/x86_64/{cudart64_13.dll,cublasLt64_13.dll}: {needs: [kernel32.dll, vcruntime140.dll]}
    /sp/nvidia/cu13/bin/arm64/{cudart64_13.dll,cublasLt64_13.dll}: {machine: aarch64, needs: kernel32.dll}
    /Windows/System32/{kernel32.dll,vcruntime140.dll,nvcuda.dll}: {machine: arm64x}
    /{sp/nvidia/cudnn/bin,archive/bin/arm64}/cudnn{64_9,_graph64_9,_ops64_9,_cnn64_9,_adv64_9,_heuristic64_9,_engines_precompiled64_9,_engines_runtime_compiled64_9}.dll: {machine: aarch64}
  runs:
    - {run: find cudart cuda --site-packages C:\sp, paths: [/sp/nvidia/cu13/bin/x86_64/cudart64_13.dll, /Windows/System32/nvcuda.dll]}
    - {run: find cudart, env: {PATH: 'C:\sp\nvidia\cu13\bin\arm64;C:\sp\nvidia\cu13\bin\x86_64'}, paths: /sp/nvidia/cu13/bin/x86_64/cudart64_13.dll}
    - {run: find cudnn --site-packages C:\sp, error: not-found, causes: other-architecture machine=aarch64 target=x86_64}
    - run: find cudart cudnn --site-packages C:\sp --target windows-aarch64
      paths: [/sp/nvidia/cu13/bin/arm64/cudart64_13.dll, /sp/nvidia/cudnn/bin/cudnn64_9.dll]
    - run: find cudnn --target windows-aarch64
      env: {CUDNN_PATH: 'C:\archive', PATH: 'C:\sp\nvidia\cu13\bin\arm64'}
      paths: /archive/bin/arm64/cudnn64_9.dll

- name: a root with brackets, a space and an accent
  target: windows-x86_64
  files:
    /cuda [12] é/bin/cudart64_12.dll: lib
  runs:
    - {run: find cudart, env: {CUDA_PATH: 'C:\cuda [12] é'}, paths: '/cuda [12] é/bin/cudart64_12.dll'}
    - {run: find cudart, env: {CUDA_PATH: '\\?\C:\cuda [12] é'}, paths: '/cuda [12] é/bin/cudart64_12.dll'}
    - {run: [find, cudart, --prefix, 'C:\cuda [12] é'], via: prefix}

- name: CUDA_PATH as people type it
  target: windows-x86_64
  files:
    /v13.0/bin/x64/cudart64_13.dll: lib
  runs:
    - {run: find cudart, env: {CUDA_PATH: '"C:\v13.0"'}, via: CUDA_PATH, warnings: bad-variable}
    - {run: find cudart, env: {CUDA_PATH: 'C:\v13.0;'}, via: CUDA_PATH, warnings: bad-variable}
    - {run: find cudart, env: {CUDA_PATH: 'C:\v13.0 '}, via: CUDA_PATH, warnings: bad-variable}
    - {run: find cudart, env: {CUDA_PATH: 'C:\v13.0\BIN'}, via: CUDA_PATH, warnings: bad-variable, causes: below-root folder=bin}
    - {run: find cudart, env: {CUDA_PATH: 'C:\v13.0\bin\x64'}, via: CUDA_PATH, warnings: bad-variable}
    - {run: find cudart, env: {CUDA_PATH: 'C:\v13.0', CUDA_HOME: 'c:/V13.0/'}, via: CUDA_PATH}

- name: DLL patterns come after the exact names, newest first
  target: windows-x86_64
  files:
    /new/bin/cupti64_{2031.9.0,2031.10.0}.dll: lib
    /both/bin/cupti64_{2031.1.0,2024.1.1}.dll: lib
  runs:
    - {run: find cupti --prefix C:\new, paths: /new/bin/cupti64_2031.10.0.dll}
    - {run: find cupti, env: {PATH: 'C:\new\bin'}, paths: /new/bin/cupti64_2031.10.0.dll, via: system-search}
    - {run: find cupti --prefix C:\both, paths: /both/bin/cupti64_2024.1.1.dll}

- name: a part of cuDNN is never cuDNN
  target: windows-x86_64
  files:
    /part/bin/{cudnn_adv64_9.dll,cublasLt64_12.dll}: lib
    /renamed/bin/cudnn64_9.dll: {soname: cudnn_adv64_9.dll}
  env: {CUDA_PATH: 'C:\part'}
  runs:
    - {run: find cudnn, error: not-found}
    - {run: find cudnn, env: {NVFIND_PIN_CUDNN: 'C:\part\bin\cudnn_adv64_9.dll'}, error: not-found, causes: is-companion entry=cudnn}
    - {run: find cudnn, env: {CUDNN_PATH: 'C:\renamed'}, error: not-found, causes: is-companion entry=cudnn}

- name: damaged and foreign DLLs are passed
  target: windows-x86_64
  files:
    /cut/cudart64_12.dll: {cut: 5000}
    /text/cudart64_12.dll: file
    /empty/cudart64_12.dll: empty
    /32/cudart64_12.dll: {machine: x86-32}
    /program/cudart64_12.dll: {soname: cudart64_12.exe}
    /renamed/cudart64_12.dll: {soname: cudart64_110.dll}
    /other/cudart64_12.dll: {soname: cublas64_12.dll}
    /good/cudart64_12.dll: {soname: built_as_anything.dll}
    /tools/bin/ptxas.exe: {cut: 5000}
    /tools/bin/nvlink.exe: {machine: aarch64}
  runs:
    - run: explain cudart
      env: {PATH: 'C:\cut;C:\text;C:\empty;C:\32;C:\program;C:\renamed;C:\other;C:\good'}
      paths: /good/cudart64_12.dll
      causes:
        - segments-cut-short path=/cut/cudart64_12.dll
        - no-header path=/text/cudart64_12.dll format=PE
        - empty-file path=/empty/cudart64_12.dll
        - other-architecture path=/32/cudart64_12.dll machine=32-bit x86
        - is-program path=/program/cudart64_12.dll
        - wrong-export-name path=/renamed/cudart64_12.dll name=cudart64_110.dll
        - is-other-entry path=/other/cudart64_12.dll other=cublas entry=cudart
    - {run: find ptxas --prefix C:\tools, error: not-found, causes: segments-cut-short path=/tools/bin/ptxas.exe}
    - {run: find nvlink --prefix C:\tools, error: not-found, causes: other-architecture path=/tools/bin/nvlink.exe}

- name: a DLL's imports decide what fits
  target: windows-x86_64
  files:
    /env/Library/bin/nvJitLink_120_0.dll: {exports: __nvJitLinkComplete_12_1}
    /tk/bin/nvJitLink_120_0.dll: {exports: [__nvJitLinkComplete_12_1, __nvJitLinkComplete_12_4]}
    /{tk,lone}/bin/cusparse64_12.dll: {imports: {NVJITLINK_120_0.DLL: __nvJitLinkComplete_12_4}}
    /ordinal/bin/cusparse64_12.dll: {imports: {nvJitLink_120_0.dll: "#2"}}
    /forgot/bin/curand64_10.dll: {needs: [cudart64_12.dll, nvcuda.dll, KERNEL32.dll, api-ms-win-crt-heap-l1-1-0.dll], delayed: [nvJitLink_120_0.dll, nvjpeg64_12.dll]}
    /tk/bin/cudart64_12.dll: lib
    /needy/bin/nvjpeg64_12.dll: {needs: nowhere.dll}
  env: {CONDA_PREFIX: 'C:\env'}
  runs:
    - {run: plan cusparse, env: {CUDA_PATH: 'C:\tk'}, plan: [/tk/bin/nvJitLink_120_0.dll, /tk/bin/cusparse64_12.dll]}
    - {run: plan cusparse, env: {CUDA_PATH: 'C:\lone'}, error: conflict, causes: missing-symbol symbol=__nvJitLinkComplete_12_4 other=/env/Library/bin/nvJitLink_120_0.dll}
    - {run: plan cusparse, env: {CUDA_PATH: 'C:\ordinal'}, error: conflict, causes: "missing-symbol symbol=#2"}
    - run: plan curand --prefix C:\forgot
      env: {CUDA_PATH: 'C:\tk'}
      plan: [/tk/bin/cudart64_12.dll, /env/Library/bin/nvJitLink_120_0.dll, /forgot/bin/curand64_10.dll]
      warnings: no-driver
    - {run: find nvjpeg --prefix C:\needy, error: not-found, causes: need-not-supplied name=nowhere.dll}

- name: the driver's version is in its DLL, and chooses the major
  target: windows-x86_64
  files:
    /Windows/System32/nvcuda.dll: {file_version: 32.0.15.6094}
    /v13/bin/x64/cudart64_13.dll: lib
    /v12/bin/cudart64_12.dll: lib
  env: {CUDA_PATH: 'C:\v13', CUDA_PATH_V12_6: 'C:\v12'}
  runs:
    - {run: find cuda, version: "560.94"}
    - {run: find cudart, paths: /v12/bin/cudart64_12.dll, warnings: [preference-applied, toolkit-passed-over], causes: driver-cannot-run driver=560.94}

- name: NVRTC's builtins are those of its own release
  target: windows-x86_64
  files:
    /{tk,bare}/bin/{nvrtc64_120_0.dll,nvrtc-builtins64_124.dll,nvrtc-builtins64_118.dll,nvrtc-builtins.alt64_124.dll}: lib
    /tk/bin/nvrtc-builtins64_121.dll: lib
    /tk/version.json: {text: '{"cuda": {"version": "12.4.1"}, "cuda_nvrtc": {"version": "12.4.127"}}'}
    /lone/bin/nvrtc64_120_0.dll: lib
  runs:
    - {run: plan nvrtc --prefix C:\tk, plan: [/tk/bin/nvrtc-builtins64_124.dll, /tk/bin/nvrtc64_120_0.dll], preloads: []}
    - {run: plan nvrtc --prefix C:\bare, plan: [/bare/bin/nvrtc-builtins64_124.dll, /bare/bin/nvrtc64_120_0.dll]}
    - {run: plan nvrtc --prefix C:\lone, warnings: missing-companion}

- name: programs may be batch files, and Nsight has folders of its own
  target: windows-x86_64
  files:
    /{tk,exe}/compute-sanitizer/compute-sanitizer.exe: lib
    /tk/bin/compute-sanitizer.bat: file
    /Program Files/NVIDIA Corporation/Nsight Compute {2024.9.0,2024.10.0}/ncu.bat: file
    /Program Files/NVIDIA Corporation/Nsight Systems 2024.6.2/target-windows-x64/nsys.exe: lib
    /Program Files/NVIDIA Corporation/Nsight Systems 2024.6.2/target-windows-armv8/nsys.exe: {machine: aarch64}
  runs:
    - {run: find compute-sanitizer, env: {CUDA_PATH: 'C:\tk'}, paths: /tk/bin/compute-sanitizer.bat}
    - {run: find compute-sanitizer, env: {CUDA_PATH: 'C:\exe'}, paths: /exe/compute-sanitizer/compute-sanitizer.exe}
    - run: find ncu nsys
      paths:
        - /Program Files/NVIDIA Corporation/Nsight Compute 2024.10.0/ncu.bat
        - /Program Files/NVIDIA Corporation/Nsight Systems 2024.6.2/target-windows-x64/nsys.exe
    - {run: find nsys --target windows-aarch64, paths: /Program Files/NVIDIA Corporation/Nsight Systems 2024.6.2/target-windows-armv8/nsys.exe}

- name: an entry as a Windows admin writes it
  target: windows-x86_64
  files:
    /catalog/acme.yaml:
      text: |
        roots: ['%ACME_HOME%\sdk', 'C:\Acme\*', '~\acme']
        library: {windows: Acme64_2.dll, dirs: {product: 'bin\release'}}
    /{Acme/9.9,Acme/9.10,home/sdk,Users/me/acme}/bin/release/acme64_2.dll: lib
    /bad/acme.yaml: {text: "roots: %ACME_HOME%\nlibrary: acme.dll\n"}
  runs:
    - {run: find acme --catalog $T/catalog, paths: /Acme/9.10/bin/release/acme64_2.dll}
    - {run: find acme --catalog $T/catalog, env: {ACME_HOME: 'C:\home'}, paths: /home/sdk/bin/release/acme64_2.dll, via: ACME_HOME}
    - {run: explain acme --catalog $T/catalog, env: {USERPROFILE: 'C:\Users\me'}, says: /Users/me/acme/bin/release/acme64_2.dll}
    - {run: find acme --catalog $T/bad, error: bad-catalog, causes: catalog-fault file=/bad/acme.yaml problem=unknown token; put a root that starts with %VAR% in single quotes}
    - {run: catalog new $T/Acme/9.9/bin/release/acme64_2.dll, says: [acme.yaml, "windows: [acme64_2.dll]"]}

- name: a relative element of PATH leads to no program and no Python
  target: windows-x86_64
  files:
    /here/{python.exe,nvidia-smi.exe}: lib
    /here/Lib/site-packages/nvidia/cuda_runtime/bin/cudart64_12.dll: lib
  runs:
    - {run: find cudart, env: {PATH: 'C:\here'}, via: site-packages}
    - {run: find cudart, cwd: /here, env: {PATH: .}, error: not-found}
    - {run: find nvidia-smi, cwd: /here, env: {PATH: .}, error: not-found}

- name: CUPTI's names tell their CUDA, and TensorRT brings its builder's resources
  target: windows-x86_64
  files:
    /x/bin/{cupti64_13.dll,cupti64_2024.1.1.dll,nvinfer_10.dll,nvinfer_builder_resource_10.dll}: lib
  runs:
    - {run: find cupti --prefix C:\x --cuda 12, paths: /x/bin/cupti64_2024.1.1.dll}
    - {run: plan nvinfer --prefix C:\x, plan: [/x/bin/nvinfer_builder_resource_10.dll, /x/bin/nvinfer_10.dll]}
