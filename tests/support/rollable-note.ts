import { documentOf, paragraph } from '#rules/core/document';

const cells = ['1-6', 'Dust'].map((text) => ({ type: 'tableCell', content: [paragraph(text)] }));

/** No command writes a table into a note, so random play starts with this one. */
export const ROLLABLE_NOTE = documentOf({ type: 'table', content: [{ type: 'tableRow', content: cells }] });
