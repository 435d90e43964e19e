import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { TableSummary } from '../../table/types';
import type { Engine } from '../../worker/client';
import { editorEncoding, reopenIn } from '../encodings';
import { nameOf } from '../files';
import { inLabel } from '../plain-text';
import { limitsFor } from '../settings';
import { readSource } from '../tables/file-source';
import type { Table } from '../tables/table';

/** Reopens a garbled document in the encoding that its bytes turn out to have. Where that is unsure, the user picks. */
export async function reopenDetected(engine: Engine, table: Table, document: vscode.TextDocument) {
  const { uri, choices } = table;
  const readAs = async (encoding?: string) => {
    const id = randomUUID();
    engine.open(id, await readSource(uri), { encoding });
    return (await engine.ask(id, 'report', limitsFor(uri)).finally(() => engine.close(id))).table;
  };
  const detected = await readAs(choices.value.encoding);
  const doubt = detected.doubts.find(({ code }) => code === 'encoding');
  if (doubt) {
    const others = await Promise.all(doubt.fixes.map((fix) => readAs(fix.choices.encoding)));
    const encoding = await pickEncoding([detected, ...others]);
    if (!encoding) return;
    await reopenIn(document, encoding);
    return choices.set({ ...choices.value, encoding });
  }
  const { encoding } = detected.dialect;
  if (document.encoding.startsWith(editorEncoding(encoding))) {
    throw new Error(
      vscode.l10n.t(
        '"{0}" is already open as {1}: the characters were lost before it was saved.',
        nameOf(uri),
        encoding,
      ),
    );
  }
  await reopenIn(document, encoding);
}

async function pickEncoding(readings: TableSummary[]) {
  const items = readings.map(({ dialect, columns }) => ({
    label: dialect.encoding,
    detail: inLabel(columns.map(({ name }) => name).join(', ')),
  }));
  const another = { label: vscode.l10n.t('Another encoding…') };
  const placeHolder = vscode.l10n.t('In which encoding are the names right?');
  const picked = await vscode.window.showQuickPick([...items, another], { placeHolder });
  if (picked !== another) return picked?.label;
  await vscode.commands.executeCommand('workbench.action.editor.changeEncoding');
  return undefined;
}
