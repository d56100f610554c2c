import os
import subprocess

import pytest


@pytest.fixture
def cli(tmp_path):
    """Runs the program in a scratch folder, and gives what it prints."""

    def run(*arguments):
        command = [os.environ["BETALIFE_BINARY"], *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, check=True, stdout=subprocess.PIPE, text=True).stdout

    return run
