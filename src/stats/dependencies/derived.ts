import type { Design } from '../../design/design';
import { rising } from '../../numeric/vector';
import { termsByColumn } from '../columns';

const derivedWord = /^(total|tot|sum|net|range|diff|difference|delta|change|profit|balance|mean|avg|average)$/i;
const soundsDerived = (name: string) =>
  /合計|総|平均|計$|差$/.test(name) ||
  name.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).some((word) => derivedWord.test(word));

/**
 * Of the columns in Σ weight × column = constant, the one that was most likely computed from the others: the only one
 * named like a total or a difference, or else the plain sum of three or more, or else the last in the file.
 */
export function derivedColumn(design: Design, weights: Map<number, number>): number {
  const all = rising(weights.keys());
  const numbers = all.filter((column) => !termsByColumn(design)[column].levels);
  const candidates = numbers.length ? numbers : all;
  const total = candidates.find((column) => {
    const parts = all
      .filter((part) => part !== column)
      .map((part) => -(weights.get(part) ?? 0) / (weights.get(column) ?? 1));
    return parts.length >= 3 && parts.every((part) => part > 0 && Math.abs(part / parts[0] - 1) < 0.05);
  });
  const named = candidates.filter((column) => soundsDerived(design.names[column]));
  return named.length === 1 ? named[0] : (total ?? candidates[candidates.length - 1]);
}
