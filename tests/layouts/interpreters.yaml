- name: a venv on PATH counts without VIRTUAL_ENV, and hides its base
  linux_host: a program needs its run bit
  files:
    /usr/bin/python3.12: program
    /usr/local/lib/python3.12/dist-packages/nvidia/curand/lib/libcurand.so.10: lib
    /opt/venv/bin/python3: -> /usr/bin/python3.12
    /opt/venv/pyvenv.cfg: {text: "home = /usr/bin\ninclude-system-site-packages = false\nversion = 3.12.3\n"}
    /opt/venv/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2: lib
  env: {PATH: "/opt/venv/bin:/usr/bin"}
  runs:
    - {run: find nccl, paths: /opt/venv/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2}
    - {run: find curand, error: not-found}

- name: the same on Windows
  target: windows-x86_64
  files:
    /venv/Scripts/python.exe: lib
    /venv/pyvenv.cfg: {text: "home = C:\\launchers\r\nbase-prefix = C:\\Python312\r\ninclude-system-site-packages = true\r\n"}
    /venv/Lib/site-packages/nvidia/curand/bin/curand64_10.dll: lib
    /Python312/Lib/site-packages/nvidia/cufft/bin/cufft64_11.dll: lib
  env: {PATH: 'C:\venv\Scripts'}
  runs:
    - {run: find curand cufft, via: [site-packages, site-packages]}

- name: the base is where the interpreter is, not where its link was
  linux_host: a program needs its run bit
  files:
    /opt/python/bin/python3.12: program
    /opt/python/lib/python3.12/os.py: file
    /opt/python/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2: lib
    /usr/local/bin/python3: -> /opt/python/bin/python3.12
    /usr/local/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2: lib
    /{linked,copied}/lib/python3.12/site-packages: dir
    /linked/bin/python: -> /usr/local/bin/python3
    /linked/pyvenv.cfg: {text: "home = /usr/local/bin\ninclude-system-site-packages = true\nversion_info = 3.12.3\n"}
    /copied/bin/python: program
    /copied/pyvenv.cfg: {text: "home = /usr/local/bin\ninclude-system-site-packages = true\nexecutable = /opt/python/bin/python3.12\n"}
  runs:
    - {run: find nccl, env: {VIRTUAL_ENV: /linked}, paths: /opt/python/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2}
    - {run: find nccl, env: {VIRTUAL_ENV: /copied}, paths: /opt/python/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2}

- name: uv lays one environment over another
  files:
    /overlay/pyvenv.cfg: {text: "uv = 0.9.0\ninclude-system-site-packages = false\nextends-environment = /project/.venv\n"}
    /overlay/lib/python3.12/site-packages: dir
    /project/.venv/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2: lib
  runs:
    - {run: find nccl, env: {VIRTUAL_ENV: /overlay}, via: site-packages}

- name: pyenv's shims choose by a variable, a project's file, or the global one
  linux_host: a program needs its run bit
  files:
    /pyenv/shims/python3: program
    /pyenv/version: {text: "3.11.7\n"}
    /project/.python-version: {text: "# ours\n3.12\n"}
    /project/src: dir
    /pyenv/versions/{3.11.7,3.12.9,3.12.10}/bin/python3: program
    /pyenv/versions/3.11.7/lib/python3.11/site-packages/nvidia/nccl/lib/libnccl.so.2: lib
    /pyenv/versions/{3.12.9,3.12.10}/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2: lib
    /usr/bin/python3: program
    /usr/local/lib/python3.10/dist-packages/nvidia/nccl/lib/libnccl.so.2: lib
  env: {PATH: "/pyenv/shims:/usr/bin"}
  runs:
    - {run: find nccl, paths: /pyenv/versions/3.11.7/lib/python3.11/site-packages/nvidia/nccl/lib/libnccl.so.2}
    - {run: find nccl, cwd: /project/src, paths: /pyenv/versions/3.12.10/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2}
    - {run: find nccl, cwd: /project, env: {PYENV_VERSION: "3.12.9:3.11.7"}, paths: /pyenv/versions/3.12.9/lib/python3.12/site-packages/nvidia/nccl/lib/libnccl.so.2}
    - {run: find nccl, env: {PYENV_VERSION: system}, paths: /usr/local/lib/python3.10/dist-packages/nvidia/nccl/lib/libnccl.so.2}
