import { html } from './markup';

// Blue and orange stay apart under every common colour blindness.
export const STYLE = html`
:root { color-scheme: light dark; --paper: #fff; --ink: #1b2430; --soft: #586574; --rule: #dde3ea; --tint: #f3f6fa; --blue: #0b6bb3; --orange: #d55e00; --grey: #b4bfcc; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14181e; --ink: #e6ebf1; --soft: #9facbb; --rule: #2c3542; --tint: #1c222b; --blue: #5fb2f2; --orange: #f5994f; --grey: #556273; }
}
body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.55 system-ui, sans-serif; overflow-wrap: break-word; word-break: auto-phrase; }
main { max-width: 800px; margin: 0 auto; padding: 48px 20px 72px; }
.brand { margin: 0; color: var(--blue); font-size: 12px; font-weight: 600; letter-spacing: .12em; text-transform: uppercase; }
h1 { margin: 4px 0 20px; font-size: 32px; line-height: 1.2; }
h2 { margin: 48px 0 16px; padding-bottom: 6px; border-bottom: 1px solid var(--rule); font-size: 20px; break-after: avoid; }
.summary { margin: 0; padding: 14px 18px; border-left: 4px solid var(--blue); background: var(--tint); font-size: 17px; }
.note, figcaption, dt { color: var(--soft); font-size: 13px; }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(120px, 1fr)); gap: 10px; margin: 16px 0; }
dl div { display: grid; align-content: space-between; padding: 10px 14px; border-radius: 8px; background: var(--tint); }
dd { margin: 0; font-size: 21px; font-weight: 600; }
.table { margin: 20px 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 9px; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
thead th { border-bottom: 2px solid var(--grey); vertical-align: bottom; }
tbody th { max-width: 420px; font-weight: 500; }
.number { text-align: right; }
td.number { white-space: nowrap; }
figure { margin: 24px 0; break-inside: avoid; }
svg { display: block; max-width: 100%; height: auto; margin: 0 auto 8px; font-size: 12px; }
text { fill: var(--ink); dominant-baseline: central; }
.end { text-anchor: end; }
.middle { text-anchor: middle; }
.soft { fill: var(--soft); }
.blue { fill: var(--blue); }
.orange { fill: var(--orange); }
.grey { fill: var(--grey); }
.grid { stroke: var(--rule); }
.cut { stroke: var(--paper); stroke-width: 2; }
.guide { stroke: var(--ink); stroke-dasharray: 4 4; }
`;
