import type { Design } from '../design/design';
import { rising } from '../numeric/vector';
import type { Limits } from '../stats/types';
import { solveAll } from './batch';
import { requestOf } from './request';
import type { Runtime, SelectOptions, TradeOffPoint } from './types';

const STEPS = {
  maxVif: [1.25, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10, 15, 20, 50, 100, Infinity],
  maxCond: [2, 5, 10, 20, 30, 50, 100, 225, 500, 1000, Infinity],
};

/** The best subset at each value of one limit, from strict to none. The other limit stays as it is. */
export async function tradeOff(
  design: Design,
  options: SelectOptions,
  vary: keyof Limits,
  runtime: Runtime<TradeOffPoint[]> = {},
): Promise<TradeOffPoint[]> {
  const limits = rising([...STEPS[vary], options[vary]]);
  const requests = limits.map((limit) => requestOf(design, { ...options, method: 'exact', [vary]: limit }));
  return solveAll(requests, options.timeLimit, runtime, (selections) =>
    selections.map((selection, index) => ({ limit: limits[index], selection })),
  );
}
