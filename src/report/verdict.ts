import * as l10n from '@vscode/l10n';
import type { Design } from '../design/design';
import type { Diagnosis, Limits, TermDiagnosis } from '../stats/types';
import type { Verdict } from './questions';
import { above, growth, roughly, shortened } from './wording';

export const byWorstVif = (a: TermDiagnosis, b: TermDiagnosis) => b.scaledVif - a.scaledVif || 0;

/** The terms that break the VIF limit, worst first. An exact dependency always counts, even with no limit. */
export const offenders = ({ terms }: Diagnosis, { maxVif }: Limits): TermDiagnosis[] =>
  terms.filter(({ scaledVif }) => scaledVif > maxVif || scaledVif === Infinity).sort(byWorstVif);

export const codedColumns = ({ terms }: Diagnosis) => terms.reduce((sum, { df }) => sum + df, 0);

/** With no more rows than columns, dependencies come from the table's shape and say nothing about its columns. */
export const isWide = (diagnosis: Diagnosis, rows: number) => codedColumns(diagnosis) >= rows;

const selectOrAccept = ({ response }: Design) =>
  response
    ? l10n.t('Select the best subset under the limit, use ridge, combine the columns, or accept the wider intervals.')
    : l10n.t('Choose a response to find the best subset under the limit, or leave out columns that repeat others.');

function wideVerdict(design: Design, diagnosis: Diagnosis): Verdict {
  return {
    level: 'dependent',
    brief: l10n.t('Too few rows'),
    sentence: l10n.t(
      'With {0} predictor columns and only {1} complete rows, least squares has no unique answer.',
      codedColumns(diagnosis),
      design.factor.count,
    ),
    nextStep: design.response
      ? l10n.t('Select the best subset under the limit, or use ridge or the lasso.')
      : l10n.t('Choose a response, then select a subset or use ridge or the lasso.'),
  };
}

function exactVerdict(design: Design, { terms, dependencies }: Diagnosis, members: number): Verdict {
  const exact = dependencies.filter((dependency) => dependency.exact);
  const example = exact[0]?.equation;
  const sentence = () => {
    if (!example) return l10n.t('{0} columns are exactly dependent, so least squares has no unique answer.', members);
    if (exact.length === 1) {
      return l10n.t('{0} holds exactly, so least squares has no unique answer.', shortened(example));
    }
    return l10n.t(
      '{0} equations hold exactly, such as {1}, so least squares has no unique answer.',
      exact.length,
      shortened(example),
    );
  };
  const nextStep = () => {
    if (terms.some(({ name, df }) => df > 1 && exact.some(({ columns }) => columns.includes(name)))) {
      return l10n.t(
        'Select a subset, or leave out one column of each equation. A factor takes all its levels with it.',
      );
    }
    return design.response
      ? l10n.t('Leave out one column of each equation, which loses nothing, or select the best subset.')
      : l10n.t('Leave out one column of each equation, which loses nothing, or choose a response and select a subset.');
  };
  return {
    level: 'dependent',
    brief: exact.length > 1 ? l10n.t('{0} exact dependencies', exact.length) : l10n.t('Exact dependency'),
    sentence: sentence(),
    nextStep: nextStep(),
  };
}

function highVifVerdict(design: Design, diagnosis: Diagnosis, limits: Limits, high: TermDiagnosis[]): Verdict {
  const [{ name, scaledVif }] = high;
  const brief = high.length === 1 ? l10n.t('1 collinear column') : l10n.t('{0} collinear columns', high.length);
  const identity = diagnosis.dependencies.find(({ kind, columns }) => kind === 'rounding' && columns.includes(name));
  if (identity) {
    return {
      level: 'dependent',
      brief,
      sentence: l10n.t(
        "{0} holds to the file's rounding, and {1} of {2} predictors are above the VIF limit of {3}.",
        shortened(identity.equation),
        high.length,
        diagnosis.terms.length,
        limits.maxVif,
      ),
      nextStep: design.response
        ? l10n.t('Leave out one column of the equation, or select the best subset under the limit.')
        : l10n.t('Leave out one column of the equation, or choose a response and select a subset.'),
    };
  }

  const vif = above(scaledVif, limits.maxVif);
  const product = diagnosis.products.find(
    (product) => product.centredVif <= limits.maxVif && high.some((term) => term.name === product.name),
  );
  return {
    level: 'collinear',
    brief,
    sentence:
      high.length === 1
        ? l10n.t(
            '{0} has a VIF of {1}, above the limit of {2}, which makes its standard error {3} times larger.',
            name,
            vif,
            limits.maxVif,
            growth(scaledVif),
          )
        : l10n.t(
            '{0} of {1} predictors have a VIF above {2}; the worst is {3} at {4}, which makes its standard error {5} times larger.',
            high.length,
            diagnosis.terms.length,
            limits.maxVif,
            name,
            vif,
            growth(scaledVif),
          ),
    nextStep: product
      ? l10n.t(
          'Centre the columns that {0} is made from before multiplying them, which would bring its VIF down to {1}.',
          product.name,
          roughly(product.centredVif),
        )
      : selectOrAccept(design),
  };
}

/** The state of a table in one sentence, and what to do about it. A high VIF is never an order to delete. */
export function verdict(design: Design, diagnosis: Diagnosis, limits: Limits): Verdict {
  const high = offenders(diagnosis, limits);
  const dependent = high.filter(({ vif }) => vif === Infinity).length;
  if (dependent > 0) {
    return isWide(diagnosis, design.factor.count)
      ? wideVerdict(design, diagnosis)
      : exactVerdict(design, diagnosis, dependent);
  }
  if (high.length > 0) return highVifVerdict(design, diagnosis, limits, high);

  const largest = roughly(Math.max(1, ...diagnosis.terms.map(({ scaledVif }) => scaledVif)));
  if (diagnosis.conditionNumber > limits.maxCond) {
    const condition = above(diagnosis.conditionNumber, limits.maxCond);
    return {
      level: 'collinear',
      brief: l10n.t('Condition number {0}', condition),
      sentence: l10n.t(
        'The condition number is {0}, above the limit of {1}, and the largest VIF is {2}.',
        condition,
        limits.maxCond,
        largest,
      ),
      nextStep: selectOrAccept(design),
    };
  }
  return {
    level: 'fine',
    brief: l10n.t('Largest VIF {0}', largest),
    sentence: l10n.t(
      'No limit is broken: the largest VIF is {0} and the condition number is {1}.',
      largest,
      roughly(diagnosis.conditionNumber),
    ),
    nextStep: design.response
      ? l10n.t('Fit the model as it is, or select by BIC for a smaller one.')
      : l10n.t('Choose a response to fit a model.'),
  };
}
