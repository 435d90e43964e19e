import './styles/base.css';
import './styles/frame.css';
import './styles/controls.css';
import './styles/content.css';
import './styles/tables.css';
import * as l10n from '@vscode/l10n';
import { render } from 'preact';
import { decode } from '../protocol/encoding';
import type { PanelStart } from '../protocol/panel';
import { App } from './frame/app';
import { context, host } from './state/host';
import { persistView, showSection } from './state/view';

const start = decode({ json: document.getElementById('start')?.textContent as string, arrays: [] }) as PanelStart;
if (start.translations) l10n.config({ contents: start.translations });
context.value = start.context;
persistView();

// The first question follows the handshake without waiting for its answer.
host.ready().then((latest) => {
  if (latest.context.revision >= context.value.revision) context.value = latest.context;
  if (latest.section) showSection(latest.section);
});
render(<App />, document.getElementById('root') as HTMLElement);
