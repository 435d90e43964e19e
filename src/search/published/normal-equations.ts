import * as l10n from '@vscode/l10n';
import { columnOf, dot, type Matrix } from '../../numeric/matrix';
import { basisOfTerms, fullBasis } from '../../stats/inflation';
import { orthonormalised } from '../../stats/orthonormal';
import { scoreSubset } from '../../stats/subset';
import { InputError } from '../../table/input-error';
import type { Request } from '../request';
import { Program, type Sum, total } from './program';

/** Beyond this, a big-M row leaks more through the solver's tolerances than a proof can bear. */
const LARGEST_INFLATION = 1e6;
const ROUNDING = 1e-9;

/** What all four methods share: choose terms, and maximise the R² of their least-squares fit. */
export interface Regression extends Request {
  program: Program;
  /** Of all terms together. */
  fullR2: number;
  /** The predictors and the response at unit length, each factor orthonormalised. */
  unit: Matrix;
  /** Their inner products. */
  correlation: number[][];
  /** The coded columns of all terms, with the binary variable z that chooses each, and its largest possible VIF. */
  columns: { index: number; chosen: number; inflation: number }[];
}

/** The first variables of the program are the terms' binaries, so a term's index is also its variable's. */
export function regression(request: Request): Regression {
  const { design, options, kept } = request;
  const program = new Program();
  const unit = orthonormalised(design).matrix;
  const vectors = design.names.map((_, index) => columnOf(unit, index));
  const correlation = vectors.map((a) => vectors.map((b) => dot(a, b)));
  const chosen = design.terms.map((_, term) => program.variable(`z${term + 1}`, kept.includes(term) ? 1 : 0, 1, true));
  const full = scoreSubset(design, chosen);
  const columns = design.terms.flatMap((term, index) => {
    // Dropping columns never raises a VIF; and no diagonal entry of the inverse exceeds the term's GVIF, or κ.
    const inflation = Math.min(Math.min(options.maxVif, full.vifs[index]) ** term.columns.length, options.maxCond);
    if (inflation > LARGEST_INFLATION) throw unbounded(term.name);
    return term.columns.map((column) => ({ index: column, chosen: index, inflation: inflation * 1.001 }));
  });
  const model = { ...request, program, fullR2: full.r2 ?? 1, unit, correlation, columns };
  program.objective = explained(model, design.names.length - 1, '');
  // R² is at most that of all terms, or, with a term left out, that of all the others.
  const { rss, effects } = fullBasis(design);
  for (const term of chosen) {
    const cost = (basisOfTerms(design, chosen.toSpliced(term, 1)).rss - rss) / (rss + dot(effects, effects)) || 0;
    program.require([...program.objective, [term, -cost]], '<=', model.fullR2 - cost + ROUNDING);
  }
  if (options.maxSize !== undefined && options.maxSize < chosen.length) {
    program.require(total(chosen), '<=', options.maxSize);
  }
  return model;
}

/** Adds Ra + s = r, which makes a the fit of `target` on the other chosen columns, and returns its R², r′a. */
export function explained({ program, correlation, columns }: Regression, target: number, tag: string): Sum {
  const others = columns.filter(({ index }) => index !== target);
  const coefficients = others.map(({ index, chosen, inflation }) => {
    const coefficient = program.variable(`a${tag}${index + 1}`, -Math.sqrt(inflation), Math.sqrt(inflation));
    program.zeroUnless(coefficient, chosen);
    return coefficient;
  });
  const productWith = (column: number): Sum =>
    others.map(({ index }, at) => [coefficients[at], correlation[column][index]]);
  for (const { index, chosen } of others) {
    const slack = program.variable(`s${tag}${index + 1}`, -1, 1);
    program.zeroIf(slack, chosen);
    program.require([...productWith(index), [slack, 1]], '=', correlation[index][target]);
  }
  return productWith(target);
}

const unbounded = (name: string) =>
  new InputError(
    l10n.t(
      'The published methods need a bound on every coefficient, and these limits put no usable one on "{0}". Set a tighter limit, or use the exact method.',
      name,
    ),
  );
