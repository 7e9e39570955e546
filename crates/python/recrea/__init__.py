"""The Towers of Hanoi, Kaprekar's routine and numbers, and magic squares: exact and explained.

>>> from recrea import hanoi, kaprekar, magic
>>> hanoi.count(10), kaprekar.steps(3524).cycle, magic.build(3).rows[0]
(1023, [6174], [8, 1, 6])
"""

from . import hanoi, kaprekar, magic
from ._engine import GaveUp, InputError, Remark, __version__
from ._request import render

__all__ = ["GaveUp", "InputError", "Remark", "__version__", "hanoi", "kaprekar", "magic", "render"]
