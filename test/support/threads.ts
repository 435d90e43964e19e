/** Every worker thread in this process, nested ones too. */
export const countThreads = (report = process.report.getReport()) =>
  report.workers.reduce((sum, worker) => sum + 1 + countThreads(worker), 0);

/** Starts work that will not end by itself, and waits for its first progress. */
export async function underWay(start) {
  const stopper = new AbortController();
  let result: Promise<unknown>;
  await new Promise((onProgress, reject) => {
    result = start({ signal: stopper.signal, onProgress });
    result.catch(reject);
  });
  const stop = () => {
    stopper.abort();
    return result;
  };
  return { result, stop };
}
