import type { Coefficient, Fit, FitComparison } from '../../stats/types';
import { type Cell, explained, figures, fixed, number, table } from '../layout';

const pValue = (p: number | null | undefined) => number(p, 3);

export function coefficientsView({ coefficients }: Fit): string[] {
  const all: Record<string, (coefficient: Coefficient) => Cell> = {
    '<Term': ({ name }) => name,
    Estimate: ({ estimate }) => number(estimate, 7),
    Standardised: ({ standardized }) => fixed(standardized),
    SE: ({ se }) => number(se),
    t: ({ t }) => fixed(t, 2),
    p: ({ p }) => pValue(p),
    '95% from': ({ lower }) => number(lower),
    to: ({ upper }) => number(upper),
    'Ridge VIF': ({ ridgeVif }) => number(ridgeVif, 4),
  };
  const filled = Object.entries(all).filter(([, cell]) => coefficients.some((coefficient) => cell(coefficient) !== ''));
  return table(
    filled.map(([heading]) => heading),
    coefficients.map((coefficient) => filled.map(([, cell]) => cell(coefficient))),
  );
}

const quality = ({ r2, adjustedR2, residualSd, df, aic, bic }: Fit) =>
  figures({
    'R²': explained(r2),
    adjusted: explained(adjustedR2),
    'residual SD': number(residualSd),
    df: number(df, 4),
    AIC: fixed(aic, 2),
    BIC: fixed(bic, 2),
  });

export function fitSummaryView(fit: Fit): string[] {
  const { lambda, lambdaIn, gcv } = fit;
  const penalty = figures({
    λ: number(lambda),
    'in glmnet': number(lambdaIn?.glmnet),
    'with its alpha': number(lambdaIn?.glmnetAlpha),
    'in scikit-learn': number(lambdaIn?.sklearn),
    'in MASS': number(lambdaIn?.mass),
    GCV: number(gcv),
  });
  return penalty ? [penalty, quality(fit)] : [quality(fit)];
}

export function fitComparisonView({ full, fullProblem, selected, changes }: FitComparison): string[] {
  const byName = <Item extends { name: string }>(items: Item[] = []) => new Map(items.map((item) => [item.name, item]));
  const [before, after, changed] = [byName(full?.coefficients), byName(selected.coefficients), byName(changes)];
  const remark = (name: string) => {
    const { signFlips, seRatio } = changed.get(name) ?? {};
    const shrinks = seRatio && seRatio < 0.9 ? `SE shrinks to ${Math.round(100 * seRatio)}%` : '';
    return after.has(name) ? [signFlips ? 'sign flips' : '', shrinks].filter(Boolean).join(', ') : 'left out';
  };
  const cells = (coefficient?: Coefficient) => [coefficient?.estimate, coefficient?.se, pValue(coefficient?.p)];
  const names = [...new Set([...before.keys(), ...after.keys()])];
  return [
    ...(full
      ? table(
          ['<Term', 'Full', 'SE', 'p', 'Selected', 'SE', 'p', '<'],
          names.map((name) => [name, ...cells(before.get(name)), ...cells(after.get(name)), remark(name)]),
        )
      : coefficientsView(selected)),
    `Full: ${full ? quality(full) : fullProblem}`,
    `Selected: ${quality(selected)}`,
    'The same rows chose the subset, so its p-values and standard errors are optimistic.',
  ];
}
