"""Roman numerals, for parts and for the pages of the front matter."""

_NUMERALS = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"),
    (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip


def roman(number: int) -> str:
    letters = ""
    for value, numeral in _NUMERALS:
        times, number = divmod(number, value)
        letters += numeral * times
    return letters
