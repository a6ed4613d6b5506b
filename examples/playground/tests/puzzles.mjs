export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** Rated 8.9. */
export const CHAINS =
  "..6......2...3.8.77...943...1.6.....3.2..8...4.7...1.....78...2..3.21.4......3..1";
export const SMALL = "box=2x2 givens=.1....2..3....3.";
export const REGIONS = "AAAAAA/AAAAAB/CCAAAB/CCDDBB/CEEDDB/EEEFFB";
export const REGIONS_SOLUTION = [2, 11, 12, 21, 25, 34];
