import * as l10n from '@vscode/l10n';
import { correlations } from '../../../stats/correlations';
import { diagnose } from '../../../stats/diagnose';
import { subDesign } from '../../../stats/sub-design';
import type { Dependency, Diagnosis, TermDiagnosis } from '../../../stats/types';
import { allInfinite, barsOfSubset, barsOfTerms } from '../../bars';
import { measure, ratio, rSquared } from '../../format';
import { byWorstVif, codedColumns, verdict } from '../../verdict';
import { fileName, type Subject } from '../subject';
import { heatMap, vifChart } from './charts';
import { methods } from './methods';
import { modelSections } from './model';
import type { Block, Outline } from './outline';

/** Charts stay legible up to this many. */
const MOST_CHARTED = 40;

export function report(subject: Subject): Outline {
  const { design, options } = subject;
  const diagnosis = diagnose(design, options);
  const { paragraph, references } = methods(subject);
  return {
    title: fileName(subject),
    summary: verdict(design, diagnosis, options).sentence,
    sections: [
      ...modelSections(subject),
      { heading: l10n.t('Collinearity of all predictors'), blocks: collinearity(subject, diagnosis) },
      { heading: l10n.t('Dependencies'), blocks: equations(diagnosis.dependencies) },
      { heading: l10n.t('How this file was read'), blocks: reading(subject) },
      { heading: l10n.t('Methods'), blocks: [{ text: paragraph }, ...references.map((note) => ({ note }))] },
    ].filter(({ blocks }) => blocks.length > 0),
  };
}

function collinearity(subject: Subject, diagnosis: Diagnosis): Block[] {
  const { rank, conditionNumber } = diagnosis;
  const terms = diagnosis.terms.toSorted(byWorstVif);
  const figures: Block = {
    figures: [
      [l10n.t('Predictors'), String(terms.length)],
      [l10n.t('Rank'), l10n.t('{0} of {1}', rank, codedColumns(diagnosis))],
      [l10n.t('Largest VIF'), ratio(terms[0]?.scaledVif)],
      [l10n.t('Condition number (λmax/λmin)'), ratio(conditionNumber)],
    ],
  };
  return [figures, ...(allInfinite(terms) ? subsetVifs(subject) : vifs(subject, terms)), ...correlated(subject, terms)];
}

function subsetVifs({ options, selection }: Subject): Block[] {
  const bars = barsOfSubset(selection);
  if (bars.length === 0) return [{ text: l10n.t('With all columns, every VIF is infinite.') }];
  const rows = bars.map(({ name, vif }) => [name, ratio(vif)]);
  return [
    { text: l10n.t('With all columns, every VIF is infinite. These are the VIFs in the subset.') },
    { chart: () => vifChart(bars.slice(0, MOST_CHARTED), options.maxVif), caption: '' },
    { table: { headings: [l10n.t('Predictor'), l10n.t('VIF in the subset')], rows, wordColumns: 1 } },
  ];
}

function vifs({ options, selection }: Subject, worstFirst: TermDiagnosis[]): Block[] {
  const bars = barsOfTerms(worstFirst, selection);
  const ifSelected = (cell: string) => (selection ? [cell] : []);
  return [
    {
      chart: () => vifChart(bars.slice(0, MOST_CHARTED), options.maxVif),
      caption: selection
        ? l10n.t(
            'Bars: the highest VIFs among all predictors, on a log scale. Dots: the VIFs within the selected subset.',
          )
        : l10n.t('The highest VIFs among all predictors, on a log scale.'),
    },
    {
      table: {
        wordColumns: 1,
        headings: [
          l10n.t('Predictor'),
          l10n.t('df'),
          'VIF',
          '√VIF',
          l10n.t('Tolerance'),
          ...ifSelected(l10n.t('VIF in the subset')),
        ],
        rows: worstFirst.map(({ name, df, scaledVif, tolerance }, at) => [
          name,
          String(df),
          ratio(scaledVif),
          ratio(Math.sqrt(scaledVif)),
          measure(tolerance),
          ...ifSelected(ratio(bars[at].after)),
        ]),
      },
    },
    {
      note: l10n.t(
        'Collinearity makes a standard error √VIF times larger. Where df is above 1, the VIF shown is GVIF^(1/df).',
      ),
    },
  ];
}

function correlated({ design }: Subject, worstFirst: TermDiagnosis[]): Block[] {
  // Where no VIF is worse than another, an even spread says more than the first few columns.
  const stride = allInfinite(worstFirst) ? Math.ceil(worstFirst.length / MOST_CHARTED) : 1;
  const mapped = fitting(worstFirst.filter((_, at) => at % stride === 0));
  if (mapped.length < 2) return [];
  const caption =
    mapped.length === worstFirst.length
      ? l10n.t('Correlations, clustered. Orange is positive and blue is negative.')
      : l10n.t(
          'Correlations of {0} of the {1} predictors, clustered. Orange is positive and blue is negative.',
          mapped.length,
          worstFirst.length,
        );
  return [{ chart: () => heatMap(correlations(subDesign(design, mapped))), caption }];
}

/** The names of the first terms whose coded columns fit in a chart together. */
function fitting(terms: TermDiagnosis[]): string[] {
  let room = MOST_CHARTED;
  return terms.flatMap(({ name, df }) => {
    if (df > room) return [];
    room -= df;
    return [name];
  });
}

function equations(dependencies: Dependency[]): Block[] {
  if (dependencies.length === 0) return [];
  const kinds = { exact: l10n.t('Exactly'), rounding: l10n.t("To the file's rounding"), near: l10n.t('Nearly') };
  const rows = dependencies.map(({ equation, kind, r2 }) => [equation, kinds[kind], rSquared(r2)]);
  return [{ table: { headings: [l10n.t('Equation'), l10n.t('Holds'), 'R²'], rows, wordColumns: 2 } }];
}

function reading({ table: { dialect, rowsRead, rowsUsed, rowsLostTo, columns, doubts } }: Subject): Block[] {
  const remarks = [
    ...rowsLostTo.map(({ name, rows }) => [name, l10n.t('Rows dropped for its gaps: {0}', rows)]),
    ...columns.filter(({ kind }) => kind === 'ignored').map(({ name, reason }) => [name, reason ?? '']),
  ];
  return [
    {
      figures: [
        [l10n.t('Rows read'), String(rowsRead)],
        [l10n.t('Rows used'), String(rowsUsed)],
        [l10n.t('Encoding'), dialect.encoding],
        [l10n.t('Delimiter'), dialect.delimiter === '\t' ? l10n.t('Tab') : `“${dialect.delimiter}”`],
        [l10n.t('Decimal mark'), `“${dialect.decimal}”`],
      ],
    },
    ...doubts.map(({ message }) => ({ text: message })),
    ...(remarks.length > 0
      ? [{ table: { headings: [l10n.t('Column'), l10n.t('Remark')], rows: remarks, wordColumns: 2 } }]
      : []),
  ];
}
