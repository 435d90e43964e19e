import type { Correlations } from '../stats/types';

export interface Pair {
  x: string;
  y: string;
  correlation: number;
}

/** The `most` strongest pairs, strongest first, without listing the millions of a wide table. */
export function strongestPairs({ names, values }: Correlations, most: number): Pair[] {
  let pairs: Pair[] = [];
  let weakest = -1;
  const strongest = () => pairs.sort((a, b) => Math.abs(b.correlation) - Math.abs(a.correlation)).slice(0, most);
  for (const [row, y] of names.entries()) {
    for (let column = 0; column < row; column++) {
      const correlation = values[row * names.length + column];
      if (Math.abs(correlation) > weakest) pairs.push({ x: names[column], y, correlation });
    }
    if (pairs.length < 2 * most) continue;
    pairs = strongest();
    weakest = Math.abs(pairs[most - 1].correlation);
  }
  return strongest();
}
