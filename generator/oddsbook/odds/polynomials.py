"""Lists of counts, packed into long integers so that Python's arithmetic does the loops.

Each count gets a field of bytes, the first count lowest. Adding two packed lists adds them item by
item, and multiplying them multiplies them as polynomials.
"""

from collections.abc import Iterable


class Packing:
    """Packs lists of up to `terms` counts. No count, sum or product may pass `largest`.

    >>> packing = Packing(largest=10, terms=3)
    >>> packing.unpack(packing.product(packing.pack([1, 1]), packing.pack([1, 2, 1])))
    [1, 3, 3]
    """

    def __init__(self, largest: int, terms: int) -> None:
        self._bytes, self._terms = largest.bit_length() // 8 + 1, terms
        bits = 8 * self._bytes * terms
        self._kept = (1 << bits) - 1
        self.steps = 1 + (bits // 4000) ** 2
        """What one product costs a `Budget`."""

    def pack(self, counts: Iterable[int]) -> int:
        fields = [count.to_bytes(self._bytes, "little") for count in counts]
        return int.from_bytes(b"".join(fields), "little")

    def term(self, count: int, place: int) -> int:
        """Pack the list that has this count at this place, and 0 elsewhere."""
        return count << 8 * self._bytes * place

    def product(self, left: int, right: int) -> int:
        """Multiply two packed lists, and drop the terms past the last."""
        return left * right & self._kept

    def unpack(self, packed: int, terms: int | None = None) -> list[int]:
        """Return the counts, or the first `terms` if the others are known to be 0."""
        width = self._bytes
        fields = packed.to_bytes(width * (terms or self._terms), "little")
        return [
            int.from_bytes(fields[at : at + width], "little") for at in range(0, len(fields), width)
        ]
