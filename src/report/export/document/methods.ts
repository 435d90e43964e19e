import * as l10n from '@vscode/l10n';
import type { Criterion, Selection, SelectOptions } from '../../../search/types';
import type { SubsetScore } from '../../../stats/types';
import { ratio, rSquared, rSquaredBound } from '../../format';
import { namesALevel } from '../../subsets';
import { joinSentences } from '../../wording';
import { type Subject, wasSearched } from '../subject';

const AUTHORS = 'Tamura, R., Kobayashi, K., Takano, Y., Miyashiro, R., Nakata, K. and Matsui, T.';
const ON_CONDITION = `${AUTHORS} (2017). Best subset selection for eliminating multicollinearity. Journal of the Operations Research Society of Japan, 60(3), 321–336.`;
const ON_VIF = `${AUTHORS} (2019). Mixed integer quadratic optimization formulations for eliminating multicollinearity based on variance inflation factor. Journal of Global Optimization, 73(2), 431–446.`;

/** What was done, as a paragraph for a paper, and the works that it cites. */
export function methods(subject: Subject): { paragraph: string; references: string[] } {
  const { design, selection } = subject;
  const sentences = [...data(subject), ...(selection ? choice(subject, selection) : [])];
  if (design.response?.binary)
    sentences.push(l10n.t('The response takes two values, so the fit is a linear probability model.'));
  const cites = selection !== undefined && wasSearched(selection) && selection.method !== 'drop-vif';
  return { paragraph: joinSentences(...sentences), references: cites ? [ON_CONDITION, ON_VIF] : [] };
}

function data({ table: { rowsRead, rowsUsed }, design, options, selection }: Subject): string[] {
  const { terms, response } = design;
  const sentences = [
    response
      ? l10n.t(
          'Collinearity among {0} candidate predictors of {1} was assessed with Collinearity Lens.',
          terms.length,
          response.name,
        )
      : l10n.t('Collinearity among {0} variables was assessed with Collinearity Lens.', terms.length),
    rowsUsed === rowsRead
      ? l10n.t('All {0} rows were used.', rowsUsed)
      : l10n.t('Of {0} rows, the {1} that were complete in all of these variables were used.', rowsRead, rowsUsed),
  ];
  if (terms.some(({ columns }) => columns.length > 1)) {
    // The option binds only a search. The analyst's own subset is by level if it names one.
    const isByLevel =
      selection && !wasSearched(selection) ? namesALevel(design, selection.selected) : options.splitLevels;
    sentences.push(
      isByLevel
        ? l10n.t('Each level of a categorical variable was treated as a predictor of its own.')
        : l10n.t('Each categorical variable was taken whole, with GVIF^(1/df) as its variance inflation factor.'),
    );
  }
  return sentences;
}

function choice({ options }: Subject, selection: Selection | SubsetScore): string[] {
  if (!wasSearched(selection)) return [l10n.t('The subset was chosen by the analyst.'), ...outcome(selection)];
  const sentences = [
    procedure(selection),
    ...(selection.method === 'drop-vif' ? [] : [goal(selection.criterion)]),
    ...constraints(options),
    proof(selection),
  ];
  return selection.status === 'infeasible' ? sentences : [...sentences, ...outcome(selection)];
}

function procedure({ method }: Selection): string {
  switch (method) {
    case 'exact':
      return l10n.t('The subset selection problem of Tamura et al. (2017, 2019) was searched by branch and bound.');
    case 'forward':
      return l10n.t(
        'Forward selection was used as a heuristic for the subset selection problem of Tamura et al. (2017, 2019).',
      );
    case 'backward':
      return l10n.t(
        'Backward elimination was used as a heuristic for the subset selection problem of Tamura et al. (2017, 2019).',
      );
    case 'drop-vif':
      return l10n.t(
        'The variable with the highest variance inflation factor was dropped, without regard to any response, until the constraints were met.',
      );
    default:
      return l10n.t('The {0} method of Tamura et al. (2017, 2019) was run on the HiGHS solver.', method);
  }
}

function goal(criterion: Criterion): string {
  if (criterion === 'rss') return l10n.t('The criterion was the residual sum of squares of the least-squares fit.');
  if (criterion === 'adj-r2') return l10n.t('The criterion was the adjusted R² of the least-squares fit.');
  return l10n.t('The criterion was the {0} of the least-squares fit.', criterion.toUpperCase());
}

export function constraints({ maxVif, maxCond, keep = [], maxSize }: SelectOptions): string[] {
  return [
    maxVif < Infinity && l10n.t('Every variance inflation factor (VIF) was limited to {0}.', maxVif),
    maxCond < Infinity &&
      l10n.t(
        'The condition number of the correlation matrix (its largest eigenvalue over its smallest) was limited to {0}.',
        maxCond,
      ),
    Math.min(maxVif, maxCond) === Infinity && l10n.t('No limit was placed on collinearity.'),
    maxSize !== undefined && l10n.t('The size of the subset was limited to {0}.', maxSize),
    keep.length > 0 && l10n.t('The subset was required to include {0}.', keep.join(', ')),
  ].filter((sentence) => sentence !== false);
}

export function proof({ status, r2Bound, criterion }: Selection): string {
  if (status === 'optimal') return l10n.t('The subset was proved optimal under these constraints.');
  if (status === 'infeasible') return l10n.t('No subset meets these constraints.');
  if (status === 'heuristic') return l10n.t('The subset is not proved optimal.');
  const bound = rSquaredBound(r2Bound);
  return !bound || criterion !== 'rss'
    ? l10n.t('The search was stopped early, so the subset is the best found and is not proved optimal.')
    : l10n.t(
        'The search was stopped early, so the subset is the best found and is not proved optimal; none within the constraints has an R² above {0}.',
        bound,
      );
}

function outcome({ selected, maxVif, conditionNumber, r2 }: SubsetScore): string[] {
  if (selected.length === 0) return [l10n.t('No predictor was selected.')];
  const sentences = [
    l10n.t(
      'It consists of {0}, with a largest VIF of {1} and a condition number of {2}.',
      selected.join(', '),
      ratio(maxVif),
      ratio(conditionNumber),
    ),
  ];
  if (r2 === null) return sentences;
  return [
    ...sentences,
    l10n.t('Its in-sample R² is {0}; p-values and intervals are not adjusted for the selection.', rSquared(r2)),
  ];
}
