"""PyInstaller's recipe for all three systems. package.py runs it."""

import argparse
import json
import re
import runpy
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
ICONS = ROOT / "build" / "icons"
VERSION = runpy.run_path(ROOT / "game" / "__init__.py")["__version__"]

# A single file unpacks itself at every start, so whatever is left out is time saved.
UNUSED_MODULES = """
    _bz2 _hashlib _lzma _ssl _uuid bz2 doctest ftplib http.client http.cookiejar http.server lzma
    pdb pydoc pyexpat readline sqlite3 ssl tarfile tkinter unittest xml xmlrpc
    numpy packaging pkg_resources setuptools
    pygame._camera pygame._freetype pygame.camera pygame.freetype pygame.ftfont pygame.midi
    pygame.pypm
    websockets.asyncio.client websockets.asyncio.router websockets.cli websockets.client
    websockets.legacy websockets.speedups websockets.sync websockets.trio
""".split()
# The system's own C and C++ run-time libraries are the right ones: its graphics drivers need
# them, and may need newer ones than ours. pygame's fallback font is never drawn.
UNUSED_FILES = re.compile(r"libstdc\+\+|libgcc_s|ucrtbase|api-ms-win-|freesansbold", re.IGNORECASE)


def windows_version_information():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
    licence = (ROOT / "LICENSE").read_text("utf-8")
    fields = {
        "FileDescription": "Unno",
        "FileVersion": VERSION,
        "InternalName": "unno",
        "LegalCopyright": re.search(r"Copyright.*", licence)[0],
        "OriginalFilename": "unno-windows-x86_64.exe",
        "ProductName": "Unno",
        "ProductVersion": VERSION,
    }
    english_in_unicode = "040904B0"
    strings = info.StringTable(english_in_unicode, [info.StringStruct(*f) for f in fields.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([strings]), info.VarFileInfo([language])],
    )


parser = argparse.ArgumentParser()
parser.add_argument("--name", default="Unno")
parser.add_argument("--assets", help="as bundling/archives.py packs them")
parser.add_argument("--script", help="build this program in the game's place")
options = parser.parse_args()

found = Analysis(
    [options.script or str(ROOT / "main.py")],
    datas=[(options.assets, "game/_assets")] if options.assets else [],
    excludes=UNUSED_MODULES,
)
binaries = [entry for entry in found.binaries if not UNUSED_FILES.search(entry[0])]
# On Windows, pygame's hook adds a second SDL2.dll at the top. ctypes would load that one, which
# nobody has initialised, and no key would have a name.
taken = {Path(entry[0]) for entry in binaries if entry[0].endswith(".dll")}
binaries = [entry for entry in binaries if Path("pygame", entry[0]) not in taken]
datas = [entry for entry in found.datas if not UNUSED_FILES.search(entry[0])]

contents = {
    "modules": [name for name, _, _ in found.pure],
    "libraries": [source for _, source, kind in binaries if kind != "SYMLINK"],
}
Path(workpath, "contents.json").write_text(json.dumps(contents, indent=1), "utf-8")

# These hooks would import multiprocessing before the first frame. On Windows, the standard
# library starts the arena's workers without them.
skipped = ("pyi_rth_multiprocessing", "pyi_rth_pkgutil") if sys.platform == "win32" else ()
program = [PYZ(found.pure), [entry for entry in found.scripts if entry[0] not in skipped]]
common = {"name": options.name, "upx": False, "disable_windowed_traceback": True}
if sys.platform == "darwin":
    # An .app is a folder already, so it has nothing to unpack.
    executable = EXE(*program, exclude_binaries=True, console=False, **common)
    BUNDLE(
        COLLECT(executable, binaries, datas, name=options.name),
        name=f"{options.name}.app",
        icon=str(ICONS / "unno.icns"),
        bundle_identifier="game.unno",
        version=VERSION,
        info_plist={"LSApplicationCategoryType": "public.app-category.card-games"},
    )
elif sys.platform == "win32":
    looks = {"icon": str(ICONS / "unno.ico"), "version": windows_version_information()}
    EXE(*program, binaries, datas, console=False, **looks, **common)
else:
    EXE(*program, binaries, datas, strip=True, **common)
