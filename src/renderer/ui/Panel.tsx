import { useId, type ReactNode } from 'react';

interface PanelProps {
  title: string;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, actions, className = '', children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className={`panel ${className}`} aria-labelledby={id}>
      <header>
        <h2 id={id} className="caption">
          {title}
        </h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** One line of a `dl.facts`. */
export function Fact({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>{label}</dt>
      <dd className="row wrap">{children}</dd>
    </>
  );
}
