/** CSS colours, and a list of font families. */
export interface Theme {
  font: string;
  text: string;
  muted: string;
  grid: string;
  faint: string;
  background: string;
  tooltip: string;
  onStrong: string;
  /** The correlation from which a cell's number reads better in `onStrong`. */
  strongFrom: number;
  calm: string;
  alert: string;
  severe: string;
  series: string[];
}
