"""Compiles and runs Java against Beam, whose libraries Maven puts under target/ on first use."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from pages import ROOT

SOURCES = Path(__file__).resolve().parent / "java"
LIBRARIES = ROOT / "target/beam-java"
COPY_LIBRARIES = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
# These runs are too short for the optimising compiler to pay for itself.
QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


def run(sources: list[Path], main_class: str, *arguments: str) -> None:
    """One javac call and one JVM, in an empty folder. A failure of either ends the check."""
    install()
    with TemporaryDirectory() as folder:
        classes = ["-cp", f"{LIBRARIES}/*:{folder}"]
        javac = ["javac", *(f"-J{flag}" for flag in QUICK_START), "-encoding", "UTF-8"]
        call([*javac, "-proc:none", *classes, "-d", folder, *map(str, sources)], folder)
        quiet = "-Dorg.slf4j.simpleLogger.defaultLogLevel=error"
        call(["java", "-ea", *QUICK_START, quiet, *classes, main_class, *arguments], folder)


def install() -> None:
    pom, installed = SOURCES / "pom.xml", LIBRARIES / "pom.xml"
    if installed.exists() and installed.read_bytes() == pom.read_bytes():
        return
    shutil.rmtree(LIBRARIES, ignore_errors=True)
    call(["mvn", "-q", "-B", COPY_LIBRARIES, f"-DoutputDirectory={LIBRARIES}"], str(SOURCES))
    # The copy is made last, so an install that was cut short starts again.
    shutil.copy(pom, installed)


def call(command: list[str], folder: str) -> None:
    if not shutil.which(command[0]):
        raise SystemExit(f"error: {command[0]} is missing; install a JDK (17 or later) and Maven")
    if status := subprocess.run(command, cwd=folder, check=False).returncode:
        raise SystemExit(f"error: {command[0]} ended with status {status}")
