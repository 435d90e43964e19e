import * as l10n from '@vscode/l10n';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { DetailsTab } from '../details/details-tab';
import { ExportTab } from '../export/export-tab';
import { Doubts } from '../file/doubts';
import { FileTab } from '../file/file-tab';
import { FitTab } from '../models/fit-tab';
import { PathsTab } from '../models/paths-tab';
import { OverviewTab } from '../overview/overview-tab';
import { SubsetTab } from '../selection/subset-tab';
import { WhatIfTab } from '../selection/what-if-tab';
import { type Analysis, useAnalysis } from '../state/analysis';
import { useAnswer } from '../state/answers';
import { context, host } from '../state/host';
import { limits, restoreScroll, view } from '../state/view';
import { Failure } from '../ui/answered';
import { Notice } from '../ui/notice';
import { Controls } from './controls';
import { StatusLine } from './status-line';
import { Tabs } from './tabs';
import { VerdictBanner } from './verdict';

const TABS = {
  overview: OverviewTab,
  subset: SubsetTab,
  'what-if': WhatIfTab,
  fit: FitTab,
  paths: PathsTab,
  details: DetailsTab,
  file: ({ report }: Analysis) => <FileTab report={report} />,
  export: ExportTab,
};

/** A fault in one tab leaves the others usable. */
function TabBody({ analysis }: { analysis: Analysis }) {
  const [error, restart] = useErrorBoundary();
  useLayoutEffect(restoreScroll, []);
  const Body = TABS[view.value.tab];
  if (!error) return <Body {...analysis} />;
  return <Failure result={{ error: l10n.t('This part could not be drawn: {0}', error.message), restart }} />;
}

const Unread = ({ error }: { error: string }) => <Failure result={{ error, restart: () => host.retry() }} />;

export function App() {
  const report = useAnswer('report', limits.value);
  const analysis = useAnalysis(report);
  const { unavailable } = context.value;
  const { tab } = view.value;
  const { table, verdict, problem } = report.value ?? {};
  return (
    <>
      <StatusLine report={report} />
      {unavailable ? (
        <main class="intro">
          <Unread error={unavailable} />
        </main>
      ) : (
        <main>
          <div class="intro stack">
            {report.error && <Unread error={report.error} />}
            {problem && <Notice kind={report.stale ? 'info' : 'error'}>{problem}</Notice>}
            {verdict && <VerdictBanner verdict={verdict} stale={report.stale} />}
            {table && <Doubts doubts={table.doubts} />}
          </div>
          {table && (
            <div class="toolbar">
              <Controls response={report.value?.response?.name} />
              {analysis && <Tabs />}
            </div>
          )}
          {analysis ? (
            <div class="tab" id="tab" role="tabpanel" aria-labelledby={`tab-${tab}`}>
              <TabBody key={tab} analysis={analysis} />
            </div>
          ) : (
            <div class="tab">{(table || report.error) && <FileTab report={report} />}</div>
          )}
        </main>
      )}
    </>
  );
}
