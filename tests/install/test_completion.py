"""The installed completions, by pressing Tab in real shells."""

import os
import pty
import re
import select
import subprocess

import pytest
from support import HERMETIC, PREFIX, SYSTEM_PATH, run, write

# Ctrl+T prints the line as it stands, and clears it.
BASH = r"""
PS1=
bind 'set show-all-if-ambiguous on'
bind 'set completion-query-items -1'
bind 'set page-completions off'
bind -x '"\C-t": printf "<%s>END\n" "$READLINE_LINE"; READLINE_LINE='
"""
ZSH = r"""
PS1= LISTMAX=1000
fpath=($SHARE/zsh/site-functions $fpath)
autoload -U compinit && compinit -u -D
unsetopt list_ambiguous
show() { print -r -- "<$BUFFER>END"; BUFFER= }
zle -N show
bindkey -e
bindkey '^T' show
"""
SHELLS = {
    "bash": (BASH + 'source "$SHARE/bash-completion/completions/nvfind"\n', ".bashrc"),
    # It finds our file by itself, from the command's place on PATH or from XDG_DATA_DIRS.
    "bash-completion": (BASH + "source /usr/share/bash-completion/bash_completion\n", ".bashrc"),
    "zsh": (ZSH, ".zshrc"),
}


class Shell:
    def __init__(self, name, home):
        setup, file = SHELLS[name]
        self.home = home
        write(home / file, setup + "echo '<>'END\n")
        write(home / "config/nvfind/catalog/acme-site.yaml", "library: libacme.so.1\n")
        write(home / "my layer/acme-extra.yaml", "library: libacme-extra.so.1\n")
        write(home / "layer/zebra.yaml", "library: libzebra.so.1\n")
        write(home / "layer.txt", "")
        variables = {
            "PATH": f"{PREFIX}/bin:{SYSTEM_PATH}",
            "HOME": str(home),
            "SHARE": f"{PREFIX}/share",
            "XDG_DATA_DIRS": f"{PREFIX}/share",
            "XDG_CONFIG_HOME": f"{home}/config",
            "NVFIND_CATALOG_PATH": str(HERMETIC),
            "TERM": "xterm",
        }
        self.terminal, end = pty.openpty()
        subprocess.run(["stty", "rows", "200", "cols", "200"], stdin=end, check=True)
        command = ["setsid", "--ctty", name.split("-")[0], "-i"]
        self.process = subprocess.Popen(command, stdin=end, stdout=end, stderr=end, env=variables, cwd=home)
        os.close(end)
        self.read()

    def read(self):
        screen = b""
        while b">END" not in screen:
            assert select.select([self.terminal], [], [], 60)[0], screen
            screen += os.read(self.terminal, 65536)
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", " ", screen.decode())

    def screen(self, line):
        os.write(self.terminal, f"{line}\t\x14".encode())
        return self.read()

    def completed(self, line):
        return re.search(r"<([^<]*)>END", self.screen(line))[1].rstrip(" /")


@pytest.fixture(scope="module", params=SHELLS)
def shell(request, tmp_path_factory):
    shell = Shell(request.param, tmp_path_factory.mktemp("home"))
    yield shell
    shell.process.kill()
    shell.process.wait()
    os.close(shell.terminal)


@pytest.mark.parametrize(
    ("typed", "rest"),
    [
        ("nvfind doc", "tor"),
        ("nvfind catalog val", "idate"),
        ("nvfind run --enf", "orce"),
        ("nvfind find --enf", ""),
        ("nvfind find cublas --json nvJ", "itLink"),
        ("nvfind find acme-s", "ite"),
        ("nvfind find --isolated acme-s", ""),
        ("nvfind find --catalog layer zeb", "ra"),
        ("nvfind find --catalog=layer zeb", "ra"),
        ("nvfind catalog show cusparseL", "t"),
        ("nvfind find head", "ers:"),
        ("nvfind find headers:nvrt", "c"),
        ("nvfind find program:nvrt", ""),
        ("nvfind find --prefix lay", "er"),
        ("nvfind find --prefix=lay", "er"),
        ("nvfind find --cuda nvJ", ""),
        ("nvfind check layer.", "txt"),
        ("nvfind run nccl -- sha512s", "um"),
        ("nvfind run -- cat layer.", "txt"),
    ],
)
def test_tab_completes(shell, typed, rest):
    assert shell.completed(typed) == typed + rest


def test_every_command_and_option_of_the_help_is_offered(shell):
    # Each command has an example, so this list does not come from the lines that the completions read.
    commands = set(re.findall(r"^ +nvfind ([a-z]+)", run(PREFIX / "bin/nvfind", "--help"), re.M))
    assert len(commands) > 5
    assert commands | {"catalog", "bundle"} <= set(shell.screen("nvfind ").split())
    options = set(
        re.findall(r"^ +(?:-h,)? *(--[a-z-]+)", run(PREFIX / "bin/nvfind", "toolkit", "--help"), re.M)
    )
    assert len(options) > 10
    assert options <= set(shell.screen("nvfind toolkit --").split())


def test_what_is_typed_is_not_run(shell):
    line = "nvfind find --catalog '$(touch ran)' '`touch ran`' cublasL"
    assert shell.completed(line).startswith(line)
    assert not (shell.home / "ran").exists()
