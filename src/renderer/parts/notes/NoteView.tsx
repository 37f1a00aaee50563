import { IconCheck } from '@tabler/icons-react';
import { createElement, Fragment, type ReactNode } from 'react';
import { codeOf, isEmptyLine, spellOut, type Mark, type NoteBody, type NoteNode } from '#rules/core/document';
import { pictureUrl } from '../../ui/Portrait';
import { useWords } from '../../ui/words';
import './note-text.css';

const MARK_TAGS: Record<Mark, string> = {
  bold: 'strong',
  code: 'code',
  italic: 'em',
  underline: 'u',
  strike: 's',
};
const TAGS = {
  bulletList: 'ul',
  listItem: 'li',
  blockquote: 'blockquote',
  tableRow: 'tr',
  tableCell: 'td',
  tableHeader: 'th',
  doc: Fragment,
};

interface NoteViewProps {
  body: NoteBody;
  /** What stands for a link. The caller decides, since not every reader may know every name. */
  link: (id: number, alias: string | undefined) => ReactNode;
}

/** A note to read. It loads no editor and asks nothing of the campaign. */
export function NoteView({ body, link }: NoteViewProps): ReactNode {
  const { content } = spellOut(body, useWords().say);
  const showAll = (nodes: NoteNode[] = []): ReactNode =>
    nodes.map((node, index) => <Fragment key={index}>{show(node)}</Fragment>);

  function show(node: NoteNode): ReactNode {
    switch (node.type) {
      case 'text':
        return (node.marks ?? []).reduce<ReactNode>(
          (inner, { type }) => createElement(MARK_TAGS[type], null, inner),
          node.text,
        );
      case 'mention':
        return link(node.attrs.id, node.attrs.alias);
      case 'image':
        return <img src={pictureUrl(node.attrs.hash)} alt="" />;
      case 'hardBreak':
        return <br />;
      case 'horizontalRule':
        return <hr />;
      case 'paragraph':
        return <p>{isEmptyLine(node) ? <br /> : showAll(node.content)}</p>;
      case 'heading':
        return createElement(`h${node.attrs.level}`, null, showAll(node.content));
      case 'orderedList':
        return <ol start={node.attrs.start}>{showAll(node.content)}</ol>;
      case 'taskList':
        return <ul data-type="taskList">{showAll(node.content)}</ul>;
      case 'taskItem':
        return (
          <li>
            <span className="task-box">{node.attrs.checked && <IconCheck aria-label="✓" />}</span>
            <div>{showAll(node.content)}</div>
          </li>
        );
      case 'table':
        return (
          <table>
            <tbody>{showAll(node.content)}</tbody>
          </table>
        );
      case 'codeBlock':
        return (
          <pre>
            <code>{codeOf(node)}</code>
          </pre>
        );
      case 'shipped':
        return null;
      default:
        return createElement(TAGS[node.type], null, showAll(node.content));
    }
  }

  const end = content.findLastIndex((block) => !isEmptyLine(block));
  return <div className="note-text">{showAll(content.slice(0, end + 1))}</div>;
}
