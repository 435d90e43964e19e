import { drawEigenvalues } from '../../charts/eigenvalues';
import { drawHeatMap, heatImages, LEGEND_WIDTH, sideOfHeatMap } from '../../charts/heat-map';
import { drawError, drawPath } from '../../charts/path';
import { drawPoints, type Points, pointsOfFit } from '../../charts/points';
import { strongestPairs } from '../../charts/strongest-pairs';
import { drawTradeOff, feasiblePoints } from '../../charts/trade-off';
import { drawBars, heightOfBars } from '../../charts/vif-bars';
import { levelChoice } from '../../charts/without-levels';
import { allInfinite, barsOfSubset, barsOfTerms } from '../../report/bars';
import { joinSentences } from '../../report/wording';
import type { SelectOptions } from '../../search/types';
import type { PenaltyMethod, SubsetScore } from '../../stats/types';
import { InputError } from '../../table/input-error';
import type { OpenFile } from '../file';
import { stopOnInterrupt } from '../interrupt';
import { pathOptionsOf, variedLimit } from '../options';
import { throttled } from '../terminal';
import type { Figure } from './canvas';
import type { ChartFlags, ChartName } from './flags';

export interface Charted {
  flags: ChartFlags;
  options: SelectOptions;
  subset?: SubsetScore;
}

const WIDTH = 640;
const MOST_BARS = 40;
/** No larger than the cells' numbers need, so that the text is still legible once the image is fitted to a page. */
const largestMap = (columns: number) => (columns <= 22 ? 700 : 1000);

/** What each chart asks of the table, and how large it is drawn. */
export async function figuresOf({ ask }: OpenFile, { flags, options, subset }: Charted) {
  const { table, diagnosis, problem } = await ask('report', options);
  if (!diagnosis) throw new InputError(problem);
  const { terms, eigenvalues, rank } = diagnosis;

  const points = (data: Points): Figure => ({
    size: [480, 380],
    draw: (theme) => drawPoints(data, theme),
    note: data.x.length < table.rowsUsed ? `${data.x.length} of the ${table.rowsUsed} rows, evenly sampled.` : '',
  });
  const fit = async () => pointsOfFit(await ask('compareFits', { terms: subset?.selected ?? [] }));
  const pathOf = (method: PenaltyMethod) =>
    ask('path', pathOptionsOf(method, { ...flags, alpha: method === 'elastic-net' ? flags.alpha : undefined }));

  const coefficients = (method: PenaltyMethod) => async (): Promise<Figure> => {
    const path = await pathOf(method);
    return {
      size: [WIDTH, 400],
      draw: (theme) => drawPath({ path }, theme),
      note: `The ${method} path. The largest coefficients are named.`,
    };
  };
  const error = (method: PenaltyMethod) => async (): Promise<Figure> => {
    const path = await pathOf(method);
    const band = path.cv && `Grey: one standard error over ${path.cv.folds} folds.`;
    const note = joinSentences(`Error along the ${method} path. The dashed line is the chosen λ.`, band);
    return { size: [WIDTH, 300], draw: (theme) => drawError({ path }, theme), note };
  };

  /** The panel's default: the levels of factors are hidden where they would crowd out the numeric columns. */
  async function shownCorrelations() {
    const all = await ask('correlations', null);
    const { numeric, startsHidden: hidden } = levelChoice(all);
    return { correlations: hidden ? numeric : all, hidden };
  }

  async function strongestPair() {
    const [strongest] = strongestPairs((await shownCorrelations()).correlations, 1);
    return [strongest?.x, strongest?.y];
  }

  return {
    async vif() {
      const subsetOnly = allInfinite(terms) && subset !== undefined;
      const bars = subsetOnly ? barsOfSubset(subset) : barsOfTerms(terms, subset);
      return {
        size: [WIDTH, heightOfBars(Math.min(bars.length, MOST_BARS))],
        draw: (theme) => drawBars({ bars, limit: options.maxVif, most: MOST_BARS }, theme),
        note: joinSentences(
          subsetOnly ? 'VIFs in the subset; with all columns, every VIF is infinite.' : 'VIFs, on a log scale.',
          subset && !subsetOnly && '○ marks the VIF in the subset.',
          bars.length > MOST_BARS && `The highest ${MOST_BARS} of ${bars.length}.`,
        ),
      };
    },

    eigenvalues: async () => ({
      size: [WIDTH, 300],
      draw: (theme) => drawEigenvalues({ diagnosis, limit: options.maxCond }, theme),
      note: joinSentences(
        'Eigenvalues of the correlation matrix.',
        rank < eigenvalues.length && `Purple marks the ${eigenvalues.length - rank} at zero.`,
        options.maxCond < Infinity && 'One below the dashed line breaks the limit.',
      ),
    }),

    async correlations() {
      const { correlations, hidden } = await shownCorrelations();
      const { length } = correlations.names;
      const side = Math.min(sideOfHeatMap(length), largestMap(length));
      return {
        size: [side + LEGEND_WIDTH, side],
        draw: (theme) => drawHeatMap({ correlations, images: heatImages(correlations, theme) }, theme),
        note: joinSentences(
          'Correlations, with related columns together.',
          hidden && 'The levels of factors are not shown.',
        ),
      };
    },

    async scatter() {
      const [x, y] = flags.pair ?? (await strongestPair());
      if (y === undefined) throw new InputError('A scatter plot needs two predictors.');
      return points({ ...(await ask('scatter', { x, y })), xTitle: x, yTitle: y });
    },

    fitted: async () => points((await fit()).fitted),
    residuals: async () => points((await fit()).residuals),
    'ridge-path': coefficients('ridge'),
    'ridge-error': error('ridge'),
    'lasso-path': coefficients('lasso'),
    'lasso-error': error('lasso'),
    'elastic-net-path': coefficients('elastic-net'),
    'elastic-net-error': error('elastic-net'),

    async 'trade-off'() {
      const vary = variedLimit(flags);
      const watch = { signal: stopOnInterrupt(), onProgress: throttled(() => 'Searching at each limit…') };
      const points = feasiblePoints(await ask('tradeOff', { ...options, vary }, watch));
      return {
        size: [WIDTH, 320],
        draw: (theme) => drawTradeOff({ points, vary, current: options[vary] }, theme),
        note: joinSentences(
          'The best R² at each limit.',
          points.some(({ selection }) => selection.status !== 'optimal') && 'Hollow points are not proved.',
        ),
      };
    },
  } satisfies Record<ChartName, () => Promise<Figure>>;
}
