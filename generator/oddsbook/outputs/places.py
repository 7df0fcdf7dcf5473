"""Check the places that a command is told to write to, and write a lone file safely."""

from pathlib import Path

from oddsbook.errors import BadInput, BuildFailed
from oddsbook.project import Project


def require_folder(path: Path) -> None:
    """Refuse a path that is not a folder and cannot become one."""
    blocker = next((part for part in (path, *path.parents) if part.exists()), path)
    if not blocker.is_dir():
        raise BadInput(f"Cannot write to {path}: {blocker} is a file; it must be a folder.")


def require_output_folders(project: Project) -> None:
    """Refuse places for the cards and the site that are files, or that hold the tables."""
    for folder in (project.cards_out, project.site_out):
        require_folder(folder)
        if project.tables.resolve() == folder.resolve():
            raise BadInput(
                f"--tables is {project.tables}, where the {folder.name} would go; "
                "allowed: any other folder."
            )


def require_no_input(project: Project, path: Path) -> None:
    """Refuse a `--to` that would replace one of the book's inputs, or be read as one."""
    if project.is_input(path):
        raise BadInput(f"--to is {path}, which is among the book's inputs. Choose another place.")


def write_whole(target: Path, content: bytes) -> None:
    """A lone file, which is never left half written under its own name."""
    target.parent.mkdir(parents=True, exist_ok=True)
    part = target.with_name(f".{target.name}.part")
    try:
        part.write_bytes(content)
        part.replace(target)
    except OSError as error:
        part.unlink(missing_ok=True)
        raise BuildFailed(f"Cannot write {target}: {error.strerror}.") from None
