import pytest
from support import CLIENT, ENVS, examples_of, venv_with_wheel


@pytest.fixture
def examples(tmp_path):
    return examples_of("embedding.md", tmp_path)


@pytest.fixture(scope="session")
def python(tmp_path_factory):
    """The oldest Python that the wheel is for, with nothing else installed."""
    return venv_with_wheel(ENVS / "oldest/bin/python", tmp_path_factory.mktemp("oldest"))


@pytest.fixture(scope="session")
def client_python(tmp_path_factory):
    """A venv over a conda environment that has NVRTC, cuda-pathfinder and three of its clients."""
    return venv_with_wheel(CLIENT / "bin/python", tmp_path_factory.mktemp("client"), "--system-site-packages")
