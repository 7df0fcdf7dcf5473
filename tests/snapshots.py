from oddsbook.outputs.fingerprint import file_sha256, files_below


def checksums(folder):
    return {path.relative_to(folder).as_posix(): file_sha256(path) for path in files_below(folder)}
