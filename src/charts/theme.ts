/** CSS colours, and a list of font families. */
export interface Theme {
  font: string;
  text: string;
  muted: string;
  grid: string;
  faint: string;
  background: string;
  tooltip: string;
  calm: string;
  alert: string;
  severe: string;
  series: string[];
}
