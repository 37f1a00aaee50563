import { writeJson } from '#main/exchange/export';

export function exportJson(campaign) {
  const pieces = [];
  writeJson(campaign, (piece) => pieces.push(piece));
  return pieces.join('');
}
