"""The site's copies of the stored tables. Large CSV files are zipped."""

import json
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

from oddsbook.outputs.folder import FileRecord, Unit, staged_unit
from oddsbook.project import DESCRIPTOR
from oddsbook.tables.descriptor import Descriptor, Resource

FOLDER = "downloads"
SITE_DESCRIPTOR = f"{FOLDER}/{DESCRIPTOR}"
_ZIP_FROM_BYTES = 1_000_000
# A table that grows into a zip must keep the address that its CSV had.
_PLAIN_UP_TO_BYTES = 5_000_000


def download_path(resource: Resource) -> str:
    plain = f"{FOLDER}/{resource['path']}"
    if resource["format"] == "csv" and resource["size"] >= _ZIP_FROM_BYTES:
        return f"{plain}.zip"
    return plain


def download_paths(resource: Resource) -> set[str]:
    paths = {download_path(resource)}
    if resource["size"] <= _PLAIN_UP_TO_BYTES:
        paths.add(f"{FOLDER}/{resource['path']}")
    return paths


def copy_files(sources: dict[str, Path], stage: Path, inputs: str) -> Unit:
    """Stage each source under its name, zipped if the name says so."""
    for name, source in sources.items():
        target = stage / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.suffix == ".zip":
            _zip(source, target)
        else:
            shutil.copyfile(source, target)
    return staged_unit(stage, inputs, sources)


def _zip(source: Path, target: Path) -> None:
    # An entry opened by name carries no date, so the bytes repeat. The quickest level is
    # four times as fast as the usual one, for a sixth more bytes.
    with (
        zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(source.name, "w", force_zip64=source.stat().st_size > 2**30) as entry,
        source.open("rb") as file,
    ):
        shutil.copyfileobj(file, entry, 2**20)


def site_descriptor(descriptor: Descriptor, files: Mapping[str, FileRecord]) -> bytes:
    """The stored descriptor, with each path as it is on the site. `files` are the downloads."""

    def as_served(resource: Resource) -> Resource:
        path = download_path(resource)
        if not path.endswith(".zip"):
            return resource
        where = {"path": path.removeprefix(f"{FOLDER}/"), "innerpath": resource["path"]}
        # Frictionless cannot count the bytes of a zip over HTTP, and fails one that states them.
        kept = {key: value for key, value in resource.items() if key != "bytes"}
        return {**kept, **where, "compression": "zip", "hash": f"sha256:{files[path]['sha256']}"}

    package = {**descriptor.package, "resources": list(map(as_served, descriptor.resources))}
    return (json.dumps(package, indent=1, ensure_ascii=False) + "\n").encode()
