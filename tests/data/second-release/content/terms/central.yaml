title: Central
about: 1 for a move to one of the four middle squares.
count: "4 <= to_rank <= 5 and to_file in ('d', 'e')"
