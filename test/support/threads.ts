/** Every worker thread in this process, nested ones too. */
export const countThreads = (report = process.report.getReport()) =>
  report.workers.reduce((sum, worker) => sum + 1 + countThreads(worker), 0);
