import * as l10n from '@vscode/l10n';
import type { Selection } from '../../../search/types';
import { interceptName, type SubsetScore } from '../../../stats/types';
import { InputError } from '../../../table/input-error';
import { decimals, fixed2, measure, pValue, ratio, rSquared } from '../../format';
import { compareFitsByName } from '../../subsets';
import { joinSentences } from '../../wording';
import { type Subject, selectedNames, wasSearched } from '../subject';
import { fitChart } from './charts';
import { constraints, proof } from './methods';
import type { Block, Outline } from './outline';

/** The selected subset and its least-squares fit, as far as there are any. */
export function modelSections(subject: Subject): Outline['sections'] {
  const { selection, design } = subject;
  const heading = l10n.t('Selected subset');
  if (selection && wasSearched(selection) && selection.status === 'infeasible')
    return [{ heading, blocks: [standing(subject, selection)] }];
  return [
    ...(selection ? [{ heading, blocks: subset(subject, selection) }] : []),
    ...(design.response
      ? [{ heading: l10n.t('Least-squares fit of {0}', design.response.name), blocks: fitOrProblem(subject) }]
      : []),
  ];
}

const standing = ({ options }: Subject, selection: Selection | SubsetScore): Block => ({
  text: wasSearched(selection)
    ? joinSentences(...constraints(options), proof(selection))
    : l10n.t('The subset was chosen by the analyst.'),
});

function subset(subject: Subject, selection: Selection | SubsetScore): Block[] {
  const { selected, r2, adjustedR2, maxVif, conditionNumber } = selection;
  const figures: [string, string][] = [
    [l10n.t('Predictors'), String(selected.length)],
    [l10n.t('Largest VIF'), ratio(maxVif)],
    [l10n.t('Condition number'), ratio(conditionNumber)],
  ];
  if (r2 !== null) figures.push(['R²', rSquared(r2)], [l10n.t('Adjusted R²'), rSquared(adjustedR2)]);
  const blocks = [
    { figures },
    { text: selected.join(', ') || l10n.t('No predictor was selected.') },
    standing(subject, selection),
  ];
  const top = (wasSearched(selection) && selection.top) || [];
  if (top.length < 2) return blocks;
  const headings = [l10n.t('Best subsets'), 'R²', 'BIC', l10n.t('Largest VIF')];
  const rows = top.map((score) => [
    score.selected.join(', '),
    decimals(6)(score.r2),
    fixed2(score.bic),
    ratio(score.maxVif),
  ]);
  return [...blocks, { table: { headings, rows, wordColumns: 1 } }];
}

function fitOrProblem(subject: Subject): Block[] {
  try {
    return coefficients(subject);
  } catch (error) {
    if (error instanceof InputError) return [{ text: error.message }];
    throw error;
  }
}

function coefficients(subject: Subject): Block[] {
  const { selected, full, changes, fitted, actual } = compareFitsByName(subject.design, selectedNames(subject));
  const incomparable = changes.filter(({ seRatio }) => seRatio === null).map(({ name }) => name);
  const beside =
    subject.selection &&
    full &&
    new Map(
      full.coefficients
        .filter(({ name }) => !incomparable.includes(name))
        .map((coefficient) => [coefficient.name, coefficient]),
    );
  const headings = [l10n.t('Term'), l10n.t('Estimate'), l10n.t('Standard error'), l10n.t('95% interval'), 'p'];
  if (beside) headings.push(l10n.t('Estimate, all predictors'), l10n.t('Standard error, all predictors'));
  const rows = selected.coefficients.map(({ name, estimate, se, lower, upper, p }) => [
    name === interceptName ? l10n.t('(Intercept)') : name,
    measure(estimate),
    measure(se),
    lower === null ? measure(null) : l10n.t('{0} to {1}', measure(lower), measure(upper)),
    pValue(p),
    ...(beside ? [measure(beside.get(name)?.estimate), measure(beside.get(name)?.se)] : []),
  ]);
  const summary = l10n.t(
    'R² {0}, residual standard deviation {1}, AIC {2}, BIC {3}.',
    rSquared(selected.r2),
    measure(selected.residualSd),
    fixed2(selected.aic),
    fixed2(selected.bic),
  );
  const caveat = l10n.t('These p-values and intervals are optimistic, because the same rows chose the subset.');
  return [
    { table: { headings, rows, wordColumns: 1 } },
    { note: subject.selection ? joinSentences(summary, caveat) : summary },
    {
      chart: () => fitChart(fitted, actual),
      caption: l10n.t('Actual against fitted values. The dashed line is a perfect fit.'),
    },
  ];
}
