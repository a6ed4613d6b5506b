EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
EASY_SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CHAINS = "..6......2...3.8.77...943...1.6.....3.2..8...4.7...1.....78...2..3.21.4......3..1"
INVALID = "55" + EASY[2:]
UNSOLVABLE = "531" + EASY[3:]
MULTIPLE = EASY[:45] + "." * 36
SMALL = ".1....2..3....3."
STARS = "AAAAAA/AAAAAB/CCAAAB/CCDDBB/CEEDDB/EEEFFB"
STARS_SOLUTION = (2, 11, 12, 21, 25, 34)


def rows_of(cells, size=9):
    return [cells[first : first + size] for first in range(0, len(cells), size)]


def digits_of(text):
    return [int(symbol.replace(".", "0")) for symbol in text]
