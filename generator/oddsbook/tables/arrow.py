"""Arrow arrays built from buffers. `pa.array` imports pandas: half a second in every worker."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray


def from_values(values: Sequence[Any], kind: pa.DataType) -> pa.Array:
    if kind == pa.string():
        return from_strings(values)
    plain = {pa.int32(): np.int32, pa.float64(): np.float64, pa.bool_(): np.uint8}[kind]
    return from_numbers(np.array(values, dtype=plain)).cast(kind)


def from_numbers(values: NDArray[Any]) -> pa.Array:
    kind = pa.from_numpy_dtype(values.dtype)
    return pa.Array.from_buffers(kind, len(values), [None, pa.py_buffer(values)])


def from_strings(texts: Sequence[str]) -> pa.Array:
    joined = "".join(texts)
    sizes = map(len, texts if joined.isascii() else map(str.encode, texts))
    offsets = np.zeros(len(texts) + 1, dtype=np.int32)
    np.cumsum(np.fromiter(sizes, np.int32, len(texts)), out=offsets[1:])
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(joined.encode())]
    return pa.Array.from_buffers(pa.string(), len(texts), buffers)
