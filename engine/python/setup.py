"""Has CMake build the extension from the checkout that this folder lies in."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pybind11
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

CHECKOUT = Path(__file__).resolve().parents[2]


class BuildWithCMake(build_ext):
    def build_extension(self, ext: Extension) -> None:
        folder = Path(self.build_temp).resolve()
        settings = {
            "BETALIFE_PROGRAM": "OFF",
            "BETALIFE_TESTS": "OFF",
            "BETALIFE_PYTHON": "ON",
            "CMAKE_UNITY_BUILD": "ON",
            "CMAKE_MODULE_LINKER_FLAGS": "-s",
            "Python_EXECUTABLE": sys.executable,
            "PYBIND11_HEADERS": pybind11.get_include(),
        }
        defines = [f"-D{name}={value}" for name, value in settings.items()]
        subprocess.run(["cmake", "-S", CHECKOUT, "-B", folder, *defines], check=True)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
        subprocess.run(["cmake", "--build", folder, "--target", "python_module", "--parallel", jobs], check=True)
        (module,) = (folder / "python" / "betalife").glob("_engine*.so")
        self.mkpath(str(Path(self.get_ext_fullpath(ext.name)).parent))
        self.copy_file(str(module), self.get_ext_fullpath(ext.name))


setup(
    version=re.findall(r"project\(betalife VERSION (\S+)", (CHECKOUT / "CMakeLists.txt").read_text("utf-8"))[0],
    ext_modules=[Extension("betalife._engine", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
)
